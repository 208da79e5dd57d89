#pragma once

#include "core/curve/curve.h"
#include "core/formats/assimp/collada/document.h"

namespace keyloom::collada {

struct Sampler {
    /// One for each number of a key; none if there are no keys. Their inputs are seconds, and they have the
    /// file's own values, so angles are degrees.
    std::vector<Curve> curves;
    /// Its motion between keys had to be guessed: the tangents are missing, or the mode is not a known one.
    bool isGuessed = false;
};

Result<Sampler> readSampler(Element sampler, const Document& document);

/// A sampler's curve with frames for inputs.
Curve inFrames(const Curve& curve, double fps);

} // namespace keyloom::collada
