#pragma once

#include "core/document/task.h"

#include <QWidget>

namespace keyloom {

/// A task's label and progress, shown only while it runs.
class TaskIndicator final : public QWidget {
    Q_OBJECT

public:
    TaskIndicator(Task& task, bool offersCancel, QWidget* parent = nullptr);
};

} // namespace keyloom
