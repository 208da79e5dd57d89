#include "core/document/models/part_model.h"

#include "core/scene/structure.h"
#include "core/xplane/derived_drags.h"

namespace keyloom {
namespace {

const QStringList& columnKeys() {
    static const QStringList keys{"",   "movedBy", "kind",    "control",    "command", "from",
                                  "to", "cursor",  "tooltip", "lightLevel", "hide",    ""};
    return keys;
}

std::vector<bool> movingNodes(const Scene& scene) {
    QList<NodeId> moved;
    for (const Clip& clip : scene.clips) {
        for (const Track& track : clip.nodeTracks()) {
            if (!track.curve->isConstant())
                moved.append(track.id.object);
        }
    }
    return markSubtrees(scene.nodes, moved);
}

} // namespace

PartModel::PartModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & (Change::Nodes | Change::Appearance | Change::Bindings | Change::Tracks | Change::Clips))
            follow();
    });
    // A drag changes curves at every step, and only its end matters here.
    connect(&document.history(), &QUndoStack::indexChanged, this, &PartModel::follow);
    follow();
}

const PartProperty* PartModel::propertyAt(int column) {
    const QString key = columnKeys().value(column);
    return key.isEmpty() ? nullptr : &partProperty(key);
}

int PartModel::columnOf(const QString& key) {
    return int(columnKeys().indexOf(key));
}

void PartModel::setSearch(const QString& words) {
    m_search = words.trimmed();
    follow();
}

void PartModel::setListsAll(bool listsAll) {
    m_listsAll = listsAll;
    follow();
}

void PartModel::follow() {
    const Scene& scene = m_document.scene();
    const std::vector<bool> moving = scene.parts.isEmpty() ? std::vector<bool>() : movingNodes(scene);
    const auto isInteractive = [&](const Part& part) {
        return moving[scene.nodes.indexOf(part.node)] || !part.manipulator.kind.isEmpty();
    };
    const bool listsAll = m_listsAll || std::ranges::none_of(scene.parts, isInteractive);
    QList<int> parts;
    for (int index = 0; index < scene.parts.size(); ++index) {
        const Part& part = scene.parts[index];
        const bool matches =
            m_search.isEmpty() ||
            (scene.nodes[part.node].name + ' ' + part.manipulator.values.join(' ') + ' ' + part.manipulator.tooltip)
                .contains(m_search, Qt::CaseInsensitive);
        if (part.mesh->primitive == Primitive::Triangles && !part.isSprite && matches &&
            (listsAll || isInteractive(part)))
            parts.append(index);
    }
    const bool resets = parts != m_parts;
    if (resets)
        beginResetModel();
    m_scene = scene;
    m_parts = parts;
    m_manipulators.clear();
    if (resets)
        endResetModel();
    else if (!parts.isEmpty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int PartModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(columnKeys().size());
}

QVariant PartModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const PartProperty* shown = propertyAt(section);
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && shown && !shown->help.isEmpty())
        return shown->help;
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return shown ? shown->label : (section == 0 ? tr("Part") : tr("Remark"));
}

const Result<Manipulator>& PartModel::manipulatorAt(int row) const {
    const Part& part = m_scene.parts[m_parts[row]];
    if (!m_manipulators.contains(row))
        m_manipulators.insert(row, part.manipulator.followsMotion ? derivedIn(m_scene, part) : part.manipulator);
    return m_manipulators[row];
}

QVariant PartModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    Part part = m_scene.parts[m_parts[index.row()]];
    if (index.column() == 0)
        return m_scene.nodes[part.node].name;
    const Result<Manipulator>& manipulator = manipulatorAt(index.row());
    const PartProperty* shown = propertyAt(index.column());
    if (!shown && !manipulator)
        return tr("Cannot follow the motion: %1").arg(manipulator.error().message);
    if (!shown)
        return part.manipulator.followsMotion ? tr("Follows the motion") : QString();
    part.manipulator = manipulator.value_or(part.manipulator);
    const QString value = shown->read(m_scene, part).value_or(QString());
    return role == Qt::DisplayRole && !value.isEmpty() ? shown->labelOf(value) : value;
}

QList<int> PartModel::partsAt(const QList<int>& rows) const {
    QList<int> parts;
    for (const int row : rows)
        parts.append(m_parts.at(row));
    return parts;
}

bool PartModel::setRows(const QList<int>& rows, int column, const QString& value) {
    const PartProperty* changed = propertyAt(column);
    return changed && m_document.run("setPartProperty",
                                     {{"parts", partsAt(rows)}, {"property", changed->key}, {"value", value}},
                                     {tr("Set %1").arg(changed->label)});
}

void PartModel::fillDown(const QMap<int, QList<int>>& rowsByColumn, Fill fill) {
    QList<PartFill> fills;
    // From the left, so that a manipulator's kind is there before its fields.
    for (auto column = rowsByColumn.begin(); column != rowsByColumn.end(); ++column) {
        const QModelIndex top = index(column->front(), column.key());
        const PartProperty* filled = propertyAt(column.key());
        if (!(flags(top) & Qt::ItemIsEditable) ||
            isDerived(m_scene.parts.at(m_parts.at(top.row())).manipulator, filled->key))
            continue;
        // Across a whole row, names count up and ranges stay.
        const bool counts = filled->type != PartProperty::Type::Choice &&
                            (rowsByColumn.size() == 1 || filled->type != PartProperty::Type::Number);
        const QString value = data(top, Qt::EditRole).toString();
        if (rowsByColumn.size() == 1 || !value.isEmpty())
            fills.append({partsAt(*column), filled->key, value, counts ? fill : Fill::Copy});
    }
    m_document.run("fillParts", {{"fills", Opaque{fills}}});
}

bool PartModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return index.isValid() && role == Qt::EditRole && setRows({index.row()}, index.column(), value.toString());
}

Qt::ItemFlags PartModel::flags(const QModelIndex& index) const {
    const PartProperty* shown = index.isValid() ? propertyAt(index.column()) : nullptr;
    // Any part can be given motion, and finding what moves it now takes a look at every clip.
    return QAbstractTableModel::flags(index).setFlag(
        Qt::ItemIsEditable, shown && (shown->group == PartProperty::Group::Motion ||
                                      shown->read(m_scene, m_scene.parts[m_parts[index.row()]])));
}

} // namespace keyloom
