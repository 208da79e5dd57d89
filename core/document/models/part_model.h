#pragma once

#include "core/document/document.h"
#include "core/xplane/part_properties.h"

#include <QAbstractTableModel>

namespace keyloom {

/// A row for each surface, with its name, the properties that set up a switch, and what is wrong with them. The
/// edit role is a property's own text. Each accepted edit is an undo step.
class PartModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit PartModel(Document& document, QObject* parent = nullptr);

    /// Null for the first column and the last.
    static const PartProperty* propertyAt(int column);
    static int columnOf(const QString& key);

    NodeId nodeAt(int row) const { return m_scene.parts[m_parts[row]].node; }

    void setSearch(const QString& words);
    /// Otherwise only the parts that move or can be clicked are listed, if there are any.
    void setListsAll(bool listsAll);
    /// Each of these two is one undo step.
    bool setRows(const QList<int>& rows, int column, const QString& value);
    /// In each column, the first of the rows gives its value to the others.
    void fillDown(const QMap<int, QList<int>>& rowsByColumn, Fill fill);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_parts.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void follow();
    QList<int> partsAt(const QList<int>& rows) const;
    const Result<Manipulator>& manipulatorAt(int row) const;

    Document& m_document;
    Scene m_scene; ///< A copy, so that the old rows still answer while views hear of a change.
    QList<int> m_parts;
    QString m_search;
    bool m_listsAll = false;
    mutable QHash<int, Result<Manipulator>> m_manipulators; ///< Of the rows that have been looked at.
};

} // namespace keyloom
