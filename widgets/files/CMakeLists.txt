keyloom_library(widgets_files WIDGETS MOC
    SOURCES export_dialog.cpp import_dialog.cpp options_form.cpp prompts.cpp task_indicator.cpp
    USES keyloom::widgets_common keyloom::operations)
