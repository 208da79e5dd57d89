keyloom_program(keyloom-cli COLD
    PRIVATE_USES keyloom::check keyloom::project keyloom::xplane CLI11::CLI11)
# The loader searches libraries in the order of linking, and these define most of the symbols that it seeks at start.
if(LINUX)
    list(GET CMAKE_CXX_IMPLICIT_LINK_LIBRARIES 0 standard_library)
    target_link_options(keyloom-cli PRIVATE LINKER:--push-state,--no-as-needed
        "LINKER:${epoxy_LINK_LIBRARIES},$<TARGET_FILE:Qt6::Core>,-l${standard_library},-lc,--pop-state")
endif()
