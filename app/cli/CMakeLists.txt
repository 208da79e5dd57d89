keyloom_program(keyloom-cli
    SOURCES arguments.cpp commands.cpp console.cpp main.cpp
    PRIVATE_USES keyloom::operations CLI11::CLI11)
