#pragma once

#include "core/diff/compare_folders.h"
#include "core/diff/report/compare_views.h"
#include "core/diff/report/source_lines.h"
#include "core/document/task.h"

namespace keyloom {

/// The comparison that is open in the window, with its one playhead. It is no part of the document, and has no
/// undo.
class CompareSession final : public QObject {
    Q_OBJECT

public:
    enum class Change : std::uint8_t {
        Pair,     ///< Other scenes, or none.
        Result,   ///< The same scenes, compared again.
        Finding,  ///< Another was chosen.
        Playhead, ///< Also follows each of the above.
    };
    struct Source {
        SourceLines lines;
        SourceMap map;
        QString name;
    };

    explicit CompareSession(const FormatRegistry& formats, QObject* parent = nullptr);

    /// Two files, or two folders.
    void open(const QString& first, const QString& second);
    /// Known scenes, with the tolerance and the choice of motion only that their options have.
    void open(const ComparePair& pair);
    void openAgainstSaved(const QString& path, const Options& readOptions, const Scene& edited);
    /// One file of the open folders.
    void openEntry(const FolderEntry& entry);
    /// Whether the sides came from paths, and so can be read again or swapped.
    bool hasPaths() const { return !m_paths[0].isEmpty(); }
    void reload() { open(QString(m_paths[0]), QString(m_paths[1])); }
    void swap() { open(QString(m_paths[1]), QString(m_paths[0])); }

    const CompareSettings& settings() const { return m_settings; }
    void setSettings(const CompareSettings& settings);
    void saveReport(const QString& path);

    /// Null while there is none.
    const ComparePair* pair() const { return m_shown ? &m_shown->pair : nullptr; }
    const Comparison* comparison() const { return m_shown ? &m_shown->comparison : nullptr; }
    const FolderComparison* folders() const { return m_folders ? &*m_folders : nullptr; }
    /// The file that the chosen finding's line is in. Side 0 is A. There must be a comparison.
    Source source(int side) const;
    /// Why the last thing that was asked for could not be done; empty if it could.
    const QString& problem() const { return m_problem; }

    /// What there is to say of a chosen file of the folders that has no comparison to show.
    const QString& remark() const { return m_remark; }

    /// Jumps to its worst moment; -1 chooses none.
    void chooseFinding(int index);
    int findingIndex() const { return m_finding; }
    const Finding* finding() const { return m_finding < 0 ? nullptr : &comparison()->findings[m_finding]; }

    /// Which input the playhead is on. The others keep their values.
    void chooseInput(int index);
    int inputIndex() const { return m_input; }
    const ComparedInput* input() const { return m_input < 0 ? nullptr : &comparison()->inputs[m_input]; }
    double playhead() const { return input() ? input()->valueIn(m_moment) : 0; }
    void setPlayhead(double at);
    void resetControls();
    const MomentPair& moment() const { return m_moment; }
    const PosePair& poses() const;

    Task& task() { return m_task; }
    Task& folderTask() { return m_folderTask; }
    Task& reportTask() { return m_reportTask; }

Q_SIGNALS:
    void changed(keyloom::CompareSession::Change change);
    /// Other folders or none, or the end of their comparison.
    void foldersChanged();
    /// The last of FolderComparison::entries is new.
    void entryAdded();
    void problemChanged();
    void announced(const QString& message);

private:
    struct Shown {
        ComparePair pair;
        Comparison comparison;
        Shared<std::array<Rig, 2>> rigs;
        std::array<QHash<QString, Source>, 2> sources;
    };

    void start(const std::function<Result<ComparePair>(const Progress&)>& load, bool isNew);
    void show(const Shown& shown, bool isNew);
    /// Of the pair only.
    void close(const QString& remark = {});
    void restart(const std::array<QString, 2>& paths);
    void startFolders();
    void setProblem(const QString& problem);
    void move();

    const FormatRegistry& m_formats;
    CompareSettings m_settings;
    std::array<QString, 2> m_paths;
    std::function<Result<ComparePair>(const Progress&)> m_load; ///< Of the pair that is wanted.
    std::optional<Shown> m_shown;
    mutable std::optional<std::pair<MomentPair, PosePair>> m_poses; ///< Of m_shown, as last asked for.
    std::optional<FolderComparison> m_folders;
    QString m_problem;
    QString m_remark;
    int m_finding = -1;
    int m_input = -1;
    MomentPair m_moment;
    Task m_task;
    Task m_folderTask;
    Task m_reportTask;
};

} // namespace keyloom
