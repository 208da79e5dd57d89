#include "widgets/inspector/light_section.h"

#include "widgets/actions/follow.h"
#include "widgets/fields/hiding_form.h"
#include "widgets/style/labels.h"

namespace keyloom {
namespace {

constexpr double screenGamma = 2.2;

} // namespace

LightSection::LightSection(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_form(new HidingForm(this)),
      m_which(new QComboBox),
      m_kind(new QComboBox),
      m_colour(new ColourButton(tr("Colour of the Light"))),
      m_reach(new NumberField(tr("Reach in metres"))),
      m_cone(new NumberField(tr("Cone in degrees"), 1)),
      m_unlock(new QPushButton(tr("Make It a Plain Light"))) {
    m_form->setVerticalSpacing(3);
    m_form->addRow(plainLabel(tr("Light"), "heading"));
    m_form->addRow(m_which);
    m_form->addRow(plainLabel(tr("Kind"), "dim"), m_kind);
    m_form->addRow(plainLabel(tr("Colour"), "dim"), m_colour);
    m_form->addRow(plainLabel(tr("Reach, m"), "dim"), m_reach);
    m_form->addRow(plainLabel(tr("Cone, degrees"), "dim"), m_cone);
    m_form->addRow(m_unlock);
    m_which->setAccessibleName(tr("Which of the node's lights"));
    m_kind->setAccessibleName(tr("Kind of light"));
    m_kind->addItems({tr("Point"), tr("Spot"), tr("Sun")});
    m_kind->setObjectName("light.kind");
    m_colour->setObjectName("light.colour");
    m_reach->setObjectName("light.reach");
    m_reach->setToolTip(tr("Where the light has fallen to 1; its intensity is the square of this."));
    m_cone->setObjectName("light.cone");
    m_cone->setToolTip(tr("The whole angle, from edge to edge"));
    m_unlock->setToolTip(tr("Its file describes this light in its own terms, which an export repeats. A plain "
                            "light gives them up, and can be edited here."));

    connect(m_which, &QComboBox::activated, this, &LightSection::showLight);
    connect(m_kind, &QComboBox::activated, this, [this](int kind) { change("kind", kind); });
    connect(m_colour, &ColourButton::chosen, this,
            [this](const Vec3& colour) { change("colour", glm::pow(colour, Vec3(screenGamma))); });
    connect(m_reach, &NumberField::committed, this,
            [this](double reach) { change("intensity", std::pow(std::clamp(reach, 0.0, 1e6), 2)); });
    connect(m_cone, &NumberField::committed, this,
            [this](double degrees) { change("cone", std::clamp(degrees, 1.0, 180.0)); });
    connect(m_unlock, &QPushButton::clicked, this, [this] { change("plain", true); });
    followWhileShown(this, document, [this](Changes changes) {
        if (changes & (Change::Selection | Change::Appearance))
            listLights();
    });
    listLights();
}

void LightSection::change(const char* property, const Argument& value) {
    if (!m_lights.isEmpty())
        m_document.run("changeLight", {{"light", m_lights[m_which->currentIndex()]}, {property, value}});
    showLight();
}

void LightSection::listLights() {
    const QList<Light>& lights = m_document.scene().lights;
    QList<int> own;
    for (int light = 0; light < lights.size(); ++light) {
        if (lights[light].node == activeNodeOf(m_document) && lights[light].kind != LightKind::Marker)
            own.append(light);
    }
    if (std::exchange(m_lights, own) != own) {
        m_which->clear();
        for (int number = 1; number <= own.size(); ++number)
            m_which->addItem(tr("Light %1 of %2").arg(number).arg(own.size()));
    }
    setVisible(!own.isEmpty());
    showLight();
}

void LightSection::showLight() {
    if (m_lights.isEmpty())
        return;
    const Light& light = m_document.scene().lights[m_lights[m_which->currentIndex()]];
    m_kind->setCurrentIndex(int(light.kind));
    m_colour->setColour(glm::pow(glm::max(light.colour, 0.0), Vec3(1 / screenGamma)));
    m_reach->setValue(std::sqrt(std::max(light.intensity, 0.0)));
    m_cone->setValue(glm::degrees(light.coneAngle) * 2);
    const bool isPlain = light.formatData.isEmpty();
    for (QWidget* field : std::initializer_list<QWidget*>{m_kind, m_colour, m_reach, m_cone})
        field->setEnabled(isPlain);
    m_form->showRow(m_which, m_lights.size() > 1);
    m_form->showRow(m_reach, isPlain && light.kind != LightKind::Directional);
    m_form->showRow(m_cone, light.kind == LightKind::Spot);
    m_form->showRow(m_unlock, !isPlain);
}

} // namespace keyloom
