#include "core/document/models/clip_model.h"

#include "core/base/number_text.h"

namespace keyloom {

ClipModel::ClipModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_clips(document.scene().clips) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::Clips)
            follow();
    });
}

void ClipModel::follow() {
    const bool isSameSize = m_clips.size() == m_document.scene().clips.size();
    if (!isSameSize)
        beginResetModel();
    m_clips = m_document.scene().clips;
    if (!isSameSize)
        endResetModel();
    else if (!m_clips.isEmpty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

QVariant ClipModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Clip"), tr("Range"), tr("Loop")}.value(section);
}

QVariant ClipModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Clip& clip = m_clips[index.row()];
    if (index.column() == Name && (role == Qt::DisplayRole || role == Qt::EditRole))
        return clip.name;
    if (index.column() == Span && role == Qt::DisplayRole)
        return tr("%1 to %2").arg(shortText(clip.range.first, 2), shortText(clip.range.last, 2));
    if (index.column() == Loops && role == Qt::CheckStateRole && clip.isTimed())
        return clip.wraps ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::ToolTipRole)
        return {};
    if (!clip.isTimed())
        return tr("Driven by a control");
    return index.column() == Loops
               ? tr("In a loop, the first frame follows the last, and each curve runs round from its last key to "
                    "its first.")
               : tr("%1 s at %2 fps").arg(shortText(clip.range.length() / clip.fps, 2), shortText(clip.fps, 2));
}

bool ClipModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const ClipIndex clip{index.row()};
    if (index.column() == Name && role == Qt::EditRole)
        return m_document.run("renameClip", {{"clip", clip}, {"name", value.toString().trimmed()}});
    return index.column() == Loops && role == Qt::CheckStateRole &&
           m_document.run("loopClip", {{"clip", clip}, {"on", value.toInt() == Qt::Checked}});
}

Qt::ItemFlags ClipModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags all = QAbstractTableModel::flags(index);
    all.setFlag(Qt::ItemIsEditable, index.column() == Name);
    all.setFlag(Qt::ItemIsUserCheckable, index.column() == Loops && m_clips[index.row()].isTimed());
    return all;
}

} // namespace keyloom
