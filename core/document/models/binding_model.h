#pragma once

#include "core/document/document.h"

#include <QAbstractTableModel>

namespace keyloom {

/// The scene's bindings as a table of text. Each accepted edit is an undo step.
class BindingModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        ControlColumn,
        From,
        To,
        ClipColumn,
        NodeColumn,
        FirstFrame,
        LastFrame,
        EndsColumn,
        ColumnCount
    };
    /// For a column with a fixed set of values: their labels. Its edit role is then a position among them.
    enum Role : std::uint16_t { ChoicesRole = Qt::UserRole };

    explicit BindingModel(Document& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_scene.bindings.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    /// Says why an edit changed nothing.
    void rejected(const QString& reason);

private:
    QStringList choices(int column) const;
    QVariant valueOf(const Binding& binding, int column) const;
    Range framesOf(const Binding& binding) const;

    Document& m_document;
    Scene m_scene; ///< A copy, so that the old rows still answer while views hear of a change.
};

} // namespace keyloom
