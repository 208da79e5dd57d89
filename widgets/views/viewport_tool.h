#pragma once

#include "core/render/picking.h"

#include <QString>

#include <functional>

class QKeyEvent;
class QPainter;

namespace keyloom {

/// Where the pointer is over the viewport, and what is on show there. pickPart(view, pixel) says what it is on.
struct Pointer {
    const View& view;
    Vec2 pixel{0};
    Qt::KeyboardModifiers modifiers;
};

/// Takes the viewport's left button. What it does not take moves the camera.
class ViewportTool {
public:
    virtual ~ViewportTool() = default;

    /// Whether the tool takes this press. If so, drag() follows with each move, and then release() or cancel().
    virtual bool press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Escape or a right click during a drag, or another tool has taken over.
    virtual void cancel() {}
    /// A press that the tool did not take was let go without moving.
    virtual void click(const Pointer& /*pointer*/) {}
    /// The pointer moved with no button down. Returns whether the viewport should be drawn again.
    virtual bool hover(const Pointer& /*pointer*/) { return false; }
    /// These two return whether the tool took the event. Keys come only during a drag.
    virtual bool wheel(const Pointer& /*pointer*/, double /*notches*/) { return false; }
    virtual bool key(const Pointer& /*pointer*/, const QKeyEvent& /*event*/) { return false; }

    /// Parts to tint, whether or not they are drawn.
    virtual std::vector<Highlight> highlights() const { return {}; }
    /// Paints over the scene, in the viewport's pixels.
    virtual void paint(QPainter& /*painter*/, const View& /*view*/) const {}
    /// What the mouse does now, for the status bar.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }
};

} // namespace keyloom
