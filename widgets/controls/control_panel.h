#pragma once

#include "core/document/playback.h"

#include <QWidget>

namespace keyloom {

/// The list of controls, with its search and its count.
class ControlPanel final : public QWidget {
    Q_OBJECT

public:
    ControlPanel(Document& document, Playback& playback, QWidget* parent = nullptr);
};

} // namespace keyloom
