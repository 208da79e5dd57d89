#pragma once

#include "core/render/view.h"

#include <QImage>

#include <memory>

namespace keyloom {

/// Draws pictures with no window and no display, through EGL. Use it on the thread that made it.
class OffscreenRenderer {
public:
    virtual ~OffscreenRenderer() = default;

    static Result<std::unique_ptr<OffscreenRenderer>> create(QSize size);

    /// The camera's size must be the one given to create().
    virtual QImage draw(const View& view) = 0;
};

} // namespace keyloom
