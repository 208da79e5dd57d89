keyloom_program(keyloom-cli
    PRIVATE_USES keyloom::check keyloom::project CLI11::CLI11)
