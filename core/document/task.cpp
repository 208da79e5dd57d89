#include "core/document/task.h"

#include "core/base/thread_priority.h"

#include <QPointer>

#include <new>

namespace keyloom {

Task::Mailbox::~Mailbox() {
    const std::scoped_lock lock(m_guard);
    m_calls.clear();
}

void Task::Mailbox::add(std::function<void()> call) {
    const std::scoped_lock lock(m_guard);
    m_calls.push_back(std::move(call));
}

void Task::Mailbox::callFirst() {
    std::unique_lock lock(m_guard);
    const std::function<void()> call = std::move(m_calls.front());
    m_calls.pop_front();
    lock.unlock();
    call();
}

Task::Task(QObject* parent) : QObject(parent) {
    connect(
        this, &Task::posted, this, [this] { m_forOwner.callFirst(); }, Qt::QueuedConnection);
    m_worker.setMaxThreadCount(1);
    m_poll.setInterval(50);
    connect(&m_poll, &QTimer::timeout, this,
            [this] { Q_EMIT progressed(m_progress ? m_progress->fraction() : 0); });
}

Task::~Task() {
    if (m_progress)
        m_progress->cancel();
    m_worker.waitForDone();
}

void Task::launchNext() {
    if (m_progress || !m_next)
        return;
    const Job job = *std::exchange(m_next, std::nullopt);
    const Progress progress;
    m_label = job.label;
    m_progress = progress;
    const auto ended = std::make_shared<std::promise<void>>();
    m_ended = ended->get_future();
    m_done = job.done;
    m_poll.start();
    Q_EMIT runningChanged(true);
    m_forWorker.add([this, work = job.work, ended, progress] {
        giveWayToTheWindow();
        try {
            work(progress);
        } catch (const std::bad_alloc&) {
            // The result already says so.
        }
        ended->set_value();
        post([this, progress] {
            if (!progress.isCancelled())
                deliver();
        });
    });
    m_worker.start([this] { m_forWorker.callFirst(); });
}

void Task::post(std::function<void()> call) {
    m_forOwner.add(std::move(call));
    Q_EMIT posted(QPrivateSignal());
}

bool Task::await(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (m_progress && m_ended.wait_until(deadline) == std::future_status::ready)
        deliver();
    return !isRunning();
}

void Task::deliver() {
    const std::function<void()> done = m_done;
    std::optional<Job> next = std::move(m_next);
    cancel(); // So that a call still in the mailbox does nothing.
    m_next = std::move(next);
    const QPointer<Task> self = this;
    done();
    if (self)
        launchNext();
}

void Task::cancel() {
    m_next.reset();
    if (!m_progress)
        return;
    std::exchange(m_progress, std::nullopt)->cancel();
    m_done = nullptr;
    m_poll.stop();
    Q_EMIT runningChanged(false);
}

void Task::retire() {
    cancel();
    m_worker.start([this] { deleteLater(); });
}

} // namespace keyloom
