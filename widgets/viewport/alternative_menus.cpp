#include "widgets/viewport/alternative_menus.h"

#include "core/base/tr.h"
#include "core/scene/subscenes.h"
#include "core/scene/variants.h"
#include "widgets/style/panel.h"

#include <QMenu>
#include <QToolBar>

namespace keyloom {
namespace {

struct Alternatives {
    QString title;
    const char* command;
    const char* parameter;
    QStringList (*labels)(const Scene&);
    int (*shown)(const Scene&);
};

void addAlternatives(Document& document, QMenu* menu, QToolBar* bar, const Alternatives& kind) {
    QMenu* choices = menu->addMenu(kind.title);
    choices->setObjectName(kind.command);
    addMenuButton(bar, choices);
    const auto offer = [&document, kind, entry = choices->menuAction(), button = bar->actions().constLast()] {
        const bool hasChoice = kind.labels(document.scene()).size() > 1;
        entry->setVisible(hasChoice);
        button->setVisible(hasChoice);
    };
    offer();
    QObject::connect(&document, &Document::changed, choices, [offer](Changes changes) {
        if (changes & (Change::Structure | Change::Appearance))
            offer();
    });
    QObject::connect(choices, &QMenu::aboutToShow, choices, [&document, choices, kind] {
        choices->clear();
        for (QString label : kind.labels(document.scene())) {
            const auto index = int(choices->actions().size());
            QAction* action = choices->addAction(label.replace('&', "&&"));
            action->setCheckable(true);
            action->setChecked(index == kind.shown(document.scene()));
            QObject::connect(action, &QAction::triggered, choices, [&document, kind, index] {
                document.run(kind.command, {{kind.parameter, index}});
            });
        }
    });
}

} // namespace

void addAlternativeMenus(Document& document, QMenu* menu, QToolBar* bar) {
    addAlternatives(document, menu, bar,
                    {Tr::tr("S&cene"), "showScene", "scene", subsceneLabels,
                     [](const Scene& scene) { return scene.shownSubscene; }});
    addAlternatives(document, menu, bar,
                    {Tr::tr("&Variant"), "showVariant", "variant",
                     [](const Scene& scene) { return QStringList{Tr::tr("No Variant")} + variantNames(scene); },
                     [](const Scene& scene) { return scene.shownVariant + 1; }});
}

} // namespace keyloom
