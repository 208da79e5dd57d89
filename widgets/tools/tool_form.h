#pragma once

#include "core/document/tool_session.h"

#include <QWidget>

namespace keyloom {

/// A row for each setting of the open tool. A control's object name is "tool." and its field's name.
QWidget* makeToolForm(ToolSession& session);

} // namespace keyloom
