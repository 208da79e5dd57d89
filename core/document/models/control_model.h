#pragma once

#include "core/document/document.h"
#include "core/scene/controls.h"

#include <QAbstractListModel>

namespace keyloom {

/// The scene's controls by name, narrowed by a search and by the selection. The edit role is the control's value.
class ControlModel final : public QAbstractListModel {
    Q_OBJECT

public:
    explicit ControlModel(Document& document, QObject* parent = nullptr);

    const Control& controlAt(const QModelIndex& index) const { return m_shown[index.row()]; }
    int totalCount() const { return int(m_all.size()); }

    /// Shows the controls whose names contain every word.
    void setSearch(const QString& words);
    /// While nodes are selected, shows only the controls that move, hide or show them.
    void setFollowsSelection(bool follows);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_shown.size());
    }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void follow(Changes changes);
    void narrow();

    Document& m_document;
    QList<Control> m_all;
    QList<Control> m_shown;
    QStringList m_search;
    bool m_followsSelection = true;
};

} // namespace keyloom
