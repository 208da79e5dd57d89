#pragma once

#include "core/pose/rig.h"

#include <memory>

namespace keyloom {

/// A rig with one of its time clips, or with none, laid out for posing many times. Making it costs a pass over the
/// clip's keys. Its poses are those of Rig::pose() to within rounding, and whatever it has no quick way for, it
/// leaves to the rig.
class Player {
public:
    /// `rig` must outlive this.
    Player(const Rig& rig, int clip);
    ~Player();

    /// Valid until the next call. One thread at a time.
    const Pose& pose(const Moment& moment);

private:
    class Layout;

    const Rig& m_rig;
    int m_clip;
    std::unique_ptr<Layout> m_layout; ///< Null for a scene that is left to the rig altogether.
    bool m_changesAppearance = false;
    Pose m_pose;
};

} // namespace keyloom
