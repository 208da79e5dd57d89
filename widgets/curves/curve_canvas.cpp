#include "widgets/curves/curve_canvas.h"

#include "core/curve/evaluate.h"
#include "core/document/key_commands.h"
#include "widgets/curves/graph_painter.h"

#include <QTimer>

#include <algorithm>

namespace keyloom {

CurveCanvas::CurveCanvas(EditorContext& context, QWidget* parent) : KeyCanvas(context, parent) {
    setAccessibleName(tr("Curves"));
    connect(&context, &EditorContext::changed, this, &CurveCanvas::followContext);
    // A key that is set elsewhere, as by posing, must not land out of sight.
    connect(&context.document(), &Document::changed, this, [this, seen = Clip()](Changes changes) mutable {
        if (!(changes & Change::Curves))
            return;
        const Clip before = std::exchange(seen, this->context().state().activeClip());
        if (hasFocus() || !isVisible() || (changes & Change::Clips))
            return;
        const Graph plotted = graph();
        const auto isOutOfSight = [&](const PlottedCurve& curve) {
            const Track* old = before.find(curve.id);
            const double y = curve.value.toPixel(valueAt(curve.curve, this->context().document().playhead()));
            return old && old->curve.get() != &curve.curve && !curve.selection &&
                   (y < view().plot.top() || y > view().plot.bottom());
        };
        if (std::ranges::any_of(plotted.curves(), isOutOfSight))
            refit();
    });
}

void CurveCanvas::showEvent(QShowEvent* /*event*/) {
    followContext();
}

/// Fits the values to other curves, but not when one merely lost its last key.
void CurveCanvas::followContext() {
    if (!isVisible() || (m_fittedTracks == tracks() && m_fittedView == context().options().valueView))
        return;
    QList<TrackId> before = std::exchange(m_fittedTracks, tracks());
    before.removeIf([&](TrackId id) { return !context().state().curve(id); });
    const ValueView view = context().options().valueView;
    if (std::exchange(m_fittedView, view) != view || before != m_fittedTracks)
        refit();
}

/// They hold still during a drag, so that keys stay under the pointer.
const ValueScales& CurveCanvas::scales() const {
    const ValueView view = context().options().valueView;
    if (view != ValueView::Absolute && context().document().gestureStart() && m_scales.size() == tracks().size())
        return m_scales;
    m_scales.clear();
    if (view == ValueView::Absolute)
        return m_scales;
    m_extents.follow(context().state().activeClip(), tracks());
    for (const TrackId id : tracks()) {
        if (!context().state().curve(id))
            continue;
        const Range values = m_extents.valuesOf(id);
        // Rounding noise on a level curve must not be blown up into motion.
        const bool isLevel = values.length() <= 1e-6 * std::max(1.0, std::abs(values.last));
        const double factor = (view == ValueView::Stacked ? 0.8 : 2) / (isLevel ? 2 : values.length());
        const double lane = view == ValueView::Stacked ? double(m_scales.size()) : 0;
        m_scales.insert(id, {factor, -lane - factor * (values.first + values.last) / 2});
    }
    return m_scales;
}

ValueScale CurveCanvas::scaleOf(TrackId id) const {
    const auto known = m_scales.constFind(id);
    const bool isAbsolute = context().options().valueView == ValueView::Absolute;
    if (isAbsolute)
        return {context().state().displayFactorOf(id)};
    return known != m_scales.cend() ? *known : scales().value(id);
}

Graph CurveCanvas::graph() const {
    return {context().state(), tracks(), view(), scales(), context().options().showsHandles};
}

void CurveCanvas::paintKeys(QImage& image) {
    const Graph graphed = graph();
    paintGraph(image, font(), graphed, context(), m_crowd);
    if (!graphed.curves().empty() && !m_crowd.isComplete())
        QTimer::singleShot(0, this, &CurveCanvas::invalidate);
}

CanvasHit CurveCanvas::hitAt(QPointF pixel) const {
    const Graph plotted = graph();
    CanvasHit hit{.handle = plotted.handleAt(pixel)};
    hit.key = hit.handle ? hit.handle->key : plotted.keyAt(pixel);
    if (hit.key)
        hit.keys = withKey(context().state(), {}, *hit.key, true);
    if (const std::optional<TrackId> track = hit.key ? hit.key->track : plotted.curveAt(pixel))
        hit.tracks = {*track};
    return hit;
}

PickedKeys CurveCanvas::pick(const PixelRegion& region) const {
    const Graph plotted = graph();
    PickedKeys picked{plotted.keysIn(region)};
    for (const HandleRef handle : picked.keys.isEmpty() ? plotted.shownHandles() : std::vector<HandleRef>()) {
        if (region.contains(plotted.pixelOf(handle)))
            picked.handles.append(handle);
    }
    return picked;
}

Range CurveCanvas::selectedInputsToFrame() const {
    return graph().selectedExtent().value_or(std::pair<Range, Range>()).first;
}

Axis CurveCanvas::valueAxisFor(KeyFraming framing, Range inputs) const {
    const QRect& plot = view().plot;
    const double bottom =
        plot.bottom() - (context().state().activeClip().markers.isEmpty() ? 0 : markerStripHeight);
    const ValueView valueView = context().options().valueView;
    if (valueView == ValueView::Stacked && framing != KeyFraming::SelectedKeys && !tracks().isEmpty())
        return Axis::fitting({0.5 - double(tracks().size()), 0.5}, bottom, plot.top());
    // Through an axis of one pixel a unit, so that the last view's zoom rounds nothing.
    const Graph plotted(context().state(), tracks(), {.plot = plot}, scales());
    m_extents.follow(context().state().activeClip(), tracks());
    const auto wholeValuesOf = [this](TrackId id) { return m_extents.valuesOf(id); };
    Range values =
        framing == KeyFraming::SelectedKeys
            ? plotted.selectedExtent().value_or(std::pair<Range, Range>()).second
            : plotted.valuesBetween(inputs, framing != KeyFraming::Opening, wholeValuesOf).value_or(Range());
    if (values.length() < 1e-5 * std::max(1.0, std::abs(values.last)))
        values = {values.first - 1, values.last + 1};
    const double margin = std::min(26.0, plot.height() / 4.0);
    return Axis::fitting(values, bottom - margin, plot.top() + margin - 1);
}

} // namespace keyloom
