#include "widgets/fields/cell_delegate.h"

#include <QComboBox>
#include <QLineEdit>

namespace keyloom {

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    const CellEditor wanted = m_describe(index);
    if (wanted.choices.isEmpty()) {
        auto* field = new QLineEdit(parent);
        if (wanted.names && wanted.scene)
            completeNames(field, *wanted.names, *wanted.scene);
        return field;
    }
    auto* combo = new QComboBox(parent);
    for (const auto& [value, label] : wanted.choices)
        combo->addItem(label, value);
    combo->setMaxVisibleItems(24);
    connect(combo, &QComboBox::activated, combo, &QWidget::clearFocus);
    QMetaObject::invokeMethod(combo, &QComboBox::showPopup, Qt::QueuedConnection);
    return combo;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (auto* combo = qobject_cast<QComboBox*>(editor))
        combo->setCurrentIndex(combo->findData(index.data(Qt::EditRole).toString()));
    else
        QStyledItemDelegate::setEditorData(editor, index);
}

QString CellDelegate::valueIn(QWidget* editor) {
    const auto* combo = qobject_cast<QComboBox*>(editor);
    return combo ? combo->currentData().toString() : qobject_cast<QLineEdit*>(editor)->text();
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    if (valueIn(editor) != index.data(Qt::EditRole).toString())
        model->setData(index, valueIn(editor));
}

} // namespace keyloom
