file(GLOB samples CONFIGURE_DEPENDS samples/*)
add_custom_target(keyloom_samples ALL
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/share/keyloom/samples
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${samples} ${PROJECT_BINARY_DIR}/share/keyloom/samples)
