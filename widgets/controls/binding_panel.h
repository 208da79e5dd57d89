#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace keyloom {

/// The table that ties clips to datarefs.
class BindingPanel final : public QWidget {
    Q_OBJECT

public:
    explicit BindingPanel(Document& document, QWidget* parent = nullptr);
};

} // namespace keyloom
