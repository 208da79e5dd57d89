#include "widgets/viewport/viewport_panel.h"

#include "core/base/number_text.h"
#include "widgets/common/labels.h"
#include "widgets/common/panel.h"
#include "widgets/viewport/viewport.h"

#include <QComboBox>

namespace keyloom {

ViewportPanel::ViewportPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_menu(new QMenu(tr("&View"), this)) {
    if (Viewport::isSupported()) {
        m_viewport = new Viewport(document);
        m_bar = layOutPanel(this, m_viewport);
        setFocusProxy(m_viewport);
        addStretch(m_bar);
        addLevelChooser(document);
        addCameraActions();
        addDisplayActions();
        return;
    }
    QLabel* notice = plainLabel(tr("The viewport needs OpenGL 3.3, which this system does not offer.\n"
                                   "Curves, saving and export still work."),
                                "dim");
    notice->setObjectName("noOpenGl");
    notice->setAlignment(Qt::AlignCenter);
    m_bar = layOutPanel(this, notice);
    m_menu->setEnabled(false);
}

void ViewportPanel::prependActions(const QList<QAction*>& actions) {
    m_bar->insertActions(m_bar->actions().value(0), actions);
}

void ViewportPanel::setGuestTool(ViewportTool* tool) {
    if (m_viewport)
        m_viewport->setTool(tool);
}

void ViewportPanel::redraw() {
    if (m_viewport)
        m_viewport->update();
}

Camera ViewportPanel::camera() const {
    return m_viewport ? m_viewport->camera() : Camera();
}

void ViewportPanel::setCamera(const Camera& camera) {
    if (m_viewport)
        m_viewport->setCamera(camera);
}

DisplayOptions ViewportPanel::display() const {
    return m_viewport ? m_viewport->display() : DisplayOptions();
}

void ViewportPanel::addCameraActions() {
    const QList<QAction*> framing{
        keyloom::addAction(this, {"frameScene", tr("Frame &All"), "frame-all", {Qt::Key_Home}},
                           [this] { m_viewport->frameAll(); }),
        keyloom::addAction(this,
                           {"frameSelection", tr("Frame &Selected"), "frame-selected", {Qt::Key_F, Qt::Key_Period}},
                           [this] { m_viewport->frameSelected(); })};
    m_menu->addActions(framing);
    m_menu->addSeparator();

    const auto addDirection = [this](const ActionSpec& spec, double yaw, double pitch) {
        m_menu->addAction(keyloom::addAction(this, spec, [this, yaw, pitch] {
            Camera camera = m_viewport->camera();
            camera.yaw = yaw;
            camera.pitch = pitch;
            m_viewport->setCamera(camera);
        }));
    };
    addDirection({"viewFront", tr("&Front"), nullptr, {Qt::Key_1}}, 0, 0);
    addDirection({"viewRight", tr("&Right"), nullptr, {Qt::Key_3}}, pi / 2, 0);
    addDirection({"viewTop", tr("&Top"), nullptr, {Qt::Key_7}}, 0, pi / 2);
    QAction* orthographic =
        keyloom::addAction(this, {"orthographic", tr("&Orthographic"), "perspective", {Qt::Key_5}}, [this] {
            Camera camera = m_viewport->camera();
            camera.isOrthographic = !camera.isOrthographic;
            m_viewport->setCamera(camera);
        });
    orthographic->setCheckable(true);
    orthographic->setIconVisibleInMenu(false);
    connect(m_viewport, &Viewport::cameraChanged, this,
            [this, orthographic] { orthographic->setChecked(m_viewport->camera().isOrthographic); });
    m_menu->addAction(orthographic);
    m_menu->addSeparator();
    m_bar->addActions(framing);
    m_bar->addAction(orthographic);
    m_bar->addSeparator();
}

void ViewportPanel::addDisplayActions() {
    const auto addSwitch = [this](const ActionSpec& spec, bool DisplayOptions::*option) {
        QAction* action = keyloom::addAction(this, spec, [this, option] {
            DisplayOptions display = m_viewport->display();
            display.*option = !(display.*option);
            m_viewport->setDisplay(display);
        });
        action->setCheckable(true);
        action->setChecked(m_viewport->display().*option);
        action->setIconVisibleInMenu(false);
        m_menu->addAction(action);
        m_bar->addAction(action);
    };
    addSwitch({"showGrid", tr("Show &Grid"), "grid"}, &DisplayOptions::showsGrid);
    addSwitch({"showBones", tr("Show &Bones"), "bone"}, &DisplayOptions::showsBones);
    addSwitch({"showMarkers", tr("Show &Lights and Empties"), "light"}, &DisplayOptions::showsMarkers);
    addSwitch({"night", tr("&Night, with Lit Textures"), "night", {Qt::Key_N}}, &DisplayOptions::isNight);
}

void ViewportPanel::addLevelChooser(Document& document) {
    auto* chooser = new QComboBox;
    chooser->setObjectName("levels");
    chooser->setAccessibleName(tr("Level of detail"));
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QAction* holder = m_bar->addWidget(chooser);
    holder->setVisible(false);
    connect(chooser, &QComboBox::currentIndexChanged, this, [this](int level) {
        DisplayOptions display = m_viewport->display();
        display.level = std::max(level, 0);
        m_viewport->setDisplay(display);
    });
    connect(&document, &Document::changed, this, [chooser, holder, &document](Changes changes) {
        if (!(changes & Change::File))
            return;
        chooser->clear();
        for (const Range& level : document.scene().levels)
            chooser->addItem(tr("Detail from %1 to %2 m").arg(shortText(level.first), shortText(level.last)));
        holder->setVisible(chooser->count() > 1);
    });
}

} // namespace keyloom
