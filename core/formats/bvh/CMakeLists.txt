keyloom_format_plugin(bvh PRIVATE_USES keyloom::imported keyloom::pose)
