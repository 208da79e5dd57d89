#pragma once

#include "core/pose/compiled/lanes.h"
#include "core/scene/scene.h"

#include <bitset>
#include <map>
#include <unordered_map>

/// The keys of a clip's transform curves, laid out in the order in which a NodeBlock reads them.
namespace keyloom::compiled {

/// A flag for each node of a block.
using Lanes = std::bitset<lanes::padding>;

/// Key times and rules that curves share, and where the present frame falls among them.
struct Timeline {
    const Curve* curve = nullptr;
    std::vector<std::size_t> groups;
    std::vector<bool> isFilled; ///< By row. A row is copied in when a frame first needs it.
    /// Its part of the store has a row for each key, with the numbers of all its groups. Wherever a frame falls, a
    /// pose then reads one stretch of memory, and scrubbing costs little more than playing.
    std::size_t firstNumber = 0;
    std::size_t rowLength = 0;
    std::size_t key = 0;
    const double* row = nullptr; ///< That key's.
    double fraction = 0;
    bool isPlain = true; ///< The frame is on a key or between two, or the ends hold.
    Lanes lanes;         ///< The nodes that have curves on it.
    /// By row, the nodes whose curves turn out not to fit there: a key has another time, or a mode that the row's
    /// numbers cannot stand for.
    std::map<std::size_t, Lanes> misfits;
};

/// Curves of one node on one timeline, with all that they have for a key side by side. Neighbouring nodes whose
/// linear curves are alike in all but their values, as a baked skeleton's are, make one group.
struct Group {
    std::size_t offset = 0; ///< In a row of its timeline.
    std::uint32_t timeline = 0;
    std::uint8_t lane = 0;   ///< The first node's place in its block.
    std::uint8_t width = 1;  ///< How many nodes.
    std::uint8_t count = 0;  ///< Of curves, leaving out a spherical rotation, whose four values follow theirs.
    std::uint8_t stride = 0; ///< Numbers for each key of a node.
    bool isLinear = false;
    bool turnsSpherically = false;
    std::array<std::uint8_t, transformChannelCount> channels{};
};

// These look only at the start and the end of a long curve, so an edit costs the number of curves and not of keys.
// The rest is checked as each row is filled.
bool startsLinear(const Curve& curve);
bool startOnSameTimes(const Curve& a, const Curve& b);

class KeyStore {
public:
    /// The tracks share their times, and a spherical rotation's come last. Of `group`, it takes the lane and
    /// the two flags.
    void add(Group group, std::span<const Track* const> tracks);
    /// Once all groups are there. A linear curve has one number for a key, and any other the
    /// six of a lanes::Cubic: the first of each of a group's curves, then the second, and so on. A wide group has
    /// a channel for all its nodes, and then the next.
    void allocate();
    /// Returns the nodes that the rows cannot sample on this frame.
    Lanes seek(double frame);

    const std::vector<Group>& groups() const { return m_groups; }
    const Timeline& timelineOf(const Group& group) const { return m_timelines[group.timeline]; }

private:
    std::uint32_t timelineFor(const Curve& curve);
    void fillRow(Timeline& timeline, std::size_t row);
    void fillNode(const Group& group, std::span<const Curve* const> curves, std::size_t node, std::size_t row);

    std::vector<Timeline> m_timelines;
    std::unordered_multimap<std::size_t, std::uint32_t> m_timelinesByHash;
    std::vector<Group> m_groups;
    std::vector<std::vector<const Curve*>> m_curves; ///< By group, node after node.
    std::unique_ptr<double[]> m_numbers;             ///< A vector would first fill it with zeros.
};

} // namespace keyloom::compiled
