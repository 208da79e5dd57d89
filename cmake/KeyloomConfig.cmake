# For a format plugin that is built against an installed Keyloom.
include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core Gui)
find_dependency(glm)
find_dependency(tl-expected)
include(${CMAKE_CURRENT_LIST_DIR}/KeyloomTargets.cmake)

# Makes the plugin NAME from these sources. Installed to Keyloom's own prefix, it is found with no other change.
function(keyloom_add_format_plugin name)
    add_library(${name} MODULE ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON PREFIX "" INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/..")
    target_compile_features(${name} PRIVATE cxx_std_20)
    target_compile_definitions(${name} PRIVATE GLM_FORCE_CTOR_INIT)
    target_link_libraries(${name} PRIVATE Keyloom::io Keyloom::pose)
    install(TARGETS ${name} DESTINATION lib/keyloom/formats)
endfunction()
