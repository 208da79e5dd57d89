# Each folder uses `common` and the core, and none uses another.
add_subdirectory(common)
add_subdirectory(controls)
add_subdirectory(curves)
add_subdirectory(files)
add_subdirectory(inspector)
add_subdirectory(outliner)
add_subdirectory(timeline)
add_subdirectory(viewport)
