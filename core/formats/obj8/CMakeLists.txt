keyloom_format_plugin(obj8
    SOURCES animation_reader.cpp draw_state.cpp file_writer.cpp obj8_export.cpp obj8_plugin.cpp obj8_reader.cpp
            optimised_writer.cpp placed_things.cpp source_text.cpp structure_writer.cpp texture_sets.cpp
            translucency.cpp vertex_tables.cpp
    PRIVATE_USES keyloom::bake keyloom::image)
