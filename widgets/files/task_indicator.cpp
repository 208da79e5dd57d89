#include "widgets/files/task_indicator.h"

#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace keyloom {

TaskIndicator::TaskIndicator(Task& task, bool offersCancel, QWidget* parent) : QWidget(parent) {
    QLabel* label = plainLabel({}, "dim");
    auto* bar = new QProgressBar;
    bar->setFixedWidth(140);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(label);
    layout->addWidget(bar);
    if (offersCancel) {
        auto* cancel = new QToolButton;
        cancel->setObjectName("cancelTask");
        cancel->setText(tr("Cancel"));
        cancel->setStyleSheet("padding: 1px 6px");
        layout->addWidget(cancel);
        connect(cancel, &QToolButton::clicked, &task, &Task::cancel);
    }

    // Until the work reports a fraction, the bar only shows that it is busy.
    const auto showProgress = [bar](double fraction) {
        bar->setMaximum(fraction > 0 ? 1000 : 0);
        bar->setValue(int(fraction * 1000));
    };
    connect(&task, &Task::progressed, this, showProgress);
    connect(&task, &Task::runningChanged, this, [this, label, showProgress, &task](bool running) {
        label->setText(task.label());
        showProgress(running ? 0 : 1);
        setVisible(running);
    });
    hide();
}

} // namespace keyloom
