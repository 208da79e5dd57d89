#pragma once

#include "core/io/format_info.h"
#include "core/io/format_plugin.h"

namespace keyloom {

/// The format plugins that were found. Each is loaded when it is first needed. Any thread may use a registry.
class FormatRegistry {
public:
    /// Looks in the folders of KEYLOOM_PLUGIN_PATH, then in the installation's own.
    FormatRegistry();
    explicit FormatRegistry(const QStringList& folders);

    const QList<FormatInfo>& formats() const { return m_formats; }
    /// About files in the plugin folders that had to be skipped.
    const Diagnostics& warnings() const { return m_warnings; }

    /// By id or alias; null if there is none.
    const FormatInfo* find(const QString& name) const;
    const FormatInfo* projectFormat() const;
    /// By content, then by extension.
    Result<const FormatInfo*> readerFor(const QString& path) const;
    /// Whether a reader knows it by its content or extension, and would not merely have a try.
    bool recognises(const QString& path) const;
    /// By `name` if one is given, otherwise by the path's extension. Fails if that extension is another format's.
    Result<const FormatInfo*> writerFor(const QString& path, const QString& name = {}) const;

    /// The scene is valid, and every diagnostic names a file.
    Result<Import> read(const QString& path, const Options& options = {}, const Progress& progress = {}) const;
    /// For a copy of a file that belongs in `folder`, where its references are looked for too.
    Result<Import> readCopy(const FormatInfo& format, const QString& path, const QString& folder,
                            const Options& options, const Progress& progress) const;
    /// Muted tracks are left out of all but a project, with a note.
    Result<Export> write(const FormatInfo& format, const Scene& scene, const WriteRequest& request) const;

    QList<Problem> check(const FormatInfo& format, const Scene& scene) const;
    /// Through FormatPlugin::comparable() of each format that the scene has data of.
    Scene comparable(Scene scene) const;

private:
    void addPlugin(const QString& path);
    void replaceIfBroken(const FormatInfo& later);
    Result<Import> readNested(const FormatInfo& format, const QString& path, const Options& options,
                              const Progress& progress, int depth, const QString& secondFolder = {}) const;

    QList<FormatInfo> m_formats;
    Diagnostics m_warnings;
};

} // namespace keyloom
