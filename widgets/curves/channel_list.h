#pragma once

#include "core/document/track_model.h"

#include <QTreeView>

namespace keyloom {

/// The channels of the selected nodes. Selecting some shows only those; selecting none shows all.
class ChannelList final : public QTreeView {
    Q_OBJECT

public:
    explicit ChannelList(Document& document, QWidget* parent = nullptr);

    QList<TrackId> shownTracks() const;
    QSize sizeHint() const override { return {200, 200}; }

Q_SIGNALS:
    void shownTracksChanged();

private:
    TrackModel m_model;
};

} // namespace keyloom
