#include "core/document/autosave.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace keyloom {
namespace {

/// From the first edit that is not yet in the copy. It leaves a large scene time to be written within half a
/// minute.
constexpr int delaySeconds = 10;

} // namespace

AutosaveSlot::AutosaveSlot() : AutosaveSlot(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128)) {}

QString AutosaveSlot::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/keyloom/autosave";
}

std::vector<std::shared_ptr<AutosaveSlot>> AutosaveSlot::abandoned() {
    std::vector<std::shared_ptr<AutosaveSlot>> found;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.keyloom"}, QDir::Files, QDir::Time)) {
        const std::shared_ptr<AutosaveSlot> slot(new AutosaveSlot(stemOf(file.filePath())));
        if (slot->claim() && QFileInfo::exists(file.filePath()))
            found.push_back(slot);
    }
    return found;
}

bool AutosaveSlot::claim() {
    m_lock.setStaleLockTime(0); // Only a process that is gone gives up its lock, however old that is.
    return m_lock.isLocked() || (QDir().mkpath(QFileInfo(m_stem).path()) && m_lock.tryLock(0));
}

Origin AutosaveSlot::origin() const {
    const QJsonDocument stored = QJsonDocument::fromJson(readFile(originPath()).value_or(QByteArray()));
    return {stored["path"].toString(), stored["is_project"].toBool()};
}

QDateTime AutosaveSlot::time() const {
    return QFileInfo(projectPath()).lastModified();
}

void AutosaveSlot::clear() const {
    QFile::remove(projectPath());
    QFile::remove(originPath());
}

Autosave::Autosave(Document& document, const FormatRegistry& formats, QObject* parent)
    : QObject(parent), m_document(document), m_formats(formats) {
    const int seconds = qEnvironmentVariableIntValue("KEYLOOM_AUTOSAVE_SECONDS");
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds(seconds > 0 ? seconds : delaySeconds));
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::follow);
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] { follow(Change::Saved); });
}

Autosave::~Autosave() {
    m_task.reset();
    m_slot->clear();
}

void Autosave::adopt(const std::shared_ptr<AutosaveSlot>& slot) {
    m_task = std::make_unique<Task>();
    m_slot->clear();
    m_slot = slot;
}

void Autosave::follow(Changes changes) {
    if (!(changes & Change::Saved))
        return;
    if (!m_document.isModified()) {
        m_delay.stop();
        if (!m_document.hasDiscardedEdits())
            m_slot->clear();
    } else if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Autosave::write() {
    const FormatInfo* format = m_formats.projectFormat();
    if (m_task->isRunning())
        return m_delay.start();
    if (!format || !m_slot->claim()) {
        Q_EMIT failed({Severity::Error, AutosaveSlot::folder(), 0, tr("this folder cannot be written")});
        return;
    }
    const QJsonObject origin{{"path", m_document.origin().path}, {"is_project", m_document.origin().isProject}};
    m_task->start<void>(
        {},
        [&formats = m_formats, format, scene = m_document.projectScene(), path = m_slot->projectPath(),
         note = OutputFile{m_slot->originPath(), QJsonDocument(origin).toJson()}](const Progress&) {
            return formats.write(*format, scene(), {path}).and_then([&](const Export& made) {
                return saveFiles(made.files + QList{note});
            });
        },
        [this](const Status& saved) {
            if (!m_document.isModified() && !m_document.hasDiscardedEdits())
                m_slot->clear();
            else if (saved)
                Q_EMIT written();
            else
                Q_EMIT failed(saved.error());
        });
}

} // namespace keyloom
