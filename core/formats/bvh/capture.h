#pragma once

#include "core/base/progress.h"
#include "core/io/warnings.h"
#include "core/scene/scene.h"

/// A BVH file as it is written, and its text.
namespace keyloom::bvh {

/// An end site has no name in the file. Its node is named this, followed by its joint's name.
inline constexpr QLatin1String endSitePrefix("EndSite_");

struct CaptureJoint {
    QString name;
    int parent = -1;
    Vec3 offset{0};
    QList<Channel> channels; ///< In the order of their columns. Of the rotations, the last turns first.
    bool isEndSite = false;
    int line = 0;
    std::size_t firstColumn = 0;
};

struct Capture {
    std::vector<CaptureJoint> joints; ///< Each followed by all below it.
    double frameTime = 1.0 / 30;      ///< Seconds.
    std::size_t columns = 0;
    std::size_t frames = 0;
    std::vector<double> values; ///< Frame by frame. Angles are degrees.
};

/// `text` is what unifiedText() has given.
Result<Capture> parse(const QByteArray& text, Warnings& warnings, const Progress& progress);

/// `decimals` is for lengths and angles alike.
QByteArray textOf(const Capture& capture, int decimals);

} // namespace keyloom::bvh
