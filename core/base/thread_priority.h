#pragma once

namespace keyloom {

/// For a worker: from now on this thread, and those that it starts, give way to the window's thread when cores are
/// scarce. Further calls change nothing.
void giveWayToTheWindow();

} // namespace keyloom
