#pragma once

#include "core/diff/matching/matching.h"

namespace keyloom::diff {

/// Why a link's points are apart.
struct Cause {
    enum class Kind : std::uint8_t {
        Moves,   ///< A node moves in another way.
        Placed,  ///< It sits elsewhere, and moves alike.
        Deforms, ///< Its joints agree, and its skin or morph targets do not.
    };
    Kind kind = Kind::Moves;
    std::array<int, 2> nodes{-1, -1}; ///< -1 on a side that has no such node.
    bool isOwnNode = false;           ///< No node is at fault: these are just the ones that the points are on.
    bool isOfSameChain = false;       ///< The two chains answer to each other node by node.
};

/// The topmost node that differs, below `carrier` if there is one.
Cause findCause(Stage& stage, Sweeper& sweeper, const Link& link, const Mat4& placement, const Peak& peak,
                const Carrier* carrier);

/// The link as a carrier of those below it, if it has points enough to tell how it is turned.
std::optional<Carrier> asCarrier(Stage& stage, const Link& link);

/// How much later along the peak's input the second scene does the same, if it does. `likely` is tried first.
std::optional<double> findShift(Stage& stage, Sweeper& sweeper, const Link& link, const Peak& peak,
                                std::optional<double> likely);

} // namespace keyloom::diff
