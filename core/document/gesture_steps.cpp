#include "core/document/gesture_steps.h"

#include "core/base/watched_work.h"

namespace keyloom {

void GestureSteps::queue(std::shared_ptr<const Step> step) {
    // A step that ends this soon shows in the same frame as the move that asked for it.
    constexpr std::chrono::milliseconds patience(30);
    m_last = std::move(step);
    if (m_working.isRunning())
        return;
    startLast();
    m_working.await(patience);
}

void GestureSteps::startLast() {
    m_working.start<bool>(
        {}, [step = m_last](const Progress& progress) { return runWatched(progress, step->workOut); },
        [this, step = m_last](const Result<bool>& /*done*/) {
            if (step == m_last)
                m_last.reset();
            else
                startLast();
            step->show();
        });
}

void GestureSteps::catchUp() {
    const std::shared_ptr<const Step> step = m_last;
    if (!step)
        return;
    // First, since dropping would cancel the work if the worker has it.
    step->workOut();
    drop();
    step->show();
}

void GestureSteps::drop() {
    m_last.reset();
    m_working.cancel();
}

} // namespace keyloom
