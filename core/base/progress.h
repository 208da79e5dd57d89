#pragma once

#include "core/base/diagnostic.h"
#include "core/base/tr.h"

#include <atomic>
#include <memory>

namespace keyloom {

/// Links long work to whoever waits for it, on any thread. Copies share their state.
class Progress {
public:
    void report(double fraction) const { m_state->fraction = m_from + fraction * (m_to - m_from); }
    double fraction() const { return m_state->fraction; }

    void cancel() const { m_state->cancelled = true; }
    bool isCancelled() const { return m_state->cancelled; }

    /// For one step of the work: its 0..1 covers `from`..`to` of this.
    Progress part(double from, double to) const {
        Progress step = *this;
        step.m_from = m_from + from * (m_to - m_from);
        step.m_to = m_from + to * (m_to - m_from);
        return step;
    }

private:
    struct State {
        std::atomic<double> fraction = 0;
        std::atomic<bool> cancelled = false;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
    double m_from = 0;
    double m_to = 1;
};

inline Failure cancelled() {
    return fail(Tr::tr("cancelled"));
}

} // namespace keyloom
