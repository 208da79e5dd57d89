# A library, so that tests drive the same window that users do.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
keyloom_library(desktop WIDGETS MOC COLD SOURCES ${sources} USES keyloom::widgets)

keyloom_program(keyloom WIDGETS SOURCES main.cpp PRIVATE_USES keyloom::desktop)
