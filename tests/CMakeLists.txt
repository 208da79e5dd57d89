find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(benchmark REQUIRED)
find_program(XVFB_RUN xvfb-run)

keyloom_library(test_support
    SOURCES support/scenes.cpp support/support.cpp
    USES keyloom::operations Qt6::Test)
set_source_files_properties(support/support.cpp PROPERTIES COMPILE_DEFINITIONS KEYLOOM_SOURCE="${PROJECT_SOURCE_DIR}")
keyloom_library(window_driver WIDGETS SOURCES support/window_driver.cpp USES keyloom::desktop keyloom::test_support)

# One Qt Test program from PATH_test.cpp. With WIDGETS, it gets a display of its own.
function(keyloom_test path)
    cmake_path(GET path FILENAME name)
    keyloom_program(${name}_test MOC SOURCES ${path}_test.cpp ${ARGN})
    target_link_libraries(${name}_test PRIVATE keyloom::test_support)
    if(WIDGETS IN_LIST ARGN AND XVFB_RUN)
        add_test(NAME ${name} COMMAND ${XVFB_RUN} -a -s "-screen 0 1600x1000x24" $<TARGET_FILE:${name}_test>)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_QPA_PLATFORMTHEME=")
    else()
        add_test(NAME ${name} COMMAND ${name}_test)
    endif()
endfunction()

keyloom_test(core/curve/curve)
keyloom_test(core/curve/key_edits)
keyloom_test(core/scene/rotation)
keyloom_test(core/formats/ani)
keyloom_test(core/formats/assimp)
keyloom_test(core/formats/project)
keyloom_test(core/operations/export)
keyloom_test(core/document/document PRIVATE_USES keyloom::document)
keyloom_test(app/cli)
keyloom_test(app/main_window WIDGETS PRIVATE_USES keyloom::window_driver)
keyloom_test(app/curve_gestures WIDGETS PRIVATE_USES keyloom::window_driver)
keyloom_test(app/no_opengl WIDGETS PRIVATE_USES keyloom::window_driver)
set_property(TEST no_opengl APPEND PROPERTY ENVIRONMENT MESA_GL_VERSION_OVERRIDE=2.1)

keyloom_program(keyloom-bench WIDGETS
    SOURCES bench/benchmarks.cpp
    PRIVATE_USES keyloom::widgets_curves keyloom::test_support benchmark::benchmark)

# The independent check, where it lies beside the checkout. It caps the address space, which rules out sanitizers.
set(accept ${PROJECT_SOURCE_DIR}/../shared/accept/run)
if(EXISTS ${accept} AND CMAKE_BUILD_TYPE STREQUAL Release)
    function(accept_test name)
        add_test(NAME accept_${name} COMMAND python3 ${accept} ${ARGN} --cli $<TARGET_FILE:keyloom-cli>)
    endfunction()
    accept_test(curves curves)
    accept_test(import import)
    accept_test(project_rigs project --only rig_saved_as)
    accept_test(project_ani project --only ani_in_project)
    accept_test(project_obj8 project --only obj8_in_project)
    accept_test(obj8_read obj8-read)
    accept_test(obj8_write obj8-write)
    accept_test(obj8_export obj8-export)
endif()
