#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace keyloom {

/// A task's label and progress, shown only while it runs.
class TaskIndicator final : public QWidget {
    Q_OBJECT

public:
    TaskIndicator(Task& task, bool offersCancel, QWidget* parent = nullptr);
    /// Of the command that the document is busy with.
    explicit TaskIndicator(Document& document);

private:
    /// With no `cancel`, it has no button.
    void build(Task& task, const std::function<void()>& cancel);
};

} // namespace keyloom
