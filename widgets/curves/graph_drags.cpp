#include "widgets/curves/graph_drags.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/document/key_commands.h"
#include "widgets/common/theme.h"

#include <cmath>

namespace keyloom {
namespace {

/// A drag that edits: one undo step, shown live, with the dragged point's numbers beside the pointer.
class EditDrag : public Drag {
public:
    EditDrag(const DragContext& context, const QString& label, QPointF start)
        : m_context(context), m_grabbedAt(context.view.fromPixel(start)) {
        context.document.beginGesture(label);
    }

    void move(const DragInput& input) final {
        const EditState* start = m_context.document.gestureStart();
        if (!start)
            return;
        Point offset = m_context.view.fromPixel(input.position) - m_grabbedAt;
        if (input.lockedTo)
            (input.lockedTo == Qt::Horizontal ? offset.value : offset.input) = 0;
        m_pointer = input.position;
        m_context.document.previewGesture(edited(*start, offset, input, m_reached));
    }

    void finish() final { m_context.document.commitGesture(); }
    void cancel() final { m_context.document.cancelGesture(); }

    void paint(QPainter& painter) const final {
        const QString text = shortText(m_reached.input) + "   " + shortText(m_reached.value);
        QRectF box(m_pointer + QPointF(14, -32), painter.fontMetrics().size(0, text) + QSize(12, 6));
        box.moveTo(std::min(box.x(), m_context.view.plot.right() - box.width()),
                   std::max<double>(box.y(), m_context.view.plot.top()));
        painter.fillRect(box, theme::ruler);
        painter.setPen(theme::text);
        painter.drawText(box, Qt::AlignCenter, text);
    }

protected:
    /// `offset` and `reached` are in the units that people read.
    virtual EditState edited(const EditState& start, Point offset, const DragInput& input,
                             Point& reached) const = 0;
    const GraphView& view() const { return m_context.view; }

private:
    DragContext m_context;
    Point m_grabbedAt;
    Point m_reached;
    QPointF m_pointer;
};

class KeyDrag final : public EditDrag {
public:
    KeyDrag(const DragContext& context, KeyRef grabbed, QPointF start)
        : EditDrag(context, Tr::tr("Move Keys"), start), m_grabbed(grabbed) {}

private:
    EditState edited(const EditState& start, Point offset, const DragInput& input, Point& reached) const override {
        // Snapping the move, not the key, keeps a key that lies between frames from jumping when only its value is
        // dragged.
        if (input.snaps != bool(input.modifiers & Qt::ControlModifier))
            offset.input = snappedInput(offset.input, start.activeClip(), view().input);
        const Point key = start.curve(m_grabbed.track)->point(m_grabbed.index);
        reached = Point{key.input, key.value * start.displayFactorOf(m_grabbed.track)} + offset;
        return offset == Point() ? start : moveSelectedKeys(start, offset);
    }

    KeyRef m_grabbed;
};

class HandleDrag final : public EditDrag {
public:
    HandleDrag(const DragContext& context, HandleRef handle, QPointF start)
        : EditDrag(context, Tr::tr("Move Handle"), start), m_handle(handle) {}

private:
    EditState edited(const EditState& start, Point offset, const DragInput& /*input*/,
                     Point& reached) const override {
        const auto [track, index] = m_handle.key;
        const double factor = start.displayFactorOf(track);
        const Point target =
            start.curve(track)->handle(index, m_handle.side) + Point{offset.input, offset.value / factor};
        EditState state = offset == Point() ? start : moveHandle(start, m_handle.key, m_handle.side, target);
        reached = state.curve(track)->handle(index, m_handle.side);
        reached.value *= factor;
        return state;
    }

    HandleRef m_handle;
};

class BoxDrag final : public Drag {
public:
    BoxDrag(const DragContext& context, QPointF start)
        : m_context(context), m_start(start), m_before(context.document.state().keys) {}

    void move(const DragInput& input) override {
        m_box = QRectF(m_start, input.position).normalized();
        const bool keepsOthers = input.modifiers & (Qt::ShiftModifier | Qt::ControlModifier);
        m_context.document.selectKeys(m_context.graph().withKeysIn(keepsOthers ? m_before : KeySelection(), m_box,
                                                                   !(input.modifiers & Qt::ControlModifier)));
    }

    void cancel() override { m_context.document.selectKeys(m_before); }

    void paint(QPainter& painter) const override {
        painter.setPen(theme::accent);
        painter.setBrush(QColor(theme::accent.red(), theme::accent.green(), theme::accent.blue(), 36));
        painter.drawRect(m_box);
    }

private:
    DragContext m_context;
    QPointF m_start;
    QRectF m_box;
    KeySelection m_before;
};

/// A drag with nothing to remember but what its function holds.
class SimpleDrag final : public Drag {
public:
    explicit SimpleDrag(std::function<void(const DragInput&)> onMove) : m_onMove(std::move(onMove)) {}
    void move(const DragInput& input) override { m_onMove(input); }

private:
    std::function<void(const DragInput&)> m_onMove;
};

} // namespace

std::unique_ptr<Drag> dragKeys(const DragContext& context, KeyRef grabbed, QPointF start) {
    return std::make_unique<KeyDrag>(context, grabbed, start);
}

std::unique_ptr<Drag> dragHandle(const DragContext& context, HandleRef handle, QPointF start) {
    return std::make_unique<HandleDrag>(context, handle, start);
}

std::unique_ptr<Drag> dragBox(const DragContext& context, QPointF start) {
    return std::make_unique<BoxDrag>(context, start);
}

std::unique_ptr<Drag> dragPlayhead(const DragContext& context) {
    return std::make_unique<SimpleDrag>([context](const DragInput& input) {
        const double place = context.view.input.fromPixel(input.position.x());
        const bool isFree = input.modifiers & Qt::ControlModifier;
        context.document.setPlayhead(
            isFree ? place : snappedInput(place, context.document.state().activeClip(), context.view.input));
    });
}

std::unique_ptr<Drag> dragPan(GraphView& view, QPointF start) {
    return std::make_unique<SimpleDrag>([&view, last = start](const DragInput& input) mutable {
        const QPointF step = input.position - std::exchange(last, input.position);
        view.input.pan(step.x());
        view.value.pan(step.y());
    });
}

std::unique_ptr<Drag> dragZoom(GraphView& view, QPointF start) {
    return std::make_unique<SimpleDrag>([&view, start, last = start](const DragInput& input) mutable {
        const QPointF step = input.position - std::exchange(last, input.position);
        view.input.zoom(std::exp(step.x() / 150), start.x());
        view.value.zoom(std::exp(-step.y() / 150), start.y());
    });
}

} // namespace keyloom
