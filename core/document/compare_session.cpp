#include "core/document/compare_session.h"

#include "core/diff/attachments.h"
#include "core/diff/report/text_report.h"
#include "core/inspect/tolerance.h"

#include <QDir>

#include <algorithm>

namespace keyloom {
namespace {

using Sources = QHash<QString, CompareSession::Source>;

Sources sourcesOf(const CompareSide& side) {
    const auto read = [&](const QString& path) {
        return SourceLines::read(path, side.scene.source).value_or(SourceLines());
    };
    const SourceLines lines = side.path.isEmpty() ? SourceLines(side.text) : read(side.path);
    Sources sources{{QString(), {lines, SourceMap(side.scene, lines), QFileInfo(side.name).fileName()}}};
    for (const ImportRecord& record : side.path.isEmpty() ? QList<ImportRecord>() : side.scene.imports) {
        if (record.node == NodeId::None || sources.contains(record.path))
            continue;
        const SourceLines attached = read(record.path);
        sources.insert(record.path,
                       {attached, SourceMap(side.scene, attached, record.path), QFileInfo(record.path).fileName()});
    }
    return sources;
}

} // namespace

CompareSession::CompareSession(const FormatRegistry& formats, QObject* parent)
    : QObject(parent), m_formats(formats) {
    connect(&m_folderTask, &Task::runningChanged, this, &CompareSession::foldersChanged, Qt::QueuedConnection);
}

void CompareSession::close(const QString& remark) {
    m_remark = remark;
    m_task.cancel();
    m_load = {};
    m_shown.reset();
    m_finding = m_input = -1;
    setProblem({});
    Q_EMIT changed(Change::Pair);
}

void CompareSession::restart(const std::array<QString, 2>& paths) {
    m_paths = paths;
    m_folderTask.cancel();
    m_folders.reset();
    close();
    Q_EMIT foldersChanged();
}

void CompareSession::open(const QString& first, const QString& second) {
    // A binding names the clips and controls of its own files.
    if (!std::ranges::is_permutation(m_paths, std::array{first, second}))
        m_settings = {};
    restart({first, second});
    if (QFileInfo(first).isDir() || QFileInfo(second).isDir())
        return startFolders();
    start([&formats = m_formats, first,
           second](const Progress& progress) { return openPair(formats, first, second, {}, progress); },
          true);
}

void CompareSession::open(const ComparePair& pair) {

    m_settings = {.tolerance = pair.options.tolerance / pair.a.scene.lengthUnit(),
                  .isMotionOnly = pair.options.isMotionOnly};
    restart({});
    start([pair](const Progress&) { return pair; }, true);
}

void CompareSession::openAgainstSaved(const QString& path, const Options& readOptions, const Scene& edited) {

    m_settings = {};
    restart({});
    start(
        [&formats = m_formats, path, readOptions, edited](const Progress& progress) {
            return openSide(formats, path, readOptions, progress).map([&](const CompareSide& saved) {
                return ComparePair{saved, {tr("Your edits"), formats.comparable(edited)}};
            });
        },
        true);
}

void CompareSession::openEntry(const FolderEntry& entry) {
    if (!m_folders || !entry.isScene)
        return close(entryLines(entry).join('\n'));
    close();
    start([&formats = m_formats, a = QDir(m_folders->folderA).filePath(entry.pathA),
           b = QDir(m_folders->folderB).filePath(entry.pathB)](
              const Progress& progress) { return openPair(formats, a, b, {}, progress); },
          true);
}

void CompareSession::setSettings(const CompareSettings& settings) {
    m_settings = settings;
    if (m_folders)
        startFolders();
    if (m_shown)
        start([pair = m_shown->pair](const Progress&) { return pair; }, false);
    else if (m_load)
        start(std::function(m_load), true);
}

void CompareSession::start(const std::function<Result<ComparePair>(const Progress&)>& load, bool isNew) {
    m_load = load;
    const auto work = [load, isNew, settings = m_settings](const Progress& progress) {
        return load(progress.part(0, 0.4)).and_then([&](const ComparePair& pair) {
            return comparePair(pair, settings, progress.part(0.4, 1)).map([&](const Comparison& comparison) {
                return Shown{pair, comparison, std::array{Rig(comparison.a), Rig(comparison.b)},
                             isNew ? std::array{sourcesOf(pair.a), sourcesOf(pair.b)} : std::array<Sources, 2>()};
            });
        });
    };
    m_task.start<Shown>(tr("Comparing"), work, [this, isNew](const Result<Shown>& shown) {
        setProblem(shown ? QString() : shown.error().toString());
        if (shown)
            show(*shown, isNew);
    });
}

void CompareSession::show(const Shown& shown, bool isNew) {
    const std::optional<Shown> old = std::exchange(m_shown, shown);
    m_poses.reset();
    const QList<Finding>& findings = shown.comparison.findings;
    const auto names = [](const Comparison& comparison) {
        QStringList list;
        for (const ComparedInput& input : comparison.inputs)
            list.append(input.name);
        return list;
    };
    if (!isNew)
        m_shown->sources = old->sources;
    if (isNew || names(old->comparison) != names(shown.comparison)) {
        m_finding = -1;
        m_input = shown.comparison.inputs.isEmpty() ? -1 : 0;
        m_moment = shown.comparison.opening;
        Q_EMIT changed(isNew ? Change::Pair : Change::Result);
        return chooseFinding(findings.isEmpty() ? -1 : 0);
    }
    // The user's place is kept while the tolerance is tried out.
    if (m_finding >= 0) {
        const Finding& was = old->comparison.findings[m_finding];
        const auto same = std::find_if(findings.begin(), findings.end(), [&](const Finding& each) {
            return each.kind == was.kind && each.nodeA == was.nodeA && each.nodeB == was.nodeB;
        });
        m_finding = same == findings.end() ? -1 : int(same - findings.begin());
    }
    Q_EMIT changed(Change::Result);
    move();
}

void CompareSession::startFolders() {
    // Until the work is done, one entry stands for all that it has not reached.
    m_folders = {m_paths[0], m_paths[1], {{.summary = tr("the remaining files")}}};
    const auto work = [this, paths = m_paths, settings = m_settings](const Progress& progress) {
        return compareFolders(m_formats, paths[0], paths[1], settings, progress, [&](const FolderEntry& entry) {
            m_folderTask.post([this, entry, progress] {
                if (progress.isCancelled())
                    return;
                m_folders->entries.append(entry);
                Q_EMIT entryAdded();
            });
        });
    };
    m_folderTask.start<FolderComparison>(tr("Comparing folders"), work,
                                         [this](const Result<FolderComparison>& folders) {
                                             m_folders = folders ? std::optional(*folders) : std::nullopt;
                                             if (!folders)
                                                 setProblem(folders.error().toString());
                                             Q_EMIT foldersChanged();
                                         });
    Q_EMIT foldersChanged();
}

void CompareSession::saveReport(const QString& path) {
    if (!m_folders && !m_shown)
        return;
    const auto work = [&formats = m_formats, folders = m_folders, shown = m_shown, settings = m_settings,
                       path](const Progress& progress) {
        const QByteArray page =
            folders ? comparisonHtml(formats, *folders, settings, progress)
                    : comparisonHtml(shown->pair.a.name, shown->pair.b.name, shown->comparison, progress);
        const FilesRead inputs{{}, shown ? shown->pair.a.files.all + shown->pair.b.files.all : QStringList()};
        return (progress.isCancelled() ? cancelled() : saveComparisonReport(path, page, inputs)).map([&] {
            return path;
        });
    };
    m_reportTask.start<QString>(tr("Writing the report"), work, [this](const Result<QString>& saved) {
        if (saved)
            Q_EMIT announced(tr("Wrote the report %1.").arg(QDir::toNativeSeparators(*saved)));
        else
            setProblem(saved.error().toString());
    });
}

CompareSession::Source CompareSession::source(int side) const {
    const NodeId node = !finding() ? NodeId::None : (side == 0 ? finding()->nodeA : finding()->nodeB);
    return m_shown->sources.at(side).value(attachedFileOf(side == 0 ? comparison()->a : comparison()->b, node));
}

void CompareSession::setProblem(const QString& problem) {
    m_problem = problem;
    Q_EMIT problemChanged();
}

void CompareSession::chooseFinding(int index) {
    m_finding = m_shown && index < comparison()->findings.size() ? index : -1;
    if (const Finding* chosen = finding()) {
        m_moment = chosen->moment;
        m_input = chosen->input >= 0 ? chosen->input : m_input;
    }
    Q_EMIT changed(Change::Finding);
    move();
}

void CompareSession::chooseInput(int index) {
    m_input = index;
    if (input())
        setPlayhead(input()->isControl || input()->clipA == m_moment.a.clip ? playhead() : input()->range.first);
}

void CompareSession::setPlayhead(double at) {
    if (!input())
        return;
    input()->set(m_moment, input()->playsWholeFrames ? std::floor(at) : at);
    move();
}

void CompareSession::resetControls() {
    if (!m_shown)
        return;
    m_moment.a.controls = m_moment.b.controls = comparison()->opening.a.controls;
    move();
}

void CompareSession::move() {
    Q_EMIT changed(Change::Playhead);
}

const PosePair& CompareSession::poses() const {
    static const PosePair none;
    if (!m_shown)
        return none;
    if (!m_poses || m_poses->first != m_moment)
        m_poses = {m_moment, {m_shown->rigs->at(0).pose(m_moment.a), m_shown->rigs->at(1).pose(m_moment.b)}};
    return m_poses->second;
}

} // namespace keyloom
