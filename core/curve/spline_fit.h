#pragma once

#include "core/curve/key.h"

#include <span>
#include <vector>

namespace keyloom {

/// The offsets from the original curve that a fit may have at one control point.
struct Gate {
    double centre = 0;
    double reach = 0; ///< To either side.
};

/// Between two samples a fit and its original are both cubics, so their difference is one too, and it stays within
/// the hull of its four Bezier control points. Gates stand on the outer two and near the inner two, and so hold the
/// fit between the samples.
inline constexpr std::size_t controlsPerInterval = 3;

/// Where the control points lie: on each of `inputs`, and at the thirds between them.
std::vector<double> controlInputs(std::span<const double> inputs);

/// A run of keys, which gives up keys for as long as it stays inside a gate at each control point. It starts as the
/// original, and a segment keeps its shape until one of its keys goes. The first and the last key keep their
/// values.
class SplineFit {
public:
    struct Knot {
        std::size_t sample = 0;
        double value = 0;
        double slopeIn = 0;
        double slopeOut = 0;
        std::size_t key = 0;   ///< The original's key that it was.
        bool isCorner = false; ///< Its two slopes may differ.
        bool isKeptIn = true;  ///< The segment before it is the original's, sheared to meet the knots.
        bool isKeptOut = true;
    };

    /// `keys` must number two or more, with no step among them. `inputs` must rise from the first key to the last
    /// through every other.
    SplineFit(std::vector<Key> keys, std::span<const double> inputs);

    /// Keys end up better placed if this is called several times, with gates that widen.
    void thin(std::span<const Gate> gates);

    std::size_t keyCount() const { return m_knots.size(); }
    /// From the original, at each control point.
    std::vector<double> offsets() const;
    /// New segments have aligned handles, except at the original's corners. The outer sides of the ends stay.
    std::vector<Key> keys() const;

private:
    std::vector<Key> m_keys;
    std::vector<double> m_inputs;
    std::vector<double> m_original; ///< Its control values.
    std::vector<Knot> m_knots;
};

/// Few keys that stay within `tolerance` of these, which SplineFit must accept, everywhere.
std::vector<Key> thinnedKeys(std::vector<Key> keys, std::span<const double> inputs, double tolerance);

/// Few keys that pass within `tolerance` of each sample, and bend between them no more than the samples suggest.
std::vector<Key> fitKeys(std::span<const double> inputs, std::span<const double> values, double tolerance);

} // namespace keyloom
