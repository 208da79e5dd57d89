#pragma once

#include "widgets/curves/editor_context.h"

#include <QKeyEvent>

#include <functional>
#include <memory>

/// What a moving pointer does on a KeyCanvas, which must outlive the drag.
namespace keyloom {

class KeyCanvas;

struct DragInput {
    QPointF position;
    Qt::KeyboardModifiers modifiers;
};

class CanvasDrag {
public:
    virtual ~CanvasDrag() = default;

    virtual void move(const DragInput& input) = 0;
    virtual void type(const QKeyEvent& /*event*/) {}
    /// False while it shows why it cannot be confirmed.
    virtual bool canFinish() const { return true; }
    virtual void finish() {}
    /// Puts back what the drag changed.
    virtual void cancel() {}
    /// The keys have changed under it, so what it remembers of them is void.
    virtual void abandon() {}
    virtual void paint(QPainter& /*painter*/) const {}
    virtual QString hint() const = 0;
};

using DragMaker = std::function<std::unique_ptr<CanvasDrag>(KeyCanvas&, QPointF)>;

/// Of the selected keys, or handles. With no `start`, the first move gives it. The numbers shown are `grabbed`'s.
/// Null while the document is busy.
std::unique_ptr<CanvasDrag> dragTransform(KeyCanvas& canvas, KeyTransform kind, std::optional<QPointF> start,
                                          std::optional<KeyRef> grabbed);

enum class RegionEffect : std::uint8_t { Replace, Add, Remove };
std::unique_ptr<CanvasDrag> dragRegion(KeyCanvas& canvas, QPointF start, RegionEffect effect, bool isLasso);

std::unique_ptr<CanvasDrag> dragPlayhead(KeyCanvas& canvas);
std::unique_ptr<CanvasDrag> dragMarker(KeyCanvas& canvas, int marker, QPointF start);
std::unique_ptr<CanvasDrag> dragPreviewRange(KeyCanvas& canvas, QPointF start);
std::unique_ptr<CanvasDrag> dragPan(KeyCanvas& canvas, QPointF start);
/// Sideways zooms the input, and up and down the value.
std::unique_ptr<CanvasDrag> dragZoom(KeyCanvas& canvas, QPointF start);
std::unique_ptr<CanvasDrag> dragZoomBox(KeyCanvas& canvas, QPointF start);

} // namespace keyloom
