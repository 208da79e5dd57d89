#include "widgets/inspector/sprite_section.h"

#include "core/sprites/sprite_commands.h"
#include "widgets/style/labels.h"

#include <QGridLayout>

namespace keyloom {

SpriteSection::SpriteSection(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_picture(plainLabel({}, "heading")),
      m_visible(new QCheckBox(tr("Shown"))),
      m_tint(new ColourButton(tr("Tint"))) {
    using enum Channel;
    const auto part = [](const char* name, const QString& label, Vec2 Sprite::*member, int axis) {
        return Number{name, label, [=](const Sprite& each) { return (each.*member)[axis]; },
                      [=](Sprite& each, double value) { (each.*member)[axis] = value; }};
    };
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->addWidget(m_picture, 0, 0, 1, 2);
    grid->addWidget(numbers(tr("Size"), {part("sprite.width", tr("Width"), &Sprite::size, 0),
                                         part("sprite.height", tr("Height"), &Sprite::size, 1)}),
                    1, 0);
    grid->addWidget(
        numbers(tr("Pivot, 0 to 1"), {part("sprite.pivotX", tr("Pivot from the left"), &Sprite::pivot, 0),
                                      part("sprite.pivotY", tr("Pivot from the top"), &Sprite::pivot, 1)}),
        1, 1);
    m_source = numbers(tr("Source: left, top, right, bottom"),
                       {part("sprite.left", tr("Left of the source"), &Sprite::sourceMin, 0),
                        part("sprite.top", tr("Top of the source"), &Sprite::sourceMin, 1),
                        part("sprite.right", tr("Right of the source"), &Sprite::sourceMax, 0),
                        part("sprite.bottom", tr("Bottom of the source"), &Sprite::sourceMax, 1)});
    grid->addWidget(m_source, 2, 0, 1, 2);

    auto* sort = new ChannelRow(document, tr("Sort"), {Sort});
    sort->setToolTip(
        tr("Higher is in front. As in Keyframe Studio, sort keys are saved but do not change the order."));
    grid->addWidget(sort, 3, 0);
    auto* visibility = new ChannelRow(document, tr("Visibility"), {Visible}, false);
    visibility->addWidget(m_visible);
    grid->addWidget(visibility, 3, 1);
    auto* tint =
        new ChannelRow(document, tr("Tint: red, green, blue, opacity"), {TintRed, TintGreen, TintBlue, TintAlpha});
    tint->addWidget(m_tint);
    grid->addWidget(tint, 4, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    m_visible->setObjectName("sprite.visible");
    connect(m_visible, &QCheckBox::clicked, this, [this](bool isShown) {
        typeChannels(m_document, {{Visible, isShown ? 1 : 0}});
        showSprite();
    });
    connect(m_tint, &ColourButton::chosen, this, [this](const Vec3& colour) {
        typeChannels(m_document, {{TintRed, colour.r}, {TintGreen, colour.g}, {TintBlue, colour.b}});
    });
    connect(&document, &Document::changed, this, &SpriteSection::showSprite);
    showSprite();
}

const Sprite* SpriteSection::sprite() const {
    const NodeId node = activeNodeOf(m_document);
    return node == NodeId::None || !m_document.scene().nodes[node].sprite ? nullptr
                                                                          : &*m_document.scene().nodes[node].sprite;
}

QWidget* SpriteSection::numbers(const QString& title, const QList<Number>& numbers) {
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setSpacing(3);
    grid->addWidget(plainLabel(title, "dim"), 0, 0, 1, int(numbers.size()));
    int column = 0;
    for (const Number& number : numbers) {
        auto* field = new NumberField(number.label);
        field->setObjectName(number.name);
        field->setToolTip(number.label);
        grid->addWidget(field, 1, column++);
        m_numbers.emplace_back(field, number);
        connect(field, &NumberField::committed, this, [this, set = number.set](double value) {
            if (!sprite())
                return;
            Sprite changed = *sprite();
            set(changed, std::clamp(value, -1e6, 1e6));
            m_document.edit(tr("Change Sprite"), setSprite(m_document.state(), activeNodeOf(m_document), changed));
        });
    }
    return row;
}

void SpriteSection::showSprite() {
    const Sprite* shown = sprite();
    setVisible(shown != nullptr);
    if (!shown)
        return;
    const QString name = nameOf(m_document.scene(), pictureOf(*shown));
    m_picture->setText(shown->image < 0 ? tr("No picture")
                                        : (shown->atlas < 0 ? tr("Image: %1") : tr("Frame: %1")).arg(name));
    m_source->setEnabled(shown->atlas < 0);
    for (const auto& [field, number] : std::as_const(m_numbers))
        field->setValue(number.get(*shown));
    const NodeId node = activeNodeOf(m_document);
    m_visible->setChecked(shown->isVisible &&
                          m_document.rig().value({node, Channel::Visible}, m_document.moment()) >= 0.5);
    m_tint->setColour(m_document.pose().tints[m_document.scene().nodes.indexOf(node)]);
}

} // namespace keyloom
