# Each folder uses `common` and the core, and none uses another.
keyloom_add_folders(*)
