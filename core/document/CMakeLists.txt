keyloom_library(document MOC
    SOURCES binding_model.cpp control_commands.cpp control_model.cpp document.cpp
            key_commands.cpp node_commands.cpp node_model.cpp playback.cpp task.cpp track_model.cpp
    USES keyloom::pose Qt6::Gui)
