#include "widgets/files/task_indicator.h"

#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace keyloom {

TaskIndicator::TaskIndicator(Task& task, bool offersCancel, QWidget* parent) : QWidget(parent) {
    build(task, offersCancel ? [&task] { task.cancel(); } : std::function<void()>());
    connect(&task, &Task::runningChanged, this, &QWidget::setVisible);
}

TaskIndicator::TaskIndicator(Document& document) {
    setObjectName("editProgress");
    build(document.worker(), [&document] { document.cancel(); });
    // Not at the start, since most commands end before the window is painted again.
    connect(&document.worker(), &Task::progressed, this, [this, &document] { setVisible(document.isBusy()); });
    connect(&document.worker(), &Task::runningChanged, this, &QWidget::hide);
}

void TaskIndicator::build(Task& task, const std::function<void()>& cancel) {
    QLabel* label = plainLabel({}, "dim");
    auto* bar = new QProgressBar;
    bar->setFixedWidth(140);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(label);
    layout->addWidget(bar);
    if (cancel) {
        auto* button = new QToolButton;
        button->setObjectName("cancelTask");
        button->setText(tr("Cancel"));
        button->setStyleSheet("padding: 1px 6px");
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, cancel);
    }

    // Until the work reports a fraction, the bar only shows that it is busy.
    const auto showProgress = [bar, label, &task](double fraction) {
        label->setText(task.label());
        bar->setMaximum(fraction > 0 ? 1000 : 0);
        bar->setValue(int(fraction * 1000));
    };
    connect(&task, &Task::progressed, this, showProgress);
    // A busy bar goes on animating while it is hidden.
    connect(&task, &Task::runningChanged, this, [showProgress](bool running) { showProgress(running ? 0 : 1); });
    hide();
}

} // namespace keyloom
