#include "core/document/models/control_model.h"

#include <QSet>

namespace keyloom {

ControlModel::ControlModel(Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {
    connect(&document, &Document::changed, this, &ControlModel::follow);
    follow(~Changes());
}

void ControlModel::follow(Changes changes) {
    const bool mayHaveOthers = bool(changes & (Change::Nodes | Change::Clips | Change::Curves | Change::Bindings));
    if (mayHaveOthers)
        m_all = controlsOf(m_document.scene());
    if (mayHaveOthers || (changes & Change::Selection))
        narrow();
    if (!m_shown.isEmpty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

void ControlModel::setSearch(const QString& words) {
    m_search = words.split(' ', Qt::SkipEmptyParts);
    narrow();
}

void ControlModel::setFollowsSelection(bool follows) {
    m_followsSelection = follows;
    narrow();
}

void ControlModel::narrow() {
    const QList<NodeId> nodes = m_followsSelection ? m_document.state().nodes : QList<NodeId>();
    const QSet<QString> affecting = controlsAffectingAny(m_document.scene(), nodes);
    QList<Control> shown = m_all;
    shown.removeIf([&](const Control& control) {
        const auto isInName = [&](const QString& word) { return control.name.contains(word, Qt::CaseInsensitive); };
        return !std::all_of(m_search.cbegin(), m_search.cend(), isInName) ||
               (!nodes.isEmpty() && !affecting.contains(control.name));
    });
    const bool hasSameRows = std::equal(shown.cbegin(), shown.cend(), m_shown.cbegin(), m_shown.cend(),
                                        [](const Control& a, const Control& b) { return a.name == b.name; });
    if (!hasSameRows)
        beginResetModel();
    m_shown = shown;
    if (!hasSameRows)
        endResetModel();
}

QVariant ControlModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::DisplayRole)
        return controlAt(index).name;
    return index.isValid() && role == Qt::EditRole ? m_document.moment().controls.value(controlAt(index).name)
                                                   : QVariant();
}

bool ControlModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole || !std::isfinite(value.toFloat()))
        return false;
    m_document.setControl(controlAt(index).name, value.toDouble());
    return true;
}

Qt::ItemFlags ControlModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

} // namespace keyloom
