#pragma once

#include "core/document/document.h"

#include <QAbstractTableModel>

namespace keyloom {

/// The scene's clips as a table. The name and the loop flag can be edited, each as an undo step; an edit that is
/// refused is announced.
class ClipModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Span, Loops, ColumnCount };

    explicit ClipModel(Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_clips.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void follow();

    Document& m_document;
    QList<Clip> m_clips; ///< A copy, so that the old rows still answer while views hear of a change.
};

} // namespace keyloom
