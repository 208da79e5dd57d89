#pragma once

#include "core/inspect/scene_report.h"

#include <QFormLayout>
#include <QWidget>

namespace keyloom {

class Document;

/// What the file holds, as `keyloom-cli info` tells it.
class FileSection final : public QWidget {
    Q_OBJECT

public:
    explicit FileSection(Document& document, QWidget* parent = nullptr);

private:
    void showSummary(const Summary& summary);

    QFormLayout* m_form;
    Summary m_shown;
};

} // namespace keyloom
