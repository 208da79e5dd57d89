#include "core/document/models/node_model.h"

#include "core/pose/skeleton.h"

#include <QCoreApplication>
#include <QMimeData>

namespace keyloom {

NodeModel::NodeModel(Document& document, Scope scope, QObject* parent)
    : QAbstractItemModel(parent), m_document(document), m_scope(scope) {
    rebuild();
    connect(&document, &Document::changed, this, &NodeModel::follow);
}

void NodeModel::follow(Changes changes) {
    if (changes & Change::Structure) {
        beginResetModel();
        rebuild();
        endResetModel();
    } else if (changes & (Change::Nodes | Change::Tracks | Change::Appearance)) {
        const NodeTree oldNodes = m_nodes;
        const std::vector<Entry> oldEntries = std::move(m_entries);
        rebuild();
        QModelIndexList changed;
        constexpr qsizetype mostSingleRows = 2;
        for (int node = 0; node < m_nodes.size() && changed.size() <= mostSingleRows; ++node) {
            if (m_entries[node].row >= 0 && (oldNodes.at(node).name != m_nodes.at(node).name ||
                                             oldEntries[node].isAnimated != m_entries[node].isAnimated ||
                                             oldEntries[node].kind != m_entries[node].kind))
                changed.append(indexOf(m_nodes.at(node).id));
        }
        // A view that fits its column to the names measures them all again for each row that it hears of.
        if (changed.size() > mostSingleRows) {
            Q_EMIT manyRowsChanged();
            return;
        }
        for (const QModelIndex& row : std::as_const(changed))
            Q_EMIT dataChanged(row, row);
    }
}

void NodeModel::rebuild() {
    const Scene& scene = m_document.scene();
    m_nodes = scene.nodes;
    m_entries.assign(m_nodes.size(), {});
    m_roots.clear();
    for (const SceneCamera& camera : scene.cameras)
        m_entries[m_nodes.indexOf(camera.node)].kind = Kind::Camera;
    for (const Light& light : scene.lights)
        m_entries[m_nodes.indexOf(light.node)].kind = Kind::Light;
    for (const Part& part : scene.parts)
        m_entries[m_nodes.indexOf(part.node)].kind = Kind::Mesh;
    for (const Clip& clip : scene.clips) {
        if (!clip.isTimed() || &clip == &m_document.state().activeClip()) {
            for (const Track& track : clip.nodeTracks())
                m_entries[m_nodes.indexOf(track.id.object)].isAnimated = true;
        }
    }

    for (int node = 0; node < m_nodes.size(); ++node) {
        Entry& entry = m_entries[node];
        const int parent = m_nodes.parentIndex(node);
        entry.parent = parent < 0 || m_entries[parent].row >= 0 ? parent : m_entries[parent].parent;
        if (m_nodes.at(node).sprite)
            entry.kind = Kind::Sprite;
        entry.isAnimated = entry.isAnimated || !m_nodes.at(node).visibility.isEmpty();
        if (isJoint(scene, m_nodes.at(node)))
            entry.kind = Kind::Bone;
        else if (m_scope == Scope::Bones)
            continue;
        std::vector<int>& siblings = entry.parent < 0 ? m_roots : m_entries[entry.parent].children;
        entry.row = int(siblings.size());
        siblings.push_back(node);
    }
}

const std::vector<int>& NodeModel::childrenOf(const QModelIndex& parent) const {
    return parent.isValid() ? m_entries[parent.internalId()].children : m_roots;
}

NodeId NodeModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? m_nodes.at(int(index.internalId())).id : NodeId::None;
}

QModelIndex NodeModel::indexOf(NodeId node) const {
    const int position = m_nodes.indexOf(node);
    return position < 0 || m_entries[position].row < 0
               ? QModelIndex()
               : createIndex(m_entries[position].row, 0, quintptr(position));
}

QModelIndex NodeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(childrenOf(parent)[row]))
                                         : QModelIndex();
}

QModelIndex NodeModel::parent(const QModelIndex& index) const {
    const int above = index.isValid() ? m_entries[index.internalId()].parent : -1;
    return above < 0 ? QModelIndex() : indexOf(m_nodes.at(above).id);
}

int NodeModel::rowCount(const QModelIndex& parent) const {
    return int(childrenOf(parent).size());
}

QVariant NodeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Entry& entry = m_entries[index.internalId()];
    const QString& name = m_nodes.at(int(index.internalId())).name;
    switch (role) {
    case Qt::DisplayRole: return name.isEmpty() ? tr("(unnamed)") : name;
    case Qt::EditRole: return name;
    case KindRole: return int(entry.kind);
    case AnimatedRole: return entry.isAnimated;
    default: return {};
    }
}

bool NodeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString name = value.toString().trimmed();
    return index.isValid() && role == Qt::EditRole && !name.isEmpty() &&
           m_document.run("renameNode", {{"node", nodeAt(index)}, {"name", name}});
}

Qt::ItemFlags NodeModel::flags(const QModelIndex& index) const {
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled |
                                 Qt::ItemIsDropEnabled
                           : Qt::ItemIsDropEnabled;
}

/// Ids mean nothing in another window, which therefore has another type.
QStringList NodeModel::mimeTypes() const {
    return {QString("application/x-keyloom-nodes-%1-%2")
                .arg(QCoreApplication::applicationPid())
                .arg(quintptr(&m_document))};
}

QMimeData* NodeModel::mimeData(const QModelIndexList& indexes) const {
    QByteArrayList ids;
    for (const QModelIndex& index : indexes)
        ids.append(QByteArray::number(quint32(nodeAt(index))));
    auto* data = new QMimeData;
    data->setData(mimeTypes().constFirst(), ids.join(' '));
    return data;
}

bool NodeModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row, int /*column*/,
                             const QModelIndex& parent) {
    QList<NodeId> nodes;
    for (const QByteArray& word : data->data(mimeTypes().constFirst()).split(' ')) {
        if (const auto id = NodeId(word.toUInt()); m_nodes.contains(id))
            nodes.append(id);
    }
    // After the drop, since the view is still using rows that the edit will replace.
    const Arguments arguments{
        {"nodes", nodes}, {"parent", nodeAt(parent)}, {"before", nodeAt(index(row, 0, parent))}};
    QMetaObject::invokeMethod(
        this, [this, arguments] { m_document.run("reparentNodes", arguments); }, Qt::QueuedConnection);
    return !nodes.isEmpty();
}

} // namespace keyloom
