#pragma once

#include "core/edit/keys/key_moves.h"
#include "widgets/timeaxis/ruler.h"

#include <QImage>

namespace keyloom {

/// Which part of the curves shows in which pixels. Values are those of the value axis: see ValueScale.
struct GraphView {
    Axis input;
    Axis value{0, -1};
    QRect plot; ///< Below the ruler.

    QPointF toPixel(Point point) const { return {input.toPixel(point.input), value.toPixel(point.value)}; }
    Point fromPixel(QPointF pixel) const { return {input.fromPixel(pixel.x()), value.fromPixel(pixel.y())}; }
    bool operator==(const GraphView&) const = default;
};

/// From a curve's own values to the value axis, which reads in degrees, from -1 to 1, or in lanes.
struct ValueScale {
    double factor = 1;
    double offset = 0;

    double toAxis(double value) const { return value * factor + offset; }
    double fromAxis(double place) const { return (place - offset) / factor; }
};
/// A track that is not here reads in the units that people use.
using ValueScales = QMap<TrackId, ValueScale>;

/// The pixels inside a box or a lasso.
class PixelRegion {
public:
    explicit PixelRegion(const QRectF& box) : m_bounds(box) {}
    explicit PixelRegion(const QPolygonF& lasso);

    const QRectF& bounds() const { return m_bounds; }
    bool isBox() const { return m_inside.isNull(); }
    bool contains(QPointF pixel) const;

private:
    QRectF m_bounds;
    QImage m_inside; ///< A lasso, filled: a million keys cannot each be tested against its edges.
};

/// One curve as it lies on the screen.
struct PlottedCurve {
    TrackId id;
    const Curve& curve;
    const KeyMask* selection; ///< Null if none of its keys is selected.
    Axis input;
    Axis value; ///< From the curve's own units.
    bool isMuted = false;
    bool isLocked = false;

    QPointF toPixel(Point point) const { return {input.toPixel(point.input), value.toPixel(point.value)}; }
    QPointF keyPixel(std::size_t key) const { return toPixel(curve.point(key)); }
    bool isSelected(std::size_t key) const { return selection && (*selection)[key]; }
    /// The first key, and one past the last, between two pixel columns.
    std::pair<std::size_t, std::size_t> keysBetween(double left, double right) const;
};

/// The curves on show, for painting and for hit tests, which thereby agree. It borrows from the state.
class Graph {
public:
    /// The tracks are in order of node.
    Graph(const EditState& state, const QList<TrackId>& tracks, const GraphView& view,
          const ValueScales& scales = {}, bool showsHandles = true);

    const std::vector<PlottedCurve>& curves() const { return m_curves; }
    const GraphView& view() const { return m_view; }
    const PlottedCurve* find(TrackId id) const;
    std::size_t keysOnScreen() const;

    /// Those of the selected keys; and of all keys on screen, while they are few enough to read.
    std::vector<HandleRef> shownHandles() const;
    QPointF pixelOf(KeyRef key) const { return find(key.track)->keyPixel(key.index); }
    QPointF pixelOf(HandleRef handle) const;

    /// The nearest within reach of the pointer; of several in one place, a selected one.
    std::optional<KeyRef> keyAt(QPointF pixel) const;
    /// Only if it is nearer than any key.
    std::optional<HandleRef> handleAt(QPointF pixel) const;
    std::optional<TrackId> curveAt(QPointF pixel) const;
    KeySelection keysIn(const PixelRegion& region) const;

    /// The values on the axis that the curves take between two inputs. Level curves count only if `withLevel`, or
    /// if all are level. `wholeValuesOf` is asked about the curves whose keys all lie between those inputs.
    std::optional<Range> valuesBetween(Range inputs, bool withLevel,
                                       const std::function<Range(TrackId)>& wholeValuesOf) const;
    /// The inputs, and the values on the axis, of the selected keys and their handles.
    std::optional<std::pair<Range, Range>> selectedExtent() const;

private:
    GraphView m_view;
    std::vector<PlottedCurve> m_curves;
    bool m_showsHandles;
};

} // namespace keyloom
