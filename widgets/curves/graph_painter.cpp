#include "widgets/curves/graph_painter.h"

#include "core/base/number_text.h"
#include "core/curve/key_mask.h"
#include "core/edit/keys/keying.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"
#include "widgets/style/theme.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// Keys that are closer than this on average merge into their curve, so only selected ones get a mark.
constexpr double leastKeySpacing = 4;
/// Past these counts on screen, curves are thin lines and keys plain dots.
constexpr std::size_t mostSmoothCurves = 30;
constexpr std::size_t mostKeysOnSmoothCurves = 40'000;
constexpr std::size_t mostKeysOnFewSmoothCurves = 200'000;
constexpr std::size_t mostStampedKeys = 12'000;
/// More dots than this cover each other many times over, and are thinned evenly.
constexpr std::size_t mostDots = 1'200'000;
constexpr std::size_t mostKeyedMeanwhile = 1000;

bool canBeSmooth(std::span<const CurveStroke> strokes, const QRect& plot) {
    if (strokes.size() > mostSmoothCurves)
        return false;
    std::size_t keys = 0;
    for (const CurveStroke& stroke : strokes) {
        const auto [first, end] = stroke.plotted->keysBetween(plot.left(), plot.right());
        keys += end - first;
    }
    return keys <= (strokes.size() <= 2 ? mostKeysOnFewSmoothCurves : mostKeysOnSmoothCurves);
}

/// Ghosts lie at the back, and curves with selected keys stand out in front. Returns how many of those there are.
std::size_t listStrokes(const Graph& graph, const std::vector<PlottedCurve>& ghosts,
                        std::vector<CurveStroke>& strokes) {
    const auto colourOf = [](const PlottedCurve& plotted, float alpha) {
        QColor colour = plotted.isMuted ? theme::dimText : theme::channelColour(plotted.id.channel);
        colour.setAlphaF(alpha);
        return colour;
    };
    for (const PlottedCurve& ghost : ghosts)
        strokes.push_back({&ghost, colourOf(ghost, 0.45F), 1.2, true});
    const auto active = std::size_t(
        std::ranges::count_if(graph.curves(), [](const PlottedCurve& plotted) { return plotted.selection; }));
    for (const bool isActive : {false, true}) {
        for (const PlottedCurve& plotted : graph.curves()) {
            if ((plotted.selection != nullptr) == isActive)
                strokes.push_back({&plotted, colourOf(plotted, active > 0 && !isActive ? 0.45F : 1.0F),
                                   isActive ? 2.0 : 1.5, plotted.isLocked});
        }
    }
    return active;
}

CurveLayer::Sources sourcesOf(std::span<const CurveStroke> strokes, const GraphContent& content) {
    CurveLayer::Sources sources{.owners = content.ghosts.values(), .reach = content.gestureReach};
    for (const CurveStroke& stroke : strokes) {
        const Track& track = *content.state.activeClip().find(stroke.plotted->id);
        const bool isGhost = track.curve.get() != &stroke.plotted->curve;
        const Track* before = isGhost ? nullptr : content.atGestureStart.find(track.id);
        sources.owners.append(track.curve);
        if (before)
            sources.owners.append(before->curve);
        sources.starts.push_back(before ? before->curve.get() : &stroke.plotted->curve);
    }
    return sources;
}

void dotKeys(const PixelBand& band, const PlottedCurve& plotted, std::size_t first, std::size_t end, bool selected,
             int side, std::size_t stride) {
    const QRgb ink = selected ? theme::selection.rgb() : theme::channelColour(plotted.id.channel).rgb();
    const Axis toX{plotted.input.origin, plotted.input.pixelsPerUnit * band.ratio};
    const Axis toY{plotted.value.origin, plotted.value.pixelsPerUnit * band.ratio};
    const double* inputs = plotted.curve.inputs().data();
    const double* values = plotted.curve.values().data();
    const PixelBand own = band;
    const double lift = (side - 1) / 2.0;
    const auto dot = [=](std::size_t key) {
        const double y = toY.toPixel(values[key]) - lift;
        if (!(y >= 0 && y < own.height - side))
            return;
        const int left = int(toX.toPixel(inputs[key]) - lift);
        if (side == 1 && left >= own.first && left < own.end)
            own.at(left, int(y)) = ink;
        for (int column = std::max(left, own.first); side > 1 && column < std::min(left + side, own.end);
             ++column) {
            for (int row = 0; row < side; ++row)
                own.at(column, int(y) + row) = ink;
        }
    };
    const auto next = [&](bool flag, std::size_t from) {
        return plotted.selection ? std::min(findFlag(*plotted.selection, flag, from), end) : (flag ? end : from);
    };
    for (std::size_t key = next(selected, first); key < end; key = next(selected, key)) {
        const std::size_t stop = next(!selected, key);
        for (; key < stop; key += stride)
            dot(key);
        key = stop;
    }
}

