keyloom_program(keyloom-cli
    PRIVATE_USES keyloom::operations CLI11::CLI11)
