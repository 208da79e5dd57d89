#pragma once

#include "core/io/format_registry.h"

#include <QJsonObject>

/// What a file holds, and what the plugins can do, for people and for programs.
namespace keyloom {

/// Translated labels with their values, in reading order.
using Summary = QList<std::pair<QString, QString>>;

Summary sceneSummary(const Scene& scene);
/// Such as "frames 0 to 48 at 24 fps (2 s), 931 keys".
QString clipSummary(const Clip& clip);
QJsonObject importJson(const Import& import);

QString formatsText(const FormatRegistry& formats);
QJsonObject formatsJson(const FormatRegistry& formats);

} // namespace keyloom
