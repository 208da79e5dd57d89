#include "widgets/inspector/node_section.h"

#include "core/base/number_text.h"
#include "core/edit/posing/posing.h"
#include "core/pose/skeleton.h"
#include "core/scene/properties.h"
#include "widgets/actions/follow.h"
#include "widgets/fields/layout_boundary.h"
#include "widgets/style/labels.h"

namespace keyloom {
namespace {

constexpr int mostWeightRows = 128;

} // namespace

NodeSection::NodeSection(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_layout(new QVBoxLayout(this)),
      m_kind(plainLabel({}, "heading")),
      m_name(new QLineEdit),
      m_world(plainLabel({}, "dim")),
      m_layers(plainLabel({}, "dim")) {
    using enum Channel;
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(3);
    m_layout->addWidget(m_kind);
    m_layout->addWidget(m_name);
    m_layout->addWidget(new ChannelRow(document, tr("Location"), {LocationX, LocationY, LocationZ}));
    m_layout->addWidget(m_rotation = new ChannelRow(document, {}, {RotationW, RotationX, RotationY, RotationZ}));
    m_layout->addWidget(m_quaternion);
    m_quaternion->setObjectName("showQuaternion");
    m_quaternion->setToolTip(
        tr("This rotation is stored as a quaternion. Make Euler Curves, under Tools, gives it curves in degrees."));
    connect(m_quaternion, &QCheckBox::toggled, this, [this](bool shows) {
        m_rotation->setShowsQuaternion(shows);
        showNode();
    });
    m_layout->addWidget(new ChannelRow(document, tr("Scale"), {ScaleX, ScaleY, ScaleZ}));
    m_world->setObjectName("nodePlace");
    m_world->setWordWrap(true);
    m_layout->addWidget(new LayoutBoundary(m_world));
    m_kind->setWordWrap(true);

    m_layout->addWidget(m_layers);
    m_layers->setObjectName("nodeLayers");
    m_layers->setWordWrap(true);
    m_layers->hide();
    m_name->setObjectName("nodeName");
    m_name->setAccessibleName(tr("Name"));
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        const NodeId node = activeNodeOf(m_document);
        if (m_name->isModified() && node != NodeId::None && !m_name->text().trimmed().isEmpty())
            m_document.run("renameNode", {{"node", node}, {"name", m_name->text().trimmed()}});
        showNode();
        m_name->clearFocus();
    });
    followWhileShown(this, document, [this](Changes changes) {
        if (changes & (Change::Selection | Change::Nodes))
            showNode();
        showPlace();
        showLayers();
    });
    showNode();
}

void NodeSection::showNode() {
    const NodeId id = activeNodeOf(m_document);
    setVisible(id != NodeId::None);
    if (id == NodeId::None)
        return;
    const Scene& scene = m_document.scene();
    const Node& node = scene.nodes[id];
    const QString kind = node.sprite ? tr("Sprite") : (isJoint(scene, node) ? tr("Bone") : tr("Object"));
    const qsizetype count = m_document.state().nodes.size();
    m_kind->setText(count > 1 ? tr("%1, the last of %2 selected").arg(kind).arg(count) : kind);
    m_name->setText(node.name);
    const bool isQuaternion = node.rotationForm >= RotationForm::Quaternion;
    m_quaternion->setVisible(isQuaternion);
    if (isQuaternion && !m_quaternion->isChecked())
        m_rotation->setTitle(tr("Rotation (degrees, XYZ)"));
    else
        m_rotation->setTitle(scene.isFlat && node.rotationForm == RotationForm::AxisAngle
                                 ? tr("Rotation (degrees, counter-clockwise)")
                                 : tr("Rotation (%1)").arg(rotationFormLabel(node.rotationForm)));
    for (int morph = 0; morph < std::min(int(node.weights.size()), mostWeightRows); ++morph) {
        const Channel channel = channelOf(Property::Weight, morph);
        if (morph == m_weights.size())
            m_layout->addWidget(m_weights.emplace_back(new ChannelRow(m_document, {}, {channel})));
        m_weights[morph]->setTitle(channelLabel(scene, {id, channel}));
    }
}

void NodeSection::showLayers() {
    const std::array modes{tr("%1 adds %2%"), tr("%1 overrides %2%"), tr("%1 replaces, at %2%")};
    QStringList layers;
    for (const Layer& layer : layersOn(m_document.state().activeClip(), activeNodeOf(m_document))) {
        const double weight = m_document.rig().value({layer.id, Channel::LayerWeight}, m_document.moment());
        layers.append(modes.at(std::size_t(layer.mode)).arg(layer.name, shortText(100 * weight, 0)));
    }
    m_layers->setHidden(layers.isEmpty() || m_document.isAtRest());
    if (!layers.isEmpty())
        m_layers->setText(
            tr("Layers: %1. These values are the result. A key goes on the active layer, and gives what you see.")
                .arg(layers.join("; ")));
}

void NodeSection::showPlace() {
    const Scene& scene = m_document.scene();
    const int node = scene.nodes.indexOf(activeNodeOf(m_document));
    if (node < 0)
        return;
    const Vec3 place = originOf(m_document.shownPose().world[node]);
    const Vec3 pixels = transformPoint(glm::inverse(scene.toWorld), place);
    // In metres, but along the file's axes, as the gizmo and the fields above are.
    const Vec3 world = place * decompose(scene.toWorld).rotation;
    m_world->setText(
        scene.isFlat
            ? tr("In the scene: %1, %2 px").arg(shortText(pixels.x, 1), shortText(pixels.y, 1))
            : tr("In the world: %1, %2, %3 m").arg(shortText(world.x), shortText(world.y), shortText(world.z)));
}

} // namespace keyloom
