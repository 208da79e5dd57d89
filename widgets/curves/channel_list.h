#pragma once

#include "widgets/curves/editor_context.h"

#include <QTreeView>

namespace keyloom {

/// The channels of the selected nodes, each with switches to pin, solo, mute, lock and hide it. Selecting rows
/// shows only their curves; selecting none shows all.
class ChannelList final : public QTreeView {
    Q_OBJECT

public:
    /// Where more than `mostOpen` nodes are listed, they start closed.
    ChannelList(EditorContext& context, int mostOpen, QWidget* parent = nullptr);

    /// Where one of a row's switches is, in the viewport.
    QRect switchRect(const QModelIndex& row, TrackModel::Role flag) const;
    QSize sizeHint() const override { return {236, 200}; }

protected:
    bool viewportEvent(QEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<TrackModel::Role> switchAt(QPoint position) const;
    void openNodes();

    EditorContext& m_context;
    int m_mostOpen;
    QMap<NodeId, bool> m_opened; ///< What the user chose.
    QPersistentModelIndex m_hovered;
    bool m_isOnSwitch = false; ///< Where the button that is held went down.
};

} // namespace keyloom
