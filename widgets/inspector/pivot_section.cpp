#include "widgets/inspector/pivot_section.h"

#include "core/base/tr.h"
#include "core/commands/registry.h"
#include "core/scene/properties.h"
#include "widgets/actions/follow.h"
#include "widgets/style/labels.h"

#include <QGridLayout>

namespace keyloom {
namespace {

/// As people read it, so a rotation is in degrees.
Vec3 shownGeometric(const Node& node, Property property) {
    if (property == Property::Rotation)
        return glm::degrees(Vec3(node.geometric.rotation));
    return property == Property::Location ? node.geometric.location : node.geometric.scale;
}

} // namespace

PivotSection::PivotSection(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_layout(new QVBoxLayout(this)),
      m_showsAll(new QCheckBox(tr("Show all"))),
      m_inheritMode(new QComboBox) {
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(3);
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(tr("Pivots and offsets"), "heading"), 1);
    heading->addWidget(m_showsAll, 0, Qt::AlignBottom);
    m_layout->addLayout(heading);
    m_showsAll->setObjectName("pivots.showAll");
    m_showsAll->setToolTip(tr("Also list those that this node does not use"));

    for (int first = 0; first < pivotChannelCount; first += 3)
        addPivotRow(Channel(int(Channel::FirstPivot) + first));
    addGeometricRow(Property::Location, "location", tr("Geometric Location"));
    addGeometricRow(Property::Rotation, "rotation", tr("Geometric Rotation"));
    addGeometricRow(Property::Scale, "scale", tr("Geometric Scale"));
    addInheritRow();

    connect(m_showsAll, &QCheckBox::toggled, this, [this] {
        m_node = NodeId::None;
        showNode();
    });
    followWhileShown(this, document, [this](Changes changes) {
        if (changes & Change::File)
            m_node = NodeId::None;
        if (changes & (Change::Selection | Change::Nodes | Change::Tracks | Change::Clips))
            showNode();
    });
    showNode();
}

/// A channel row shows and hides itself, so each row has a holder for this section to hide.
void PivotSection::addRow(QWidget* content, const std::function<bool(const Node&)>& isUsed) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(content);
    m_layout->addWidget(holder);
    m_rows.append({holder, isUsed});
}

void PivotSection::addPivotRow(Channel first) {
    const QList<Channel> channels{first, Channel(int(first) + 1), Channel(int(first) + 2)};
    addRow(new ChannelRow(m_document, Tr::tr(specOf(first).label), channels), [this, channels](const Node& node) {
        const std::span<const Track> tracks = m_document.state().activeClip().tracksOf(node.id);
        return std::ranges::any_of(channels, [&](Channel channel) { return restValue(node, channel) != 0; }) ||
               std::ranges::any_of(tracks, [&](const Track& track) { return channels.contains(track.id.channel); });
    });
}

void PivotSection::addGeometricRow(Property property, const char* parameter, const QString& title) {
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setSpacing(3);
    grid->addWidget(plainLabel(title, "dim"), 0, 0, 1, 3);
    row->setToolTip(tr("It applies to the node's meshes, and not to its children"));
    for (int axis = 0; axis < 3; ++axis) {
        const Channel channel = channelOf(property, axis);
        auto* field = m_geometric[channel] = new NumberField(title + ' ' + "XYZ"[axis]);
        field->setObjectName("geometric." + channelName(channel, RotationForm::EulerXYZ));
        grid->addWidget(field, 1, axis);
        connect(field, &NumberField::committed, this, [this, property, parameter, axis](double typed) {
            // The other two numbers may be out of date by the time that a waiting command runs.
            if (const NodeId node = activeNodeOf(m_document); node != NodeId::None && m_document.checkIdle()) {
                Vec3 values = shownGeometric(m_document.scene().nodes[node], property);
                values[axis] = typed;
                m_document.run("setGeometricTransform", {{"node", node}, {parameter, values}});
            }
            showNode();
        });
    }
    addRow(row,
           [property](const Node& node) { return shownGeometric(node, property) != shownGeometric({}, property); });
}

void PivotSection::addInheritRow() {
    const Parameter mode = findCommand("setInheritMode")->parameters({}).at(1);
    auto* row = new QWidget;
    auto* layout = new QVBoxLayout(row);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(plainLabel(mode.label, "dim"));
    layout->addWidget(m_inheritMode);
    m_inheritMode->addItems(mode.choiceLabels);
    m_inheritMode->setObjectName("inheritMode");
    m_inheritMode->setAccessibleName(mode.label);
    m_inheritMode->setFocusPolicy(Qt::TabFocus);
    m_inheritMode->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_inheritMode, &QComboBox::activated, this, [this](int chosen) {
        if (const NodeId node = activeNodeOf(m_document); node != NodeId::None)
            m_document.run("setInheritMode", {{"node", node}, {"mode", chosen}});
        showNode();
    });
    addRow(row, [](const Node& node) { return node.inheritMode != InheritMode::Full; });
}

void PivotSection::showNode() {
    const NodeId id = m_document.scene().isFlat ? NodeId::None : activeNodeOf(m_document);
    const bool isSameNode = std::exchange(m_node, id) == id;
    setVisible(id != NodeId::None);
    if (id == NodeId::None)
        return;
    const Node& node = m_document.scene().nodes[id];
    // A row that the user has just emptied stays under the pointer.
    for (const Row& row : std::as_const(m_rows))
        row.widget->setVisible(m_showsAll->isChecked() || row.isUsed(node) ||
                               (isSameNode && !row.widget->isHidden()));
    for (const auto& [channel, field] : m_geometric.asKeyValueRange())
        field->setValue(shownGeometric(node, propertyOf(channel))[componentOf(channel)]);
    m_inheritMode->setCurrentIndex(int(node.inheritMode));
}

} // namespace keyloom
