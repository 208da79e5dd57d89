keyloom_library(operations
    SOURCES export_report.cpp feature_losses.cpp open_file.cpp pictures.cpp sample_table.cpp scene_report.cpp
            verified_export.cpp
    USES keyloom::io keyloom::analysis keyloom::render)
