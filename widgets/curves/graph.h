#pragma once

#include "core/document/edit_state.h"
#include "widgets/common/ruler.h"

namespace keyloom {

/// Which part of the curves shows in which pixels. Values are in the units that people read, such as degrees.
struct GraphView {
    Axis input;
    Axis value{0, -1};
    QRect plot; ///< Below the ruler.

    QPointF toPixel(Point point) const { return {input.toPixel(point.input), value.toPixel(point.value)}; }
    Point fromPixel(QPointF pixel) const { return {input.fromPixel(pixel.x()), value.fromPixel(pixel.y())}; }
    bool operator==(const GraphView&) const = default;
};

struct HandleRef {
    KeyRef key;
    Side side = Side::Left;
};

/// One curve as it lies on the screen.
struct PlottedCurve {
    TrackId id;
    const Curve& curve;
    const KeyMask* selection; ///< Null if none of its keys is selected.
    Axis input;
    Axis value; ///< From the curve's own units.

    QPointF toPixel(Point point) const { return {input.toPixel(point.input), value.toPixel(point.value)}; }
    Point fromPixel(QPointF pixel) const { return {input.fromPixel(pixel.x()), value.fromPixel(pixel.y())}; }
    QPointF keyPixel(std::size_t key) const { return toPixel(curve.point(key)); }
    bool isSelected(std::size_t key) const { return selection && (*selection)[key]; }
    /// The first key, and one past the last, between two pixel columns.
    std::pair<std::size_t, std::size_t> keysBetween(double left, double right) const;
};

/// The curves on show, for painting and for hit tests, which thereby agree. It borrows from the state.
class Graph {
public:
    Graph(const EditState& state, const QList<TrackId>& tracks, const GraphView& view);

    const std::vector<PlottedCurve>& curves() const { return m_curves; }
    const GraphView& view() const { return m_view; }
    const PlottedCurve* find(TrackId id) const;

    /// Those of the selected keys; and of all keys on screen, while they are few enough to read.
    std::vector<HandleRef> shownHandles() const;
    QPointF pixelOf(KeyRef key) const { return find(key.track)->keyPixel(key.index); }
    QPointF pixelOf(HandleRef handle) const;

    /// The nearest within reach of the pointer; of several in one place, a selected one.
    std::optional<KeyRef> keyAt(QPointF pixel) const;
    /// Nothing where a key is nearer.
    std::optional<HandleRef> handleAt(QPointF pixel) const;
    std::optional<TrackId> curveAt(QPointF pixel) const;
    /// `keys`, with those in the box selected or not.
    KeySelection withKeysIn(KeySelection keys, const QRectF& box, bool selected) const;

    /// `Moving` leaves out level curves where there are others, since one far-off level would flatten them all.
    enum class Framing : std::uint8_t { All, Moving, SelectedKeys };
    /// A view of the same size that holds these, and `inputs` too if given.
    GraphView framed(Framing framing, std::optional<Range> inputs) const;

private:
    GraphView m_view;
    std::vector<PlottedCurve> m_curves;
};

} // namespace keyloom