void paintKeys(const PixelBand& band, const QRect& plot, std::span<const CurveStroke> strokes, bool selected,
               bool isCrowded, std::size_t stride) {
    for (const CurveStroke& stroke : strokes) {
        const PlottedCurve& plotted = *stroke.plotted;
        if (plotted.selection ? findFlag(*plotted.selection, selected) == plotted.curve.size() : selected)
            continue;
        const auto [firstShown, endShown] = plotted.keysBetween(plot.left(), plot.right());
        const std::size_t shown = endShown - firstShown;
        const double spacing =
            shown < 2 ? infinity
                      : (plotted.keyPixel(endShown - 1).x() - plotted.keyPixel(firstShown).x()) / double(shown - 1);
        if (!selected && spacing < leastKeySpacing * (isCrowded ? 2 : 1))
            continue;
        const auto [first, end] = plotted.keysBetween(band.first / band.ratio - 6, band.end / band.ratio + 6);
        if (isCrowded) {
            dotKeys(band, plotted, first, end, selected, int((spacing < leastKeySpacing ? 1 : 3) * band.ratio),
                    stride);
            continue;
        }
        const double radius = std::clamp(spacing / 4, 2.0, 3.5) + (selected ? 1 : 0);
        const QColor rim =
            selected ? theme::key : (plotted.isMuted ? theme::dimText : theme::channelColour(plotted.id.channel));
        const KeyStamp mark(KeyShape::Circle, radius, selected ? theme::selection : theme::key, rim, band.ratio);
        const KeyStamp breakdown(KeyShape::Diamond, radius + 1, selected ? theme::selection : theme::breakdown,
                                 theme::key, band.ratio);
        for (std::size_t key = first; key < end; ++key) {
            if (plotted.isSelected(key) == selected)
                (plotted.curve.isBreakdown(key) ? breakdown : mark).press(band, plotted.keyPixel(key));
        }
    }
}

