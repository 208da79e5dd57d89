#include "widgets/controls/control_panel.h"

#include "widgets/actions/follow.h"
#include "widgets/controls/control_list.h"
#include "widgets/style/labels.h"
#include "widgets/style/panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

namespace keyloom {

ControlPanel::ControlPanel(Document& document, Playback& playback, QWidget* parent) : QWidget(parent) {
    auto* model = new ControlModel(document, this);
    auto* search = new QLineEdit;
    search->setObjectName("controlSearch");
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the controls"));
    search->setClearButtonEnabled(true);
    auto* follows = new QCheckBox(tr("Of the selection"));
    follows->setToolTip(tr("While something is selected, list only the controls that move, hide or show it"));
    follows->setChecked(true);
    follows->setFocusPolicy(Qt::TabFocus);
    QLabel* count = plainLabel({}, "dim");
    count->setContentsMargins(8, 2, 8, 2);

    QToolBar* bar = layOutPanel(this, new ControlList(document, *model, playback));
    bar->addWidget(search);
    bar->addSeparator();
    bar->addWidget(follows);
    layout()->addWidget(count);

    const auto showCount = [model, count] {
        count->setText(tr("%1 of %2 controls").arg(model->rowCount()).arg(model->totalCount()));
        count->setVisible(model->rowCount() < model->totalCount());
    };
    connect(search, &QLineEdit::textChanged, model, &ControlModel::setSearch);
    connect(follows, &QCheckBox::toggled, model, &ControlModel::setFollowsSelection);
    connect(model, &QAbstractItemModel::modelReset, this, showCount);
    followWhileShown(this, document, [search, showCount](Changes changes) {
        if (changes & Change::File)
            search->clear();
        if (changes & (Change::Clips | Change::Bindings | Change::Nodes))
            showCount();
    });
}

} // namespace keyloom
