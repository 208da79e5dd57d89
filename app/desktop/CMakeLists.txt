# A library, so that tests drive the same window that users do.
keyloom_library(desktop WIDGETS MOC
    SOURCES file_commands.cpp main_window.cpp
    USES keyloom::widgets_controls keyloom::widgets_curves keyloom::widgets_files keyloom::widgets_inspector keyloom::widgets_outliner
         keyloom::widgets_timeline keyloom::widgets_viewport)

keyloom_program(keyloom WIDGETS SOURCES main.cpp PRIVATE_USES keyloom::desktop)
