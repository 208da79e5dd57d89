#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace keyloom {

/// The scene's tree and its skeleton on two tabs, under a search field.
class Outliner final : public QWidget {
    Q_OBJECT

public:
    explicit Outliner(Document& document, QWidget* parent = nullptr);
};

} // namespace keyloom
