#pragma once

#include "core/pose/rig.h"

namespace keyloom {

/// The metres that anything moves, at most, for a change of 1 in each property of a node.
struct Levers {
    double location = 0;
    double rotation = 0;
    double scale = 0;
    double weight = 0;
};

/// Turns errors of channels into distances. It judges from a few frames of a clip, and errs on the long side.
class LeverFinder {
public:
    explicit LeverFinder(const Rig& rig);
    /// By node index.
    std::vector<Levers> in(int clip) const;

private:
    const Rig& m_rig;
    std::vector<double> m_extents; ///< Of the vertices that each node moves, in its own space.
    std::vector<double> m_morphs;  ///< How far all its morph targets together move a vertex.
};

} // namespace keyloom
