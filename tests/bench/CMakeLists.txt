keyloom_program(keyloom-bench WIDGETS PRIVATE_USES keyloom::desktop keyloom::test_support benchmark::benchmark)
