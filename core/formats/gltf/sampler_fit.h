#pragma once

#include "core/base/progress.h"
#include "core/scene/clip.h"

#include <functional>

/// Any motion of one property as a glTF sampler.
namespace keyloom::gltf {

using Numbers = std::vector<double>;

/// Beyond the keys that the curves have.
inline constexpr double mostAddedKeys = 200'000;

struct Signal {
    std::function<Numbers(double frame)> at;
    /// In order. Between two of them the motion has no corner that is known.
    std::vector<double> seeds;
    std::vector<double> jumps; ///< The seeds on which a held value ends, in order.
    double slack = 0;          ///< A distance between values, or for a rotation an angle.
    bool isRotation = false;
    bool alignsSigns = false; ///< Its quaternions come with either sign.
};

struct Sampler {
    Interpolation mode = Interpolation::Linear;
    std::vector<double> frames;
    std::vector<Numbers> values;
    /// For Bezier: in a frame, before and after each key.
    std::vector<Numbers> slopesIn;
    std::vector<Numbers> slopesOut;
    bool isExact = true;   ///< It needed no keys but the seeds, and misses nothing.
    bool hasRamps = false; ///< A step had to become a very short ramp.
};

/// The curves' own keys, if they are a sampler as they stand: one curve for each number, with the same times from 0
/// on, one interpolation, and any handles at thirds.
std::optional<Sampler> ownSamplerOf(std::span<const Curve* const> curves);

/// Steps between 0 and 1, where a signal of one number passes 0.5.
Sampler sampleSwitch(const Signal& signal);

/// Keys on the seeds, and nowhere else.
Sampler sampleSeeds(const Signal& signal, Interpolation mode);

/// Linear or Bezier keys on the seeds, and as many more as the slack needs. With `mustBeExact` it adds none, and
/// gives up at the first miss.
Result<Sampler> fitSampler(const Signal& signal, Interpolation mode, bool mustBeExact, const Progress& progress);

} // namespace keyloom::gltf
