keyloom_library(bake SOURCES command.cpp contexts.cpp key_table.cpp linear_fit.cpp motion_plan.cpp reach.cpp rotation_split.cpp rigid_skin.cpp world_bake.cpp USES keyloom::pose)
