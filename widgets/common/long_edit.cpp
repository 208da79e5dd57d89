#include "widgets/common/long_edit.h"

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
bool waitWithWindow(const std::future<void>& done, const QString& label, const Progress& progress) {
    QElapsedTimer clock;
    clock.start();
    std::optional<QProgressDialog> dialog;
    while (done.wait_for(10ms) == std::future_status::timeout) {
        if (!dialog && clock.elapsed() > millisecondsBeforeDialog) {
            dialog.emplace(label, Tr::tr("Cancel"), 0, 0, QApplication::activeWindow());
            dialog->setWindowTitle(label);
            dialog->setWindowModality(Qt::ApplicationModal);
            dialog->show();
        }
        if (const int percent = int(100 * progress.fraction()); dialog && percent > 0) {
            dialog->setMaximum(100);
            dialog->setValue(percent);
        }
        QApplication::processEvents(dialog ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
        if (dialog && (dialog->wasCanceled() || dialog->isHidden()))
            return false;
    }
    return true;
}

/// A copy of what an edit's result would replace, but for the unkeyed values, which playing clears.
auto editedPartOf(const EditState& state) {
    return std::tuple(state.scene, state.clip, state.nodes, state.keys);
}

} // namespace

bool waitForEdit(Document& document, const QString& label, const std::function<void()>& work) {
    const auto refuse = [&](const QString& reason) {
        Q_EMIT document.announced(reason);
        return false;
    };
    const Progress progress;
    std::packaged_task<void()> task([progress, work] { runWatched(progress, work); });
    std::future<void> done = task.get_future();
    // The document waits for one that outlives this call.
    QThread* worker = QThread::create(std::move(task));
    worker->setParent(&document);
    QObject::connect(worker, &QThread::finished, worker, &QObject::deleteLater);
    worker->start();

    if (done.wait_for(unnoticedWait) == std::future_status::timeout) {
        const auto before = editedPartOf(document.state());
        if (!waitWithWindow(done, label, progress)) {
            progress.cancel();
            return refuse(Tr::tr("Cancelled. Nothing was changed."));
        }
        if (before != editedPartOf(document.state()))
            return refuse(Tr::tr("The scene changed meanwhile, so the edit was not made. Try it again."));
    }
    try {
        done.get();
    } catch (const std::bad_alloc&) {
        return refuse(Tr::tr("Nothing was changed, because there is not enough memory."));
    }
    return true;
}

bool applyKeyEdit(Document& document, const QString& label,
                  const std::function<Result<KeyChange>(const EditState&)>& edit) {
    const std::optional<Result<KeyChange>> change = workOut(document, label, edit);
    if (!change)
        return false;
    if (*change)
        document.edit(label, (*change)->state);
    if (const QString message = *change ? noticeOf(**change) : change->error().message; !message.isEmpty())
        Q_EMIT document.announced(message);
    return change->has_value();
}

} // namespace keyloom
