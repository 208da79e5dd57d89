#include "widgets/curves/graph_painter.h"

#include "widgets/common/theme.h"
#include "widgets/curves/curve_raster.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// Keys that are closer than this on average merge into their curve, so only selected ones get a mark.
constexpr double leastKeySpacing = 4;

void paintGrid(QPainter& painter, const GraphView& view, Range range, const std::vector<Tick>& inputs,
               const std::vector<Tick>& values) {
    const QRectF plot = view.plot;
    const auto onPlot = [&](double input) {
        return std::clamp(view.input.toPixel(input), plot.left(), plot.right());
    };
    painter.fillRect(plot, theme::outOfRange);
    painter.fillRect(QRectF(QPointF(onPlot(range.first), plot.top()), QPointF(onPlot(range.last), plot.bottom())),
                     theme::graph);
    for (const Tick& tick : inputs)
        painter.fillRect(QRectF(std::floor(tick.pixel), plot.top(), 1, plot.height()),
                         tick.label.isEmpty() ? theme::minorGrid : theme::majorGrid);
    for (const Tick& tick : values) {
        if (!tick.label.isEmpty())
            painter.fillRect(QRectF(plot.left(), std::floor(tick.pixel), plot.width(), 1),
                             tick.number == 0 ? QColor(255, 255, 255, 48) : theme::majorGrid);
    }
}

QImage dot(double radius, const QColor& fill, const QColor& rim, double ratio) {
    const int side = int(std::ceil((radius + 1) * 2 * ratio));
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(rim, 1.2));
    painter.setBrush(fill);
    painter.drawEllipse(QPointF(side, side) / ratio / 2, radius, radius);
    return image;
}

void paintKeys(QPainter& painter, const Graph& graph, bool selected) {
    const QRect& plot = graph.view().plot;
    const double ratio = painter.device()->devicePixelRatio();
    for (const PlottedCurve& plotted : graph.curves()) {
        const auto [first, end] = plotted.keysBetween(plot.left() - 5, plot.right() + 5);
        if (first == end || (selected && !plotted.selection))
            continue;
        const double spacing = end - first < 2 ? infinity
                                               : (plotted.keyPixel(end - 1).x() - plotted.keyPixel(first).x()) /
                                                     double(end - first - 1);
        if (!selected && spacing < leastKeySpacing)
            continue;
        const double radius = std::clamp(spacing / 5, 1.8, 3.0);
        const QImage mark = selected ? dot(radius + 0.8, theme::selection, theme::key, ratio)
                                     : dot(radius, theme::key, theme::channelColour(plotted.id.channel), ratio);
        const QPointF centre = QPointF(mark.width(), mark.height()) / ratio / 2;
        double lastX = -infinity;
        for (std::size_t key = first; key < end; ++key) {
            const QPointF pixel = plotted.keyPixel(key);
            if (plotted.isSelected(key) == selected && pixel.x() - lastX >= (spacing < 1 ? 2 : 0) &&
                std::abs(pixel.y()) < 1e5) {
                painter.drawImage(pixel - centre, mark);
                lastX = pixel.x();
            }
        }
    }
}

void paintHandles(QPainter& painter, const Graph& graph) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const HandleRef handle : graph.shownHandles()) {
        const PlottedCurve& plotted = *graph.find(handle.key.track);
        const QLineF line(graph.pixelOf(handle.key), graph.pixelOf(handle));
        if (!(line.length() < 1e6))
            continue;
        const bool isSelected = plotted.isSelected(handle.key.index);
        QColor colour = theme::handleColour(plotted.curve.key(handle.key.index).handle(handle.side).type);
        colour.setAlphaF(isSelected ? 1.0F : 0.42F);
        painter.setPen(QPen(colour, 1));
        painter.setBrush(isSelected ? colour : theme::graph);
        painter.drawLine(line);
        painter.drawRect(QRectF(line.p2() - QPointF(2.5, 2.5), QSizeF(5, 5)));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintValueLabels(QPainter& painter, const QRect& plot, const std::vector<Tick>& values,
                      const QString& suffix) {
    painter.setPen(theme::dimText);
    for (const Tick& tick : values) {
        if (!tick.label.isEmpty() && tick.pixel > plot.top() + 14)
            painter.drawText(QPointF(plot.left() + 6, tick.pixel - 3), tick.label + suffix);
    }
}

} // namespace

void paintGraph(QImage& image, const QFont& font, const Graph& graph, const Clip& clip,
                const QString& valueSuffix) {
    const GraphView& view = graph.view();
    const std::vector<Tick> inputs =
        ticksOf(view.input, view.plot.left() - 30, view.plot.right() + 30, 58, clip.isTimed() ? 1 : 0);
    const std::vector<Tick> values = ticksOf(view.value, view.plot.top(), view.plot.bottom(), 30);
    QPainter painter(&image);
    paintGrid(painter, view, clip.range, inputs, values);
    painter.end();

    // Curves with selected keys stand out, and lie on top.
    const bool hasSelection =
        std::ranges::any_of(graph.curves(), [](const PlottedCurve& plotted) { return plotted.selection; });
    for (const bool isActive : {false, true}) {
        for (const PlottedCurve& plotted : graph.curves()) {
            QColor colour = theme::channelColour(plotted.id.channel);
            colour.setAlphaF(hasSelection && !isActive ? 0.5F : 1.0F);
            if ((plotted.selection != nullptr) == isActive)
                strokeCurve(image, plotted, colour, isActive ? 2.0 : 1.5);
        }
    }

    painter.begin(&image);
    painter.setFont(font);
    paintHandles(painter, graph);
    paintKeys(painter, graph, false);
    paintKeys(painter, graph, true);
    if (!graph.curves().empty())
        paintValueLabels(painter, view.plot, values, valueSuffix);
    if (!clip.isTimed()) {
        painter.setPen(theme::dimText);
        painter.drawText(view.plot.adjusted(0, 0, -8, -4), Qt::AlignRight | Qt::AlignBottom, clip.control);
    }
    paintRuler(painter, QRect(view.plot.left(), 0, view.plot.width(), view.plot.top()), inputs);
}

} // namespace keyloom
