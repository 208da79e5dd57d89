keyloom_library(widgets_keymap WIDGETS MOC USES keyloom::widgets_common)

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/keymaps/*.json)
qt_add_resources(keyloom_widgets_keymap keymaps PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${presets})
