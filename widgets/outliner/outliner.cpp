#include "widgets/outliner/outliner.h"

#include "widgets/common/panel.h"
#include "widgets/outliner/node_view.h"

#include <QLineEdit>
#include <QTabWidget>

namespace keyloom {

Outliner::Outliner(Document& document, QWidget* parent) : QWidget(parent) {
    auto* tabs = new QTabWidget;
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search by name"));
    search->setAccessibleName(tr("Search by name"));
    search->setClearButtonEnabled(true);
    search->setFocusPolicy(Qt::ClickFocus);
    layOutPanel(this, tabs)->addWidget(search);

    const auto addTab = [&](NodeModel::Scope scope, const char* name, const QString& title) {
        auto* view = new NodeView(document, scope);
        view->setObjectName(name);
        view->setAccessibleName(title);
        tabs->addTab(view, title);
        connect(search, &QLineEdit::textChanged, view, &NodeView::setFilter);
    };
    addTab(NodeModel::Scope::Scene, "sceneTree", tr("Scene"));
    addTab(NodeModel::Scope::Bones, "boneTree", tr("Bones"));

    const auto offerBones = [tabs, &document] {
        tabs->setTabEnabled(1, countContents(document.scene()).bones > 0);
    };
    offerBones();
    connect(&document, &Document::changed, this, [search, offerBones](Changes changes) {
        if (changes & Change::File)
            search->clear();
        if (changes & Change::Structure)
            offerBones();
    });
}

} // namespace keyloom
