#pragma once

#include "core/document/task.h"

#include <memory>

namespace keyloom {

/// Works out the steps of a gesture. A heavy one goes to a worker, and of those that are asked for meanwhile only
/// the last is taken, so the picture may trail the pointer but the window never stands still.
class GestureSteps {
public:
    /// `work` must own all that it uses. `show` is called on this thread, at once unless the step is heavy and
    /// slow.
    template <typename T>
    void take(bool isHeavy, const std::function<Result<T>()>& work,
              const std::function<void(const Result<T>&)>& show) {
        if (!isHeavy) {
            drop();
            return show(work());
        }
        // Whichever thread waits for it first works it out.
        const std::shared_future<Result<T>> result = std::async(std::launch::deferred, [work]() -> Result<T> {
            try {
                return work();
            } catch (const std::bad_alloc&) {
                return fail(Tr::tr("Nothing was changed, because there is not enough memory."));
            }
        });
        queue(std::make_shared<const Step>(
            Step{[result] { result.wait(); }, [result, show] { show(result.get()); }}));
    }

    /// Whether the last step is yet to be shown.
    bool isBehind() const { return m_last != nullptr; }
    /// For any thread: returns once the last step is worked out. There must be one behind.
    std::function<void()> waiter() const { return m_last->workOut; }
    /// Shows the last step, however long that takes.
    void catchUp();
    void drop();

private:
    struct Step {
        std::function<void()> workOut;
        std::function<void()> show;
    };

    void queue(std::shared_ptr<const Step> step);
    void startLast();

    std::shared_ptr<const Step> m_last;
    Task m_working;
};

} // namespace keyloom
