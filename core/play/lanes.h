#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

/// Arithmetic on many curves or nodes at once, with the widest vector instructions that the processor has. Each
/// array must have room for `count` rounded up to a multiple of `padding`; what lies past `count` is overwritten.
namespace keyloom::lanes {

inline constexpr std::size_t padding = 32;
/// Radians, beyond which the vector sine loses accuracy.
inline constexpr double largestAngle = 30'000;

/// A Bezier segment over inputs from 0 to 1: the inputs of its two handles, then the values of its four points.
using Cubic = std::array<double, 6>;

/// Replaces each of `places`, an input from 0 to 1, with the value there of the cubic whose numbers are in
/// `cubics`.
void solveCubics(const std::array<const double*, 6>& cubics, double* places, std::size_t count);

/// The values of one cubic that runs from the input `start` for `length`.
void sampleCubic(const Cubic& cubic, double start, double length, const double* inputs, double* values,
                 std::size_t count);

/// Turns each unit quaternion of `from` towards that of `to`, by its fraction, the short way.
void mixSpherically(const std::array<double*, 4>& from, const std::array<const double*, 4>& to,
                    const double* fractions, std::size_t count);

/// The columns of rotation times scale: element 3 * column + row.
using Axes = std::array<double*, 9>;
/// `order` is as eulerAxes() gives it.
void eulerToAxes(const std::array<const double*, 4>& angles, const std::array<int, 3>& order,
                 const std::array<const double*, 3>& scales, const Axes& axes, std::size_t count);
/// The quaternions may have any length.
void quaternionsToAxes(const std::array<const double*, 4>& turns, const std::array<const double*, 3>& scales,
                       const Axes& axes, std::size_t count);

struct Link {
    int parent = -1; ///< An earlier link, or -1 for the root.
    std::uint32_t slot = 0;
    const double* offset = nullptr; ///< A matrix between the parent and this, or null.
};

/// Multiplies down a hierarchy. Matrices are 16 numbers by column; `locals` holds the axes, then the location, by
/// slot.
void chain(const std::vector<Link>& links, const std::array<const double*, 12>& locals, const double* root,
           double* worlds);

/// The instruction sets that are compiled in and that this processor has, the best first.
std::vector<std::int64_t> instructionSets();
/// For tests. 0 goes back to the best.
void useInstructionSet(std::int64_t set);

} // namespace keyloom::lanes
