# docs/architecture.md says which folder may use which.
keyloom_add_folders(base image curve scene pose play bake motion edit analysis/* io cockpit formats/* render check)

# Each of these may use all that comes before it.
get_property(lower_libraries GLOBAL PROPERTY KEYLOOM_LIBRARIES_core)
add_subdirectory(operations)
add_subdirectory(project)
add_subdirectory(document)
