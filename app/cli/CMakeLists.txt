keyloom_program(keyloom-cli COLD
    PRIVATE_USES keyloom::check keyloom::project CLI11::CLI11)
