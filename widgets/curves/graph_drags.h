#pragma once

#include "core/document/document.h"
#include "widgets/curves/graph.h"

#include <memory>

/// What a held mouse button does in the curve editor.
namespace keyloom {

struct DragInput {
    QPointF position;
    Qt::KeyboardModifiers modifiers;
    bool snaps = true;
    std::optional<Qt::Orientation> lockedTo;
};

class Drag {
public:
    virtual ~Drag() = default;

    virtual void move(const DragInput& input) = 0;
    virtual void finish() {}
    /// Puts back what the drag changed.
    virtual void cancel() {}
    virtual void paint(QPainter& /*painter*/) const {}
};

/// What a drag works on. All of it must outlive the drag.
struct DragContext {
    Document& document;
    GraphView& view;
    const QList<TrackId>& tracks;

    Graph graph() const { return {document.state(), tracks, view}; }
};

/// Moves the selected keys, of which `grabbed` follows the pointer.
std::unique_ptr<Drag> dragKeys(const DragContext& context, KeyRef grabbed, QPointF start);
std::unique_ptr<Drag> dragHandle(const DragContext& context, HandleRef handle, QPointF start);
/// Replaces the selection; with Shift adds to it, and with Ctrl takes from it.
std::unique_ptr<Drag> dragBox(const DragContext& context, QPointF start);
std::unique_ptr<Drag> dragPlayhead(const DragContext& context);
std::unique_ptr<Drag> dragPan(GraphView& view, QPointF start);
/// Sideways zooms the input, and up and down the value.
std::unique_ptr<Drag> dragZoom(GraphView& view, QPointF start);

} // namespace keyloom
