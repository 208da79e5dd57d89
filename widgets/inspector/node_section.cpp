#include "widgets/inspector/node_section.h"

#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/document/key_commands.h"
#include "core/document/node_commands.h"
#include "widgets/common/labels.h"
#include "widgets/common/number_field.h"
#include "widgets/common/theme.h"

namespace keyloom {

NodeSection::NodeSection(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_kind(plainLabel({}, "heading")),
      m_name(new QLineEdit),
      m_world(plainLabel({}, "dim")),
      m_keyIcons{theme::icon("key"), theme::icon("key-animated"), theme::icon("key-set")} {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    grid->addWidget(m_kind, 0, 0, 1, 2);
    grid->addWidget(m_name, 1, 0, 1, 2);
    addProperty(grid, Property::Location, tr("Location"));
    addProperty(grid, Property::Rotation, {});
    addProperty(grid, Property::Scale, tr("Scale"));
    grid->addWidget(m_world, grid->rowCount(), 0, 1, 2);
    m_world->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_name->setAccessibleName(tr("Name"));
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (m_name->isModified() && node() != NodeId::None && !m_name->text().trimmed().isEmpty())
            m_document.edit(tr("Rename"), renameNode(m_document.state(), node(), m_name->text().trimmed()));
        showNode();
        m_name->clearFocus();
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & (Change::Selection | Change::Nodes))
            showNode();
        showValues();
    });
    showNode();
}

void NodeSection::addProperty(QGridLayout* grid, Property property, const QString& title) {
    QLabel* label = plainLabel(title, "dim");
    label->setContentsMargins(0, 4, 0, 0);
    if (property == Property::Rotation)
        m_rotationForm = label;
    auto* fields = new QHBoxLayout;
    for (const Channel channel : channelsOf(RotationForm::Quaternion)) {
        if (propertyOf(channel) != property)
            continue;
        auto* field = m_fields[std::size_t(channel)] = new NumberField({});
        field->setObjectName(channelName(channel, RotationForm::Quaternion));
        fields->addWidget(field);
        connect(field, &NumberField::committed, this, [this, channel](double shown) {
            const TrackId id{node(), channel};
            if (id.node != NodeId::None)
                m_document.edit(tr("Set Value"),
                                setChannel(m_document.state(), id, shown / m_document.state().displayFactorOf(id),
                                           values(), m_document.keyingInput()));
        });
    }
    auto* button = m_keyButtons[std::size_t(property)] = new QToolButton;
    button->setToolTip(tr("Key these values at the playhead"));
    button->setAccessibleName(button->toolTip());
    button->setStyleSheet("padding: 1px");
    connect(button, &QToolButton::clicked, this, [this, property] { keyProperty(property); });

    const int row = grid->rowCount();
    grid->addWidget(label, row, 0, 1, 2);
    grid->addLayout(fields, row + 1, 0);
    grid->addWidget(button, row + 1, 1);
}

Transform NodeSection::values() const {
    return m_document.rig().channels(m_document.scene().nodes.indexOf(node()), m_document.moment());
}

void NodeSection::keyProperty(Property property) {
    QList<Channel> channels;
    for (const Channel channel : channelsOf(m_document.scene().nodes[node()].rotationForm)) {
        if (propertyOf(channel) == property)
            channels.append(channel);
    }
    m_document.edit(tr("Insert Keys"),
                    keyChannels(m_document.state(), node(), channels, values(), m_document.keyingInput()));
}

void NodeSection::showNode() {
    setVisible(node() != NodeId::None);
    if (node() == NodeId::None)
        return;
    const Node& shown = m_document.scene().nodes[node()];
    m_kind->setText(shown.isBone ? tr("Bone") : tr("Object"));
    m_name->setText(shown.name);
    m_rotationForm->setText(tr("Rotation (%1)").arg(rotationFormLabel(shown.rotationForm)));
    m_fields[std::size_t(Channel::RotationW)]->setVisible(!isEuler(shown.rotationForm));
    for (const Channel channel : channelsOf(shown.rotationForm)) {
        m_fields[std::size_t(channel)]->setToolTip(channelLabel(channel, shown.rotationForm));
        m_fields[std::size_t(channel)]->setAccessibleName(channelLabel(channel, shown.rotationForm));
    }
}

void NodeSection::showValues() {
    if (node() == NodeId::None)
        return;
    using Mark = NumberField::Mark;
    const EditState& state = m_document.state();
    const Transform transform = values();
    std::array<Mark, 3> marks{};
    for (const Channel channel : channelsOf(state.scene.nodes[node()].rotationForm)) {
        const Curve* curve = state.curve({node(), channel});
        const Mark mark =
            !curve ? Mark::Plain : (keyNear(*curve, m_document.playhead()) ? Mark::Keyed : Mark::Animated);
        m_fields[std::size_t(channel)]->setValue(transform[channel] * state.displayFactorOf({node(), channel}),
                                                 mark);
        Mark& ofProperty = marks[std::size_t(propertyOf(channel))];
        ofProperty = std::max(ofProperty, mark);
    }
    for (std::size_t property = 0; property < marks.size(); ++property)
        m_keyButtons[property]->setIcon(m_keyIcons[std::size_t(marks[property])]);
    const Vec3 world = originOf(m_document.pose().world[state.scene.nodes.indexOf(node())]);
    m_world->setText(
        tr("In the world: %1, %2, %3 m").arg(shortText(world.x), shortText(world.y), shortText(world.z)));
}

} // namespace keyloom
