#pragma once

#include "widgets/curves/channel_list.h"
#include "widgets/curves/key_canvas.h"
#include "widgets/curves/sheet_painter.h"

namespace keyloom {

/// The dope sheet: the keys of each row of a channel list, level with it. Its value axis counts pixels down the
/// list.
class DopeSheet final : public KeyCanvas {
    Q_OBJECT

public:
    /// The list's rows must start level with the bottom of the ruler.
    DopeSheet(EditorContext& context, ChannelList& list, QWidget* parent = nullptr);

    QPointF pixelOf(const QModelIndex& row, double input) const;

    QList<TrackId> tracks() const override { return context().model().visibleTracks(); }
    PickedKeys pick(const PixelRegion& region) const override;
    bool hasValues() const override { return false; }

protected:
    std::function<bool(QImage&)> keyPainter() const override;
    CanvasHit hitAt(QPointF pixel) const override;
    GraphView accepted(const GraphView& view) override;

private:
    Axis listAxis() const;
    std::vector<SheetRow> rowsBetween(double top, double bottom) const;

    ChannelList& m_list;
};

} // namespace keyloom
