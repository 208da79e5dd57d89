#pragma once

#include "core/document/task.h"

#include <memory>

namespace keyloom {

/// Lets go of values in a worker: freeing a large scene piece by piece takes tenths of a second.
class Disposal {
public:
    template <typename T>
    void take(T value) {
        const auto held = std::make_shared<std::optional<T>>(std::move(value));
        m_task.start<bool>(
            {},
            [held](const Progress& /*progress*/) {
                held->reset();
                return true;
            },
            [](const Result<bool>& /*done*/) {});
    }

private:
    Task m_task;
};

} // namespace keyloom
