#pragma once

#include "core/base/diagnostic.h"

#include <QWidget>

/// The questions and error messages of working with files.
namespace keyloom {

/// `headline` says what failed; the diagnostic adds the file, the line and the cause.
void showError(QWidget* parent, const QString& headline, const Diagnostic& error);

/// Whether the user agrees to these files being replaced.
bool confirmReplacing(QWidget* parent, const QStringList& paths);

/// Whether the user wants to export in spite of these.
bool confirmLosses(QWidget* parent, const Diagnostics& losses);
/// Whether the user wants to save over a project that another program has changed.
bool confirmOverwritingChanges(QWidget* parent, const QString& name);
/// Shows why a source cannot be read, and says whether the user wants to look for it.
bool offerToLocate(QWidget* parent, const QString& headline, const Diagnostic& error);

enum class UnsavedChoice : std::uint8_t { Save, Discard, Cancel };
UnsavedChoice askAboutUnsavedEdits(QWidget* parent, const QString& documentName);

} // namespace keyloom