void paintHandles(QPainter& painter, const Graph& graph, const QList<HandleRef>& chosen) {
    const std::vector<HandleRef> handles = graph.shownHandles();
    painter.setRenderHint(QPainter::Antialiasing, handles.size() < 200);
    for (const HandleRef handle : handles) {
        const PlottedCurve& plotted = *graph.find(handle.key.track);
        const QLineF line(plotted.keyPixel(handle.key.index), graph.pixelOf(handle));
        if (!(line.length() < 1e6))
            continue;
        const bool isChosen = chosen.contains(handle);
        const bool isLive = plotted.isSelected(handle.key.index);
        QColor colour = theme::handleColour(plotted.curve.key(handle.key.index).handle(handle.side).type);
        colour.setAlphaF(isLive ? 1.0F : 0.42F);
        painter.setPen(QPen(isChosen ? theme::shade(Qt::white) : colour, 1));
        painter.setBrush(isChosen ? theme::selection : (isLive && chosen.isEmpty() ? colour : theme::graph));
        painter.drawLine(line);
        const double half = isChosen ? 3.5 : 2.5;
        painter.drawRect(QRectF(line.p2() - QPointF(half, half), QSizeF(2 * half, 2 * half)));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintValueGrid(QPainter& painter, const QRect& plot, const std::vector<Tick>& values) {
    for (const Tick& tick : values) {
        if (!tick.label.isEmpty())
            painter.fillRect(QRectF(plot.left(), std::floor(tick.pixel), plot.width(), 1),
                             tick.number == 0 ? theme::shade(QColor(255, 255, 255, 48)) : theme::majorGrid);
    }
}

/// On a patch of the background, to be read over any number of curves.
void paintLabel(QPainter& painter, QPointF baseline, const QString& text, const QColor& colour) {
    const QFontMetrics metrics = painter.fontMetrics();
    QColor patch = theme::outOfRange;
    patch.setAlpha(190);
    painter.fillRect(QRectF(baseline - QPointF(3, metrics.ascent() - 1),
                            QSizeF(metrics.horizontalAdvance(text) + 6, metrics.ascent() + 1)),
                     patch);
    painter.setPen(colour);
    painter.drawText(baseline, text);
}

/// Lane 0 is centred on the axis's zero, and the others follow it downwards.
void paintLanes(QPainter& painter, const Graph& graph, const EditState& state) {
    const GraphView& view = graph.view();
    const double height = -view.value.pixelsPerUnit;
    const bool hasOneNode = graph.curves().front().id.object == graph.curves().back().id.object;
    for (std::size_t lane = 0; lane < graph.curves().size() && height >= 6; ++lane) {
        const PlottedCurve& plotted = graph.curves()[lane];
        const double top = view.value.toPixel(0.5 - double(lane));
        if (top + height < view.plot.top() || top > view.plot.bottom())
            continue;
        painter.fillRect(QRectF(view.plot.left(), std::floor(top + height), view.plot.width(), 1),
                         theme::majorGrid);
        const auto valueAt = [&](double fraction) {
            return shortText(plotted.value.fromPixel(top + height * fraction) * state.displayFactorOf(plotted.id));
        };
        QString name = channelLabel(state.scene, plotted.id);
        if (!hasOneNode)
            name = nameOf(state.scene, plotted.id.object) + ": " + name;
        if (height >= 14)
            paintLabel(painter, {view.plot.left() + 6.0, top + 12},
                       plotted.curve.isConstant()
                           ? EditorContext::tr("%1, at %2").arg(name, valueAt(0.5))
                           : EditorContext::tr("%1, %2 to %3").arg(name, valueAt(0.9), valueAt(0.1)),
                       theme::channelColour(plotted.id.channel));
    }
}

} // namespace

bool paintGraph(QImage& image, const GraphContent& content, const ValueScales& scales, CurveLayer& layer) {
    const EditState& state = content.state;
    const Graph graph(state, content.tracks, content.view, scales, content.options.showsHandles);
    if (graph.curves().empty())
        return true;
    const QRect& plot = graph.view().plot;
    const ValueView valueView = content.options.valueView;
    const std::vector<Tick> values = valueView == ValueView::Stacked
                                         ? std::vector<Tick>()
                                         : ticksOf(graph.view().value, plot.top(), plot.bottom(), 30);
    QPainter painter(&image);
    painter.setFont(content.font);
    paintValueGrid(painter, plot, values);

    std::vector<PlottedCurve> ghosts;
    for (const PlottedCurve& plotted : graph.curves()) {
        if (const auto ghost = content.ghosts.find(plotted.id); ghost != content.ghosts.end())
            ghosts.push_back({plotted.id, **ghost, nullptr, plotted.input, plotted.value});
    }
    std::vector<CurveStroke> list;
    const std::size_t active = listStrokes(graph, ghosts, list);
    const std::span<const CurveStroke> strokes = list;
    const std::size_t smooth = canBeSmooth(strokes, plot)
                                   ? strokes.size()
                                   : (active <= 4 && canBeSmooth(strokes.last(active), plot) ? active : 0);
    const std::span<const CurveStroke> thin = strokes.first(strokes.size() - smooth);
    layer.prepare(image, thin, sourcesOf(thin, content), theme::graph);
    const std::size_t keysOnScreen = graph.keysOnScreen();
    const bool isCrowded = keysOnScreen > mostStampedKeys;
    const std::size_t selectedOnScreen = std::min(keysOnScreen, std::size_t(countSelected(state.keys)));
    const bool hasHandles = !graph.shownHandles().empty();
    // Ghosts have none. Those of a large layer wait for its last painting, since each would draw them all again.
    const std::size_t keyedEnd =
        layer.isComplete() ? thin.size() : std::min(layer.shownCount(), mostKeyedMeanwhile);
    std::vector<CurveStroke> keyed;
    for (std::size_t index = ghosts.size(); index < strokes.size(); ++index) {
        if (index < keyedEnd || index >= thin.size())
            keyed.push_back(strokes[index]);
    }
    const auto drawKeys = [&](const PixelBand& band) {
        paintKeys(band, plot, keyed, false, isCrowded, 1);
        paintKeys(band, plot, keyed, true, isCrowded, selectedOnScreen / mostDots + 1);
    };
    drawInBands(image, keysOnScreen > 500 || strokes.size() > 10, [&](const PixelBand& band) {
        layer.draw(band, thin);
        for (const CurveStroke& stroke : strokes.last(smooth))
            strokeSmoothly(band, stroke);
        if (!hasHandles)
            drawKeys(band);
    });
    if (hasHandles) {
        paintHandles(painter, graph, content.handles);
        drawInBands(image, isCrowded, drawKeys);
    }

    if (valueView == ValueView::Stacked)
        paintLanes(painter, graph, state);
    const bool isInDegrees =
        valueView == ValueView::Absolute && std::ranges::all_of(graph.curves(), [&](const PlottedCurve& plotted) {
            return state.displayFactorOf(plotted.id) != 1;
        });
    for (const Tick& tick : values) {
        if (!tick.label.isEmpty() && tick.pixel > plot.top() + 14)
            paintLabel(painter, {plot.left() + 6.0, tick.pixel - 3},
                       isInDegrees ? tick.label + QChar(0xB0) : tick.label, theme::dimText);
    }
    return layer.isComplete();
}

} // namespace keyloom
