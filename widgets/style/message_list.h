#pragma once

#include "core/base/diagnostic.h"
#include "core/base/sentence.h"

#include <QListWidget>

namespace keyloom {

/// Messages with an icon each, wrapped to the list's width. Copy puts the selected ones on the clipboard.
class MessageList final : public QListWidget {
    Q_OBJECT

public:
    explicit MessageList(QWidget* parent = nullptr);

    void addMessage(const QString& iconName, const QString& text);
    /// Warnings first. A diagnostic of another file than `mainFile` names its file.
    void setDiagnostics(Diagnostics diagnostics, const QString& mainFile);
};

} // namespace keyloom
