#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QObject;

/// Work that the user waits for. It runs on a worker. If it lasts, the window goes on painting and holds its input
/// back, and later shows a dialog with its progress. What the work throws is thrown to the caller.
namespace keyloom {

/// Returns false if the user cancels. The work then runs on to its next checkpoint(), so it must own all that it
/// uses; `owner` waits for it when it is destroyed.
bool waitUnlessCancelled(QObject& owner, const QString& label, const std::function<void()>& work);
/// With no Cancel, for work that must not be left half done, such as replacing files.
void waitToTheEnd(const QString& label, const std::function<void()>& work);

/// What `work` returns, by way of waitUnlessCancelled().
template <typename Work, typename Made = std::invoke_result_t<Work>>
std::optional<Made> awaited(QObject& owner, const QString& label, Work work) {
    const auto made = std::make_shared<std::optional<Made>>();
    if (!waitUnlessCancelled(owner, label, [made, work] { made->emplace(work()); }))
        return std::nullopt;
    return std::move(*made);
}

} // namespace keyloom
