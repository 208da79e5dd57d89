#pragma once

#include "core/document/models/control_model.h"
#include "core/document/playback.h"

#include <QListView>

namespace keyloom {

/// A row for each control: its name, a sweep button, a slider and a value to type. Rows are painted, not made of
/// widgets, so thousands cost no more than those in view.
class ControlList final : public QListView {
    Q_OBJECT

public:
    struct RowLayout {
        explicit RowLayout(const QRect& row);
        QRect name;
        QRect button;
        QRect slider;
        QRect value;
    };

    ControlList(Document& document, ControlModel& model, Playback& playback, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;

private:
    void toggleSweep(const QModelIndex& row);
    void slideTo(int x);

    Document& m_document;
    ControlModel& m_model;
    Playback& m_playback;
    QPersistentModelIndex m_sliding;
};

} // namespace keyloom
