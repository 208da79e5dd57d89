#pragma once

#include "core/io/options.h"
#include "core/io/warnings.h"
#include "core/scene/scene.h"

/// Naming and timing the clips of a modelling program's file.
namespace keyloom::imported {

/// Times that were stored as single-precision seconds miss their frame by up to about this.
inline constexpr double frameRounding = 2e-3;
/// The commonest first.
inline constexpr std::array usualFrameRates{24.0,  30.0,  25.0,           60.0,           50.0,          48.0,
                                            120.0, 100.0, 24000.0 / 1001, 30000.0 / 1001, 60000.0 / 1001};

/// Gives each clip a name that no other has.
class ClipNames {
public:
    /// `wanted` may be empty.
    QString take(const QString& wanted);

private:
    QHash<QString, int> m_uses;
};

/// Of the usual rates, the one that has the most of these seconds on whole frames. It says so in a note.
double guessFrameRate(std::span<const std::span<const double>> timelines, Warnings& warnings);

/// For a reader that makes its own curves: names the scene's clips apart, and applies the options "frame-range" and
/// "merge-clips".
void finishClips(Scene& scene, const Options& options, Warnings& warnings);

} // namespace keyloom::imported
