#pragma once

#include "core/document/document.h"

#include <QScrollArea>

namespace keyloom {

/// The numbers of the active node, the selected key and the file, one section under another.
class Inspector final : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {330, 400}; }
};

} // namespace keyloom
