#include "widgets/curves/graph.h"

#include "core/curve/evaluate.h"
#include "core/curve/key_mask.h"
#include "core/curve/key_transform.h"

#include <QLineF>

#include <algorithm>

namespace keyloom {
namespace {

constexpr double keyReach = 10;
constexpr std::size_t mostKeysInReach = 6;
/// Above these counts, handles would bury the curves.
constexpr std::size_t mostKeysForAllHandles = 40;
constexpr std::size_t mostHandles = 1000;
constexpr std::size_t mostSelectedKeysForHandles = 20'000;

double distance(QPointF a, QPointF b) {
    return QLineF(a, b).length();
}

/// A Bezier end key shows its outer handle as well, which lets an aligned pair be turned from either side.
bool showsHandle(const Curve& curve, std::size_t key, Side side) {
    const bool isOuter = side == Side::Left ? key == 0 : key + 1 == curve.size();
    return curve.usesHandle(key, side) || (isOuter && curve.interpolation(key) == Interpolation::Bezier);
}

Range valuesOf(const Curve& curve, Range inputs) {
    constexpr int samples = 200;
    Range values{infinity, -infinity};
    const auto include = [&](double value) { values = values.united({value, value}); };
    for (int sample = 0; sample <= samples; ++sample)
        include(valueAt(curve, inputs.first + inputs.length() * sample / samples));
    for (std::size_t key = std::ranges::lower_bound(curve.inputs(), inputs.first) - curve.inputs().begin();
         key < curve.size() && curve.inputs()[key] <= inputs.last; ++key)
        include(curve.values()[key]);
    return values;
}

} // namespace

PixelRegion::PixelRegion(const QPolygonF& lasso)
    : m_bounds(lasso.boundingRect().toAlignedRect()),
      m_inside(m_bounds.size().toSize() + QSize(1, 1), QImage::Format_Alpha8) {
    m_inside.fill(Qt::transparent);
    QPainter painter(&m_inside);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(lasso.translated(-m_bounds.topLeft()), Qt::WindingFill);
}

bool PixelRegion::contains(QPointF pixel) const {
    const QPointF place = pixel - m_bounds.topLeft();
    if (!(place.x() >= 0 && place.x() <= m_bounds.width() && place.y() >= 0 && place.y() <= m_bounds.height()))
        return false;
    return isBox() || m_inside.constScanLine(int(place.y()))[int(place.x())] != 0;
}

std::pair<std::size_t, std::size_t> PlottedCurve::keysBetween(double left, double right) const {
    const std::span<const double> inputs = curve.inputs();
    const Range between{input.fromPixel(left), input.fromPixel(right)};
    // Often all of a curve is on show, and a search of thousands of curves would miss the cache at every step.
    return {between.first <= inputs.front() ? 0 : std::ranges::lower_bound(inputs, between.first) - inputs.begin(),
            between.last >= inputs.back() ? inputs.size()
                                          : std::ranges::upper_bound(inputs, between.last) - inputs.begin()};
}

Graph::Graph(const EditState& state, const QList<TrackId>& tracks, const GraphView& view, const ValueScales& scales,
             bool showsHandles)
    : m_view(view), m_showsHandles(showsHandles) {
    m_curves.reserve(tracks.size());
    for (const TrackId id : tracks) {
        if (const Track* track = state.activeClip().find(id)) {
            const auto mask = state.keys.find(id);
            const ValueScale scale = scales.value(id, {state.displayFactorOf(id)});
            m_curves.push_back({id,
                                *track->curve,
                                mask == state.keys.end() ? nullptr : &*mask,
                                view.input,
                                {scale.fromAxis(view.value.origin), view.value.pixelsPerUnit * scale.factor},
                                track->isMuted,
                                track->isLocked});
        }
    }
}

const PlottedCurve* Graph::find(TrackId id) const {
    const auto ofNode = std::ranges::equal_range(m_curves, id.object, {},
                                                 [](const PlottedCurve& plotted) { return plotted.id.object; });
    const auto found = std::ranges::find(ofNode, id, &PlottedCurve::id);
    return found == ofNode.end() ? nullptr : &*found;
}

std::size_t Graph::keysOnScreen() const {
    std::size_t count = 0;
    for (const PlottedCurve& plotted : m_curves) {
        const auto [first, end] = plotted.keysBetween(m_view.plot.left(), m_view.plot.right());
        count += end - first;
    }
    return count;
}

std::vector<HandleRef> Graph::shownHandles() const {
    std::size_t keys = 0;
    const bool showsAll = std::ranges::all_of(m_curves, [&](const PlottedCurve& plotted) {
        const auto [first, end] = plotted.keysBetween(m_view.plot.left(), m_view.plot.right());
        return (keys += end - first) <= mostKeysForAllHandles;
    });
    std::vector<HandleRef> handles;
    std::size_t visited = 0;
    for (const PlottedCurve& plotted : m_curves) {
        if (!m_showsHandles || plotted.isLocked || plotted.curve.handles().empty() ||
            !(showsAll || plotted.selection))
            continue;
        // A key just off screen can have a handle on it.
        const auto [first, end] = plotted.keysBetween(m_view.plot.left(), m_view.plot.right());
        for (std::size_t key = std::max<std::size_t>(first, 1) - 1; key < std::min(end + 1, plotted.curve.size());
             ++key) {
            if (!showsAll &&
                (key = findFlag(*plotted.selection, true, key)) > std::min(end, plotted.curve.size() - 1))
                break;
            for (const Side side : {Side::Left, Side::Right}) {
                if (showsHandle(plotted.curve, key, side))
                    handles.push_back({{plotted.id, key}, side});
            }
            if (handles.size() > mostHandles || ++visited > mostSelectedKeysForHandles)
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
    double least = keyReach;
    for (const PlottedCurve& plotted : m_curves) {
        const auto [first, end] = plotted.keysBetween(pixel.x() - keyReach, pixel.x() + keyReach);
        // Keys too dense to have marks cannot be grabbed, or no box could be started on captured motion.
        const bool isDense = end - first > mostKeysInReach;
        for (std::size_t key = first; key < end; ++key) {
            if (isDense && !plotted.isSelected(key))
                continue;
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
    double least = key ? distance(pixelOf(*key), pixel) : keyReach;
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
    double least = keyReach;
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

KeySelection Graph::keysIn(const PixelRegion& region) const {
    KeySelection keys;
    for (const PlottedCurve& plotted : m_curves) {
        KeyMask mask;
        const auto [first, end] = plotted.keysBetween(region.bounds().left(), region.bounds().right());
        for (std::size_t key = first; key < end; ++key) {
            if (!region.contains(plotted.keyPixel(key)))
                continue;
            if (mask.empty())
                mask.resize(plotted.curve.size());
            mask[key] = true;
        }
        if (!mask.empty())
            keys[plotted.id] = std::move(mask);
    }
    return keys;
}

std::optional<Range> Graph::valuesBetween(Range inputs, bool withLevel,
                                          const std::function<Range(TrackId)>& wholeValuesOf) const {
    std::optional<Range> all;
    std::optional<Range> moving;
    for (const PlottedCurve& plotted : m_curves) {
        const bool isWhole = inputs.united(keyRangeOf(plotted.curve)) == inputs;
        const Range own = isWhole ? wholeValuesOf(plotted.id) : valuesOf(plotted.curve, inputs);
        const Range onAxis{m_view.value.fromPixel(plotted.value.toPixel(own.first)),
                           m_view.value.fromPixel(plotted.value.toPixel(own.last))};
        all = onAxis.united(all.value_or(onAxis));
        if (own.length() > 1e-4 * std::max(1.0, std::abs(own.last)))
            moving = onAxis.united(moving.value_or(onAxis));
    }
    return moving && !withLevel ? moving : all;
}

std::optional<std::pair<Range, Range>> Graph::selectedExtent() const {
    Range inputs{infinity, -infinity};
    Range values = inputs;
    for (const PlottedCurve& plotted : m_curves) {
        if (!plotted.selection)
            continue;
        const Curve& curve = plotted.curve;
        const PieceTable<Curve::Handles>& handles = curve.handles();
        Range own{infinity, -infinity};
        const auto include = [&](Point point) {
            inputs = inputs.united({point.input, point.input});
            own = own.united({point.value, point.value});
        };
        for (const auto& [first, end] : runsOf(*plotted.selection)) {
            for (std::size_t key = first; key < end; ++key) {
                include(curve.point(key));
                if (!handles.empty() && curve.usesHandle(key, Side::Left))
                    include(handles[key].left);
                if (!handles.empty() && curve.usesHandle(key, Side::Right))
                    include(handles[key].right);
            }
        }
        for (const double value : {own.first, own.last}) {
            const double place = m_view.value.fromPixel(plotted.value.toPixel(value));
            values = own.length() >= 0 ? values.united({place, place}) : values;
        }
    }
    return inputs.length() >= 0 ? std::optional(std::pair(inputs, values)) : std::nullopt;
}

} // namespace keyloom
