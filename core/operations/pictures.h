#pragma once

#include "core/base/progress.h"
#include "core/render/view.h"

#include <QSize>

namespace keyloom {

struct PictureRequest {
    /// With a run of '#' in its file name, each moment gets a file, numbered from 1 in its place. Otherwise all
    /// moments go into this one PNG, as a contact sheet.
    QString path;
    std::vector<Moment> moments;
    QSize size{960, 540}; ///< Of one moment.
    int columns = 0;      ///< Of a contact sheet; 0 makes it roughly square.
    Camera camera;        ///< Only its direction counts: it is moved to hold all the moments.
    DisplayOptions display;
};

bool isSequencePath(const QString& path);

/// Draws with no window, and returns the paths written.
Result<QStringList> renderPictures(const Scene& scene, const PictureRequest& request,
                                   const Progress& progress = {});

/// A box that holds the scene throughout a time clip (or at rest, for -1), judged from a few of its frames.
Box clipBounds(const Rig& rig, const Moment& moment);

} // namespace keyloom
