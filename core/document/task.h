#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <optional>

namespace keyloom {

/// Runs one piece of work at a time on a worker thread, and hands its result back on this object's thread.
class Task final : public QObject {
    Q_OBJECT

public:
    template <typename T>
    using Work = std::function<Result<T>(const Progress&)>;
    template <typename T>
    using Done = std::function<void(const Result<T>&)>;

    /// Progress that was shown sooner would only flash.
    static constexpr std::chrono::milliseconds briefly{250};

    explicit Task(QObject* parent = nullptr);
    /// Cancels, and waits for the worker.
    ~Task() override;

    /// Cancels any work under way. `work` must use nothing that this thread may change: give it copies. `done` is
    /// not called for work that was cancelled.
    template <typename T>
    void start(const QString& label, const Work<T>& work, const Done<T>& done) {
        cancel();
        startLatest(label, work, done);
    }

    /// Lets work under way finish first. Of all that is asked for meanwhile, only the latest is done.
    template <typename T>
    void startLatest(const QString& label, const Work<T>& work, const Done<T>& done) {
        const auto result = std::make_shared<Result<T>>(fail(tr("there is not enough memory")));
        m_next = {label, [=](const Progress& progress) { *result = work(progress); }, [=] { done(*result); }};
        launchNext();
    }

    /// For the work: has `call` made on this object's thread.
    void post(std::function<void()> call);

    /// If the work ends within this time, calls its `done` at once. Returns whether no work is left.
    bool await(std::chrono::milliseconds patience = briefly);

    void cancel();
    /// For one on the heap: cancels, and deletes it once the worker has stopped, which nobody then waits for.
    void retire();
    bool isRunning() const { return m_progress || m_next; }
    const QString& label() const { return m_label; }

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(double fraction);
    void posted(QPrivateSignal);

private:
    /// Calls on their way to another thread. ThreadSanitizer can see this lock, unlike those of Qt's own queues.
    class Mailbox {
    public:
        Mailbox() = default;
        Q_DISABLE_COPY_MOVE(Mailbox)
        ~Mailbox();

        void add(std::function<void()> call);
        void callFirst();

    private:
        std::mutex m_guard;
        std::deque<std::function<void()>> m_calls;
    };

    struct Job {
        QString label;
        std::function<void(const Progress&)> work;
        std::function<void()> done;
    };

    void launchNext();
    void deliver();

    QString m_label;
    std::optional<Job> m_next;
    std::optional<Progress> m_progress;
    std::future<void> m_ended;
    std::function<void()> m_done;
    QTimer m_poll;
    Mailbox m_forWorker;
    Mailbox m_forOwner;
    QThreadPool m_worker;
};

} // namespace keyloom
