#pragma once

#include "core/pose/skinning.h"

/// Points that stand for a scene when its motion is compared with another's.
namespace keyloom {

/// A point that moves with a scene: a skinned vertex, or a place fixed in a node.
struct Probe {
    int node = -1;
    Vec3 local{0};
    int skinnedPart = -1;
    std::uint32_t vertex = 0;
};

/// Where probes are in one moment.
class ProbePlacer {
public:
    ProbePlacer(const Rig& rig, const Moment& moment);

    Vec3 position(const Probe& probe) const;
    bool shows(const Probe& probe) const { return m_pose.visible[probe.node]; }
    const Pose& pose() const { return m_pose; }

private:
    Pose m_pose;
    std::vector<std::optional<PosedPart>> m_skinnedParts;
};

/// A probe of one scene, and the points of the other that might be the same one.
struct ProbeMatch {
    Probe probe;
    std::vector<Probe> candidates;
};

/// Pairs the lights and outermost vertices in `from` with those of `to` that lie within `radius` of them
/// as placed, or failing that with the nearest. It needs no names, so split, merged and renumbered meshes still
/// pair.
std::vector<ProbeMatch> matchVertices(const Scene& from, const ProbePlacer& placedFrom, const Scene& to,
                                      const ProbePlacer& placedTo, double radius);

/// A node's origin, and the points that lie 10 cm along its axes as placed.
std::array<Probe, 4> axisProbes(int node, const ProbePlacer& placed);

} // namespace keyloom
