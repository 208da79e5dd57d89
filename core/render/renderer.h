#pragma once

#include "core/render/view.h"

#include <memory>

namespace keyloom {

/// Draws a posed scene with OpenGL 3.3 into whatever framebuffer is bound, which needs depth and stencil. The
/// context that it was made in must be current whenever it is used or destroyed.
class Renderer {
public:
    virtual ~Renderer() = default;

    /// Fails, saying why, if the current context is too old.
    static Result<std::unique_ptr<Renderer>> create();

    /// Meshes and textures are uploaded once, and dropped once the scene no longer has them.
    virtual void draw(const View& view) = 0;
    /// For a window: the same, but large images are decoded on other threads. Returns false if a part is still
    /// without its image, so that the view needs drawing again.
    virtual bool drawWhatIsReady(const View& view) = 0;
    /// Whether drawing again would show nothing new yet. It needs no current context.
    virtual bool isWaitingForImages() const = 0;
};

} // namespace keyloom
