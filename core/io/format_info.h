#pragma once

#include "core/io/options.h"

namespace keyloom {

/// A plugin's JSON metadata (docs/plugins.md). It is read without loading the plugin.
struct FormatInfo {
    QString id;
    QStringList aliases;
    QString name;
    QStringList extensions; ///< Lower case, with no dot; the first is the default for writing.
    QString signature;      ///< A regular expression that the start of such a file matches.
    bool reads = false;
    bool writes = false;
    bool isProject = false;  ///< Holds every scene exactly: what Save writes.
    bool isFallback = false; ///< Gets only the files that no other format claims.
    QStringList holds;       ///< Features that survive in it, such as "hierarchy" and "lights".
    QList<OptionSpec> readOptions;
    QList<OptionSpec> writeOptions;
    QString pluginPath;

    static FormatInfo fromJson(const QJsonObject& object, const QString& pluginPath);
    /// For a file dialog: "Name (*.a *.b)".
    QString dialogFilter() const;
};

} // namespace keyloom
