#pragma once

#include "widgets/curves/curve_raster.h"
#include "widgets/curves/key_canvas.h"

#include <future>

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

protected:
    std::function<bool(QImage&)> keyPainter() const override;
    CanvasHit hitAt(QPointF pixel) const override;
    void showEvent(QShowEvent* event) override;

private:
    /// What scales were computed from. Holding the lists keeps their addresses from being used again.
    struct ScaleSource {
        QList<Track> curves;
        QList<TrackId> shown;
        ValueView view = ValueView::Absolute;
    };

    struct Scaled {
        ValueScales scales;
        CurveExtents extents;
    };

    void followContext();
    bool hasKeyOutOfSight(const Clip& before) const;
    /// Computed by the first thread that waits for it, which for a heavy picture is the one that paints.
    const std::shared_future<Scaled>& scaled() const;
    const ValueScales& scales() const { return scaled().get().scales; }

    QList<TrackId> m_fittedTracks;
    ValueView m_fittedView = ValueView::Absolute;
    mutable std::shared_future<Scaled> m_scaled;
    mutable ScaleSource m_scaleSource;
    std::shared_ptr<CurveLayer> m_layer =
        std::make_shared<CurveLayer>(); ///< Only paintings touch it, one at a time.
};

} // namespace keyloom
