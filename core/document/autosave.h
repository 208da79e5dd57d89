#pragma once

#include "core/document/document.h"
#include "core/io/format_registry.h"

#include <QDateTime>
#include <QLockFile>

namespace keyloom {

/// The files of one running Keyloom's autosave. Whoever holds it holds its lock, so no other copy offers or removes
/// it.
class AutosaveSlot {
public:
    /// A new one.
    AutosaveSlot();
    /// Those whose Keyloom is no longer running, the newest first.
    static std::vector<std::shared_ptr<AutosaveSlot>> abandoned();
    static QString folder();

    QString projectPath() const { return m_stem + ".keyloom"; }
    QString originPath() const { return m_stem + ".json"; }
    Origin origin() const;
    QDateTime time() const;
    bool claim();
    void clear() const;

private:
    explicit AutosaveSlot(const QString& stem) : m_stem(stem), m_lock(stem + ".lock") {}

    QString m_stem;
    QLockFile m_lock;
};

/// Keeps a copy of the document, in the background, for as long as it has unsaved edits.
class Autosave final : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, const FormatRegistry& formats, QObject* parent = nullptr);
    /// Removes the copy: whoever closes the document has settled its edits.
    ~Autosave() override;

    /// Carries on with the slot that the document was just recovered from.
    void adopt(const std::shared_ptr<AutosaveSlot>& slot);

Q_SIGNALS:
    void written();
    void failed(const keyloom::Diagnostic& error);

private:
    void follow(Changes changes);
    void write();

    Document& m_document;
    const FormatRegistry& m_formats;
    std::shared_ptr<AutosaveSlot> m_slot = std::make_shared<AutosaveSlot>();
    QTimer m_delay;
    std::unique_ptr<Task> m_task = std::make_unique<Task>();
};

} // namespace keyloom
