#pragma once

#include <QStringList>

namespace keyloom {

/// The codes of English and of each installed catalogue, such as "de" and "zh_CN".
QStringList languageCodes();
/// The first of the system's languages that there is a catalogue for; else English.
QString systemLanguage();
/// Translates this program from now on, and the programs that it starts. Call it before any text is made.
void useLanguage(const QString& code);
/// What KEYLOOM_LANGUAGE asks for, if anything. Command lines follow only this, so that scripts see the same text
/// everywhere.
QString forcedLanguage();

} // namespace keyloom
