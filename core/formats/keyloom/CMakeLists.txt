keyloom_format_plugin(keyloom SOURCES project_plugin.cpp)
