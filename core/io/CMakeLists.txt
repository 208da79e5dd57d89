keyloom_library(io
    SOURCES files.cpp format_info.cpp format_registry.cpp image_files.cpp options.cpp scene_bytes.cpp text.cpp
            warnings.cpp
    USES keyloom::scene)
