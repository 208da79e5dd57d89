#pragma once

#include "core/pose/rig.h"

#include <functional>

/// A scene's motion as numbers (docs/cli.md).
namespace keyloom {

/// Comma-separated numbers and FIRST:LAST[:STEP] ranges, in the order given.
Result<std::vector<double>> parseNumberList(const QString& text);

struct SampleTime {
    double frame = 0;
    double seconds = 0;
};

/// The times in `frames`, or else in `seconds`; with neither, every whole frame of the clip, or one time if it is
/// -1.
Result<std::vector<SampleTime>> sampleTimes(const Scene& scene, int clip, const QString& frames,
                                            const QString& seconds);

struct SampleRequest {
    int clip = -1;
    ControlValues controls;
    std::vector<SampleTime> times;
    bool keepsRawNames = false; ///< Do not guard names that a spreadsheet would run as a formula.
};

/// Takes the output piece by piece, so that a long table is never held whole.
using TextSink = std::function<void(const QByteArray&)>;

void writeChannels(const Scene& scene, const SampleRequest& request, const TextSink& sink);
void writeWorldPositions(const Scene& scene, const SampleRequest& request, const TextSink& sink);
/// Of each mesh that shows at the first level of detail, after its morph targets and its skin.
void writeVertices(const Scene& scene, const SampleRequest& request, const TextSink& sink);
/// Corners are in the scene's own pixels.
void writeSprites(const Scene& scene, const SampleRequest& request, const TextSink& sink);
void writeGeometry(const Scene& scene, const SampleRequest& request, const TextSink& sink);

/// A name as one RFC 4180 field.
QByteArray csvField(const QString& name, bool keepsRawName);

} // namespace keyloom
