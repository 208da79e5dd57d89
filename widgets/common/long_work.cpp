#include "widgets/common/long_work.h"

#include "core/base/thread_priority.h"
#include "core/base/tr.h"
#include "core/base/watched_work.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProgressDialog>
#include <QThread>

#include <future>

namespace keyloom {
namespace {

using namespace std::chrono_literals;

constexpr auto unnoticedWait = 15ms;
/// A dialog that came sooner would only flash.
constexpr qint64 millisecondsBeforeDialog = 400;

/// Returns false if the user cancels.
bool waitWithWindow(const std::future<void>& done, const QString& label, const Progress& progress, bool mayCancel) {
    QElapsedTimer clock;
    clock.start();
    std::optional<QProgressDialog> dialog;
    for (auto wait = unnoticedWait; done.wait_for(wait) == std::future_status::timeout; wait = 10ms) {
        if (!dialog && clock.elapsed() > millisecondsBeforeDialog) {
            dialog.emplace(label, mayCancel ? Tr::tr("Cancel") : QString(), 0, 0, QApplication::activeWindow());
            dialog->setWindowTitle(label);
            dialog->setWindowModality(Qt::ApplicationModal);
            dialog->show();
        }
        const bool takesInput = dialog && mayCancel;
        // QProgressDialog::setValue() lets input through.
        if (const int percent = int(100 * progress.fraction()); takesInput && percent > 0) {
            dialog->setMaximum(100);
            dialog->setValue(percent);
        }
        QApplication::processEvents(takesInput ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
        if (takesInput && (dialog->wasCanceled() || dialog->isHidden()))
            return false;
    }
    return true;
}

} // namespace

bool waitUnlessCancelled(QObject& owner, const QString& label, const std::function<void()>& work) {
    const Progress progress;
    std::packaged_task<void()> task([progress, work] {
        giveWayToTheWindow();
        runWatched(progress, work);
    });
    std::future<void> done = task.get_future();
    QThread* worker = QThread::create(std::move(task));
    worker->setParent(&owner);
    QObject::connect(worker, &QThread::finished, worker, &QObject::deleteLater);
    worker->start();
    if (!waitWithWindow(done, label, progress, true)) {
        progress.cancel();
        return false;
    }
    done.get();
    return true;
}

void waitToTheEnd(const QString& label, const std::function<void()>& work) {
    std::future<void> done = std::async(std::launch::async, [&work] {
        giveWayToTheWindow();
        work();
    });
    waitWithWindow(done, label, {}, false);
    done.get();
}

} // namespace keyloom
