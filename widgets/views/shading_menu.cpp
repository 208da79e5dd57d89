#include "widgets/views/shading_menu.h"

#include "widgets/style/panel.h"

#include <QToolBar>
#include <QToolButton>

namespace keyloom {
namespace {

struct InputChoice {
    const char* name;
    const char* text;
    Shading shading;
};

constexpr std::array<InputChoice, 7> inputChoices{
    {{"BaseColour", QT_TRANSLATE_NOOP("keyloom::ShadingMenu", "Base Colour"), Shading::BaseColour},
     {"Metallic", QT_TRANSLATE_NOOP("keyloom::ShadingMenu", "Metallic"), Shading::Metallic},
     {"Roughness", QT_TRANSLATE_NOOP("keyloom::ShadingMenu", "Roughness"), Shading::Roughness},
     {"Occlusion", QT_TRANSLATE_NOOP("keyloom::ShadingMenu", "Occlusion"), Shading::Occlusion},
     {"Emission", QT_TRANSLATE_NOOP("keyloom::ShadingMenu", "Emission"), Shading::Emission},
     {"Normals", QT_TRANSLATE_NOOP("keyloom::ShadingMenu", "Shading Normals"), Shading::Normals},
     {"Tangents", QT_TRANSLATE_NOOP("keyloom::ShadingMenu", "Mesh Tangents"), Shading::Tangents}}};

QString attributeSetName(Shading shading, int set) {
    return (shading == Shading::UvSet ? ShadingMenu::tr("UV Set %1") : ShadingMenu::tr("Colour Set %1")).arg(set);
}

} // namespace

ShadingMenu::ShadingMenu(QByteArray prefix, Target target, QWidget* owner)
    : QMenu(tr("Shading &Mode"), owner), m_prefix(std::move(prefix)), m_target(std::move(target)), m_owner(owner) {
    addChoice("Plain", tr("&Plain Shading"), Shading::Plain);
    m_material = addChoice("Material", tr("&Material Shading"), Shading::Material);
    m_material->setIconText(tr("Material"));
    m_material->setIconVisibleInMenu(false);
    addSeparator();
    addOption("SceneLights", tr("Use the Scene's &Lights"), &DisplayOptions::usesSceneLights);
    addOption("GroundShadow", tr("&Ground Shadow"), &DisplayOptions::showsGroundShadow);
    addSeparator();
    for (const InputChoice& input : inputChoices)
        addChoice(input.name, tr(input.text), input.shading);
    addSetMenu(tr("&UV Sets"), Shading::UvSet);
    addSetMenu(tr("&Colour Sets"), Shading::ColourSet);
    follow();
}

QAction* ShadingMenu::addChoice(const char* name, const QString& text, Shading shading) {
    const QByteArray fullName = m_prefix + name;
    ActionSpec spec{fullName.constData(), text};
    if (shading == Shading::Material)
        spec = {spec.name, text, "material", {Qt::ShiftModifier | Qt::Key_Z}};
    QAction* action = keyloom::addAction(m_owner, spec, [this, shading] {
        choose(m_target.display().shading == shading ? Shading::Plain : shading);
    });
    action->setCheckable(true);
    addAction(action);
    m_choices.append({action, shading});
    return action;
}

void ShadingMenu::addOption(const char* name, const QString& text, bool DisplayOptions::*option) {
    const QByteArray fullName = m_prefix + name;
    QAction* action = keyloom::addAction(m_owner, {fullName.constData(), text}, [this, option] {
        DisplayOptions display = m_target.display();
        // It does nothing in any other shading, so choosing it there asks for Material.
        display.*option = display.shading != Shading::Material || !(display.*option);
        m_target.setDisplay(display);
        choose(Shading::Material);
    });
    action->setCheckable(true);
    addAction(action);
    m_options.append({action, option});
}

void ShadingMenu::addSetMenu(const QString& title, Shading shading) {
    QMenu* sets = addMenu(title);
    connect(this, &QMenu::aboutToShow, sets, [this, sets, shading] {
        sets->clear();
        const DisplayOptions display = m_target.display();
        const int count = m_target.setCount(shading);
        for (int set = 0; set < count; ++set) {
            QAction* action = sets->addAction(attributeSetName(shading, set));
            action->setCheckable(true);
            action->setChecked(display.shading == shading && display.attributeSet == set);
            connect(action, &QAction::triggered, this,
                    [this, shading, set](bool isOn) { choose(isOn ? shading : Shading::Plain, set); });
        }
        sets->setEnabled(count > 0);
    });
}

void ShadingMenu::choose(Shading shading, int set) {
    DisplayOptions display = m_target.display();
    display.shading = shading;
    display.attributeSet = set;
    display.surface = Surface::Materials;
    m_target.setDisplay(display);
    follow();
}

void ShadingMenu::follow() {
    const DisplayOptions display = m_target.display();
    for (const auto& [action, shading] : std::as_const(m_choices))
        action->setChecked(display.shading == shading);
    for (const auto& [action, option] : std::as_const(m_options))
        action->setChecked(display.shading == Shading::Material && display.*option);
}

QAction* ShadingMenu::addButtonTo(QToolBar* bar) {
    auto* button = new QToolButton;
    button->setDefaultAction(m_material);
    button->setMenu(this);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    return bar->addWidget(button);
}

QString ShadingMenu::inputCaption(const DisplayOptions& display) {
    const auto* input = std::ranges::find(inputChoices, display.shading, &InputChoice::shading);
    if (input != inputChoices.end())
        return tr("Showing only: %1").arg(tr(input->text));
    if (display.shading == Shading::UvSet || display.shading == Shading::ColourSet)
        return tr("Showing only: %1").arg(attributeSetName(display.shading, display.attributeSet));
    return {};
}

} // namespace keyloom
