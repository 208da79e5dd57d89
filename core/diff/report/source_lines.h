#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

#include <QHash>

#include <string_view>

namespace keyloom {

/// A text file, with its lines numbered as the readers number them.
class SourceLines {
public:
    SourceLines() = default;
    /// Holds no lines if the bytes are not text.
    explicit SourceLines(const QByteArray& bytes);
    /// Reads no further than the start of a file that is not text. `source` tells its encoding.
    static Result<SourceLines> read(const QString& path, const Source& source = {});

    int count() const { return int(m_starts->size()); }
    /// Of the longest line, in bytes.
    qsizetype width() const { return m_width; }
    /// Lines count from 1. Without its line break.
    std::string_view line(int number) const;
    /// The next line that has the text in any letter case, going round the end; 0 if there is none.
    int find(const QString& text, int after, bool backwards = false) const;

private:
    QByteArray m_text;
    Shared<std::vector<qsizetype>> m_starts;
    qsizetype m_width = 0;
};

struct LineSpan {
    int first = 0;
    int last = 0;
    bool operator==(const LineSpan&) const = default;
};

/// Which lines of its file say what of a scene.
class SourceMap {
public:
    SourceMap() = default;
    /// `attachedFile` is empty for the main file: see attachedFileOf().
    SourceMap(const Scene& scene, const SourceLines& lines, const QString& attachedFile = {});

    bool isEmpty() const { return m_passages.empty(); }
    /// Those of the node itself, its parts, its lights and its tracks, in order.
    QList<LineSpan> linesOf(NodeId node) const;
    /// The passage that holds a line, or just that line.
    LineSpan passageAt(int line) const;
    /// The node of the passage that holds a line, or of one that follows closely, as a draw follows its attributes.
    NodeId nodeAt(int line) const;

private:
    struct Passage {
        LineSpan lines;
        NodeId node = NodeId::None;
    };
    /// The first that ends at or after the line.
    std::vector<Passage>::const_iterator from(int line) const;

    std::vector<Passage> m_passages;
    QMultiHash<NodeId, LineSpan> m_byNode;
};

} // namespace keyloom
