keyloom_library(commands COLD USES keyloom::project keyloom::xplane keyloom::sprites)
# A file's commands register themselves as its library loads, so these must load even if nothing here calls them.
target_link_options(keyloom_commands PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-as-needed>)
