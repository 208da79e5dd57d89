#pragma once

#include "core/curve/key.h"

#include <span>
#include <vector>

namespace keyloom {

/// Where a curve may pass at one sample.
struct Gate {
    double centre = 0;
    double reach = 0; ///< To either side.
};

/// A smooth cubic spline through samples, which gives up keys for as long as it stays inside a gate at each sample.
/// Keys stand on the samples' inputs. The first and the last keep their values.
class SplineFit {
public:
    struct Knot {
        std::size_t sample = 0;
        double value = 0;
        double slope = 0;
    };

    /// Starts with a key on every sample. `inputs` must rise, number two or more, and outlive this.
    SplineFit(std::span<const double> inputs, std::span<const double> values);

    /// For a curve that runs on past its ends.
    void fixEndSlopes(double first, double last);
    /// Keys end up better placed if this is called several times, with gates that widen.
    void thin(std::span<const Gate> gates);

    std::size_t keyCount() const { return m_knots.size(); }
    /// At each sample.
    std::vector<double> values() const;
    /// With aligned handles. Between neighbouring samples the segment is straight.
    std::vector<Key> keys() const;

private:
    std::span<const double> m_inputs;
    std::vector<Knot> m_knots;
    bool m_fixesEndSlopes = false;
};

/// Few keys that pass within `tolerance` of each sample.
std::vector<Key> fitKeys(std::span<const double> inputs, std::span<const double> values, double tolerance);

} // namespace keyloom
