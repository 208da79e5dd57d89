#pragma once

#include "core/scene/math.h"

#include <array>
#include <vector>

namespace keyloom {

/// A matrix without its fourth row.
using AffineMatrix = glm::dmat4x3;

/// Where each landmark is, and how far it has strayed, at every sample of a fit. Samples go in blocks, one to a
/// lane, so that the loops vectorise. Single precision is enough, since an error is never found by subtracting
/// places. Errors are in the world, in units of the distance that they may reach.
class LandmarkErrors {
public:
    static constexpr std::size_t laneCount = 8;
    using Lanes = std::array<float, laneCount>;

    /// A matrix for each sample of a block.
    struct Matrices {
        std::array<std::array<Lanes, 3>, 4> columns{};
        void set(std::size_t lane, const AffineMatrix& matrix);
    };
    /// Of some landmarks that follow one another, in one block.
    struct Run {
        std::size_t block = 0;
        std::size_t first = 0;
        std::size_t end = 0;
    };
    struct SampleBounds {
        Lanes low;      ///< The least step that leaves every error within 1.
        Lanes high;     ///< The greatest.
        Lanes fastest;  ///< The largest square of a landmark's velocity.
        Lanes furthest; ///< The largest square of a landmark's distance from the origin of its space.
    };

    LandmarkErrors(std::size_t sampleCount, std::size_t landmarkCount);

    /// Puts the landmarks at `points`, with the errors that `drift` gives those.
    void place(Run run, const std::vector<Vec3>& points, const Matrices& drift);
    /// Adds to their errors by `drift`, and then takes the landmarks into another space.
    void lift(Run run, const Matrices& drift, const Matrices& toParent);
    /// How far they can go along `velocity`, once `drift` has added to their errors.
    SampleBounds boundsOf(Run run, const Matrices& drift, const Matrices& velocity) const;

private:
    struct Landmark {
        std::array<Lanes, 3> point;
        std::array<Lanes, 3> error;
    };

    std::size_t m_landmarkCount;
    std::vector<Landmark> m_landmarks; ///< By block, and then by landmark.
};

} // namespace keyloom
