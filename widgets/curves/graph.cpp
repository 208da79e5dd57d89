#include "widgets/curves/graph.h"

#include "core/curve/evaluate.h"

#include <QLineF>

#include <algorithm>

namespace keyloom {
namespace {

constexpr double reach = 9;
/// Above these counts, handles would bury the curves.
constexpr std::size_t mostKeysForAllHandles = 40;
constexpr std::size_t mostHandles = 1000;

double distance(QPointF a, QPointF b) {
    return QLineF(a, b).length();
}

/// A Bezier end key shows its outer handle as well, which lets an aligned pair be turned from either side.
bool showsHandle(const Curve& curve, std::size_t key, Side side) {
    const bool isOuter = side == Side::Left ? key == 0 : key + 1 == curve.size();
    return curve.usesHandle(key, side) || (isOuter && curve.interpolation(key) == Interpolation::Bezier);
}

bool isLevel(const PlottedCurve& plotted) {
    const auto [low, high] = valueRange(plotted.curve);
    return high - low <= 1e-4 * std::max(1.0, std::abs(high));
}

Range widened(Range range, double least) {
    const double missing = range.length() < least * 1e-3 ? least : 0;
    return {range.first - missing / 2, range.last + missing / 2};
}

} // namespace

std::pair<std::size_t, std::size_t> PlottedCurve::keysBetween(double left, double right) const {
    const std::span<const double> inputs = curve.inputs();
    return {std::ranges::lower_bound(inputs, input.fromPixel(left)) - inputs.begin(),
            std::ranges::upper_bound(inputs, input.fromPixel(right)) - inputs.begin()};
}

Graph::Graph(const EditState& state, const QList<TrackId>& tracks, const GraphView& view) : m_view(view) {
    for (const TrackId id : tracks) {
        if (const Curve* curve = state.curve(id)) {
            const auto mask = state.keys.find(id);
            const double factor = state.displayFactorOf(id);
            m_curves.push_back({id,
                                *curve,
                                mask == state.keys.end() ? nullptr : &*mask,
                                view.input,
                                {view.value.origin / factor, view.value.pixelsPerUnit * factor}});
        }
    }
}

const PlottedCurve* Graph::find(TrackId id) const {
    const auto found = std::ranges::find(m_curves, id, &PlottedCurve::id);
    return found == m_curves.end() ? nullptr : &*found;
}

std::vector<HandleRef> Graph::shownHandles() const {
    std::size_t keysOnScreen = 0;
    for (const PlottedCurve& plotted : m_curves) {
        const auto [first, end] = plotted.keysBetween(m_view.plot.left(), m_view.plot.right());
        keysOnScreen += end - first;
    }
    std::vector<HandleRef> handles;
    for (const PlottedCurve& plotted : m_curves) {
        // A key just off screen can have a handle on it.
        const auto [first, end] = plotted.keysBetween(m_view.plot.left(), m_view.plot.right());
        for (std::size_t key = std::max<std::size_t>(first, 1) - 1; key < std::min(end + 1, plotted.curve.size());
             ++key) {
            for (const Side side : {Side::Left, Side::Right}) {
                if ((keysOnScreen <= mostKeysForAllHandles || plotted.isSelected(key)) &&
                    showsHandle(plotted.curve, key, side))
                    handles.push_back({{plotted.id, key}, side});
            }
            if (handles.size() > mostHandles)
                return {};
        }
    }
    return handles;
}

QPointF Graph::pixelOf(HandleRef handle) const {
    const PlottedCurve& plotted = *find(handle.key.track);
    return plotted.toPixel(plotted.curve.handle(handle.key.index, handle.side));
}

std::optional<KeyRef> Graph::keyAt(QPointF pixel) const {
    std::optional<KeyRef> nearest;
    double least = reach;
    for (const PlottedCurve& plotted : m_curves) {
        const auto [first, end] = plotted.keysBetween(pixel.x() - reach, pixel.x() + reach);
        for (std::size_t key = first; key < end; ++key) {
            if (const double gap = distance(plotted.keyPixel(key), pixel) - (plotted.isSelected(key) ? 1 : 0);
                gap <= least) {
                least = gap;
                nearest = {plotted.id, key};
            }
        }
    }
    return nearest;
}

std::optional<HandleRef> Graph::handleAt(QPointF pixel) const {
    std::optional<HandleRef> nearest;
    const std::optional<KeyRef> key = keyAt(pixel);
    double least = key ? distance(pixelOf(*key), pixel) : reach;
    for (const HandleRef handle : shownHandles()) {
        if (const double gap = distance(pixelOf(handle), pixel); gap < least) {
            least = gap;
            nearest = handle;
        }
    }
    return nearest;
}

std::optional<TrackId> Graph::curveAt(QPointF pixel) const {
    std::optional<TrackId> nearest;
    double least = reach;
    for (const PlottedCurve& plotted : m_curves) {
        const auto heightAt = [&](double offset) {
            return plotted.value.toPixel(valueAt(plotted.curve, plotted.input.fromPixel(pixel.x() + offset)));
        };
        // A steep curve is as easy to hit as a level one.
        const auto [top, bottom] = std::minmax({heightAt(-3), heightAt(0), heightAt(3)});
        if (const double gap = std::max({top - pixel.y(), pixel.y() - bottom, 0.0}); gap <= least) {
            least = gap;
            nearest = plotted.id;
        }
    }
    return nearest;
}

KeySelection Graph::withKeysIn(KeySelection keys, const QRectF& box, bool selected) const {
    for (const PlottedCurve& plotted : m_curves) {
        KeyMask& mask = keys[plotted.id];
        mask.resize(plotted.curve.size());
        const auto [first, end] = plotted.keysBetween(box.left(), box.right());
        for (std::size_t key = first; key < end; ++key) {
            if (box.contains(plotted.keyPixel(key)))
                mask[key] = selected;
        }
    }
    return keys;
}

GraphView Graph::framed(Framing framing, std::optional<Range> inputs) const {
    const bool skipsLevel = framing == Framing::Moving && !std::ranges::all_of(m_curves, isLevel);
    std::optional<Range> values;
    for (const PlottedCurve& plotted : m_curves) {
        const double factor = plotted.value.pixelsPerUnit / m_view.value.pixelsPerUnit;
        const auto include = [&](Point point) {
            const Range input{point.input, point.input};
            const Range value{point.value * factor, point.value * factor};
            inputs = input.united(inputs.value_or(input));
            values = value.united(values.value_or(value));
        };
        if (skipsLevel && isLevel(plotted))
            continue;
        if (framing != Framing::SelectedKeys) {
            const auto [low, high] = valueRange(plotted.curve);
            include({plotted.curve.inputs().front(), low});
            include({plotted.curve.inputs().back(), high});
            continue;
        }
        for (std::size_t key = 0; plotted.selection && key < plotted.curve.size(); ++key) {
            if (!plotted.isSelected(key))
                continue;
            include(plotted.curve.point(key));
            for (const Side side : {Side::Left, Side::Right}) {
                if (plotted.curve.usesHandle(key, side))
                    include(plotted.curve.handle(key, side));
            }
        }
    }
    const QRect& plot = m_view.plot;
    const double margin = std::min(26.0, plot.height() / 4.0);
    return {Axis::fitting(widened(inputs.value_or(Range{0, 100}), 10), plot.left() + 64,
                          std::max(plot.right() - 30, plot.left() + 65)),
            Axis::fitting(widened(values.value_or(Range()), 2), plot.bottom() - margin, plot.top() + margin - 1),
            plot};
}

} // namespace keyloom
