#pragma once

#include "core/document/curve_extents.h"
#include "widgets/curves/curve_raster.h"
#include "widgets/curves/key_canvas.h"

namespace keyloom {

/// The graph of the curve editor.
class CurveCanvas final : public KeyCanvas {
    Q_OBJECT

public:
    explicit CurveCanvas(EditorContext& context, QWidget* parent = nullptr);

    Graph graph() const;

    QList<TrackId> tracks() const override { return context().shownTracks(); }
    PickedKeys pick(const PixelRegion& region) const override;
    bool hasValues() const override { return true; }
    ValueScale scaleOf(TrackId id) const override;
    /// Whether the last painting showed every curve. If not, more follow.
    bool isComplete() const { return m_crowd.isComplete(); }

protected:
    void paintKeys(QImage& image) override;
    CanvasHit hitAt(QPointF pixel) const override;
    Axis valueAxisFor(KeyFraming framing, Range inputs) const override;
    Range selectedInputsToFrame() const override;
    void showEvent(QShowEvent* event) override;

private:
    void followContext();
    const ValueScales& scales() const;

    QList<TrackId> m_fittedTracks;
    ValueView m_fittedView = ValueView::Absolute;
    mutable CurveExtents m_extents;
    mutable ValueScales m_scales;
    Crowd m_crowd;
};

} // namespace keyloom
