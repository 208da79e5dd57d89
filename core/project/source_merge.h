#pragma once

#include "core/io/imports.h"

/// Brings a changed source file into a project, and keeps what the user added. The import's baseline tells who
/// changed what: a change on one side is taken, and a change on both is a conflict.
namespace keyloom {

/// Something that the user may decide.
struct UpdateItem {
    enum class Kind : std::uint8_t { Conflict, Orphan, Added };

    Kind kind = Kind::Conflict;
    QString key; ///< The same in every merge of the same two scenes.
    QString name;
    QString message;
    bool followsSource = false; ///< Takes the source's version, removes the orphan, or adds what is new.
    bool isOpen = false; ///< Either choice loses something, and nobody has made one. The user's work is kept.
};

struct Decisions {
    QHash<QString, bool> followsSource;  ///< By UpdateItem::key.
    QMap<UpdateItem::Kind, bool> byKind; ///< For the items that are not decided one by one.
};

struct Merged {
    Scene scene;
    QList<UpdateItem> items; ///< In order of kind.
    NodeMap ids;             ///< The new id of each node of the project, where ids had to change.
    qsizetype reshaped = 0;  ///< Meshes that took another shape.
    qsizetype newCurves = 0; ///< Curves that the source added, changed or removed.

    bool hasOpenItems() const { return std::ranges::any_of(items, &UpdateItem::isOpen); }
};

/// One import and its fresh source, with their nodes paired. That is the slow part, so merging again with other
/// decisions is quick.
class SourceUpdate {
public:
    /// `record` is an index into the project's imports.
    static Result<SourceUpdate> prepare(const Scene& project, int record, const SourceFile& fresh);

    const SourceFile& source() const { return m_fresh; }
    Result<Merged> merge(const Decisions& decisions = {}) const;

private:
    Scene m_project;
    int m_record = 0;
    SourceFile m_fresh;
    NodeMap m_freshIds; ///< From the fresh source's ids to the project's.
    Scene m_base;       ///< This and the next have the project's ids.
    Scene m_theirs;
};

} // namespace keyloom
