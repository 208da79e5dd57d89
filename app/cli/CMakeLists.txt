keyloom_program(keyloom-cli
    PRIVATE_USES keyloom::project CLI11::CLI11)
