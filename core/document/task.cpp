#include "core/document/task.h"

#include <new>

namespace keyloom {

Task::Task(QObject* parent) : QObject(parent) {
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

void Task::launch(const QString& label, const std::function<void(const Progress&)>& work,
                  const std::function<void()>& done) {
    cancel();
    const Progress progress;
    m_label = label;
    m_progress = progress;
    m_poll.start();
    Q_EMIT runningChanged(true);
    m_worker.start([this, work, done, progress] {
        try {
            work(progress);
        } catch (const std::bad_alloc&) {
            // The result already says so.
        }
        QMetaObject::invokeMethod(this, [this, done, progress] {
            if (!progress.isCancelled()) {
                finish();
                done();
            }
        });
    });
}

void Task::cancel() {
    if (!m_progress)
        return;
    m_progress->cancel();
    finish();
}

void Task::finish() {
    m_progress.reset();
    m_poll.stop();
    Q_EMIT runningChanged(false);
}

} // namespace keyloom
