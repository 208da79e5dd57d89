#include "widgets/outliner/outliner.h"

#include "core/pose/skeleton.h"
#include "widgets/outliner/node_view.h"
#include "widgets/style/panel.h"
#include "widgets/style/theme.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>

namespace keyloom {
namespace {

/// The first action of the group means every kind, and the others follow NodeModel::Kind.
QActionGroup* addKindMenu(QWidget* owner, QToolButton* button) {
    const std::array<ActionSpec, 7> specs{{{"filterAllKinds", Outliner::tr("&All Kinds")},
                                           {"filterEmpties", Outliner::tr("&Empties")},
                                           {"filterBones", Outliner::tr("&Bones")},
                                           {"filterMeshes", Outliner::tr("&Meshes")},
                                           {"filterLights", Outliner::tr("&Lights")},
                                           {"filterSprites", Outliner::tr("&Sprites")},
                                           {"filterCameras", Outliner::tr("&Cameras")}}};
    auto* group = new QActionGroup(owner);
    for (const ActionSpec& spec : specs)
        group->addAction(addAction(owner, spec, [] {}))->setCheckable(true);
    group->actions().constFirst()->setChecked(true);
    button->setMenu(new QMenu(owner));
    button->menu()->addActions(group->actions());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setIcon(theme::icon("node-filter"));
    button->setToolTip(Outliner::tr("Show only one kind of node"));
    button->setAccessibleName(button->toolTip());
    button->setCheckable(true);
    return group;
}

} // namespace

Outliner::Outliner(Document& document, QWidget* parent)
    : QWidget(parent), m_filterMenu(new QMenu(tr("Filter the O&utliner"), this)) {
    auto* tabs = new QTabWidget;
    auto* search = new QLineEdit;
    search->setObjectName("nodeSearch");
    search->setPlaceholderText(tr("Search by name"));
    search->setAccessibleName(tr("Search by name"));
    search->setClearButtonEnabled(true);
    search->setFocusPolicy(Qt::ClickFocus);
    auto* kindButton = new QToolButton;
    QActionGroup* kinds = addKindMenu(this, kindButton);
    QAction* animated =
        keyloom::addAction(this, {"filterAnimated", tr("Only A&nimated Nodes"), "key-animated"}, [] {});
    animated->setCheckable(true);
    animated->setIconVisibleInMenu(false);
    QToolBar* bar = layOutPanel(this, tabs);
    bar->addWidget(search);
    bar->addWidget(kindButton);
    bar->addAction(animated);
    m_filterMenu->addActions(kinds->actions());
    m_filterMenu->addSeparator();
    m_filterMenu->addAction(animated);

    const auto addTab = [&](NodeModel::Scope scope, const char* name, const QString& title) {
        auto* view = new NodeView(document, scope);
        view->setObjectName(name);
        view->setAccessibleName(title);
        tabs->addTab(view, title);
    };
    addTab(NodeModel::Scope::Scene, "sceneTree", tr("Scene"));
    addTab(NodeModel::Scope::Bones, "boneTree", tr("Bones"));

    const auto filter = [=] {
        const auto kind = int(kinds->actions().indexOf(kinds->checkedAction())) - 1;
        kindButton->setChecked(kind >= 0);
        static_cast<NodeView*>(tabs->currentWidget())
            ->setFilter({search->text(), kind < 0 ? std::nullopt : std::optional(NodeModel::Kind(kind)),
                         animated->isChecked()});
    };
    connect(search, &QLineEdit::textChanged, this, filter);
    connect(kinds, &QActionGroup::triggered, this, filter);
    connect(animated, &QAction::toggled, this, filter);
    connect(tabs, &QTabWidget::currentChanged, this, filter);

    tabs->setTabEnabled(1, false);
    connect(&document, &Document::changed, this, [=, &document](Changes changes) {
        const Scene& scene = document.scene();
        if (changes & Change::File) {
            search->clear();
            animated->setChecked(false);
            kinds->actions().constFirst()->trigger();
        }
        if (changes & Change::Structure)
            tabs->setTabEnabled(1, std::any_of(scene.nodes.begin(), scene.nodes.end(),
                                               [&](const Node& node) { return isJoint(scene, node); }));
    });
}

void Outliner::offer(const QList<QAction*>& actions, QMenu* contextMenu) {
    for (NodeView* view : findChildren<NodeView*>()) {
        view->addActions(actions);
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, contextMenu, [view, contextMenu](const QPoint& place) {
            contextMenu->popup(view->viewport()->mapToGlobal(place));
        });
    }
}

} // namespace keyloom
