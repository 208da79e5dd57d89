#include "core/diff/report/source_lines.h"

#include "core/diff/attachments.h"
#include "core/io/files.h"
#include "core/io/read_scope.h"
#include "core/io/text.h"

#include <algorithm>
#include <map>

namespace keyloom {
namespace {

constexpr qsizetype sniffedBytes = 4096;
/// How far above a passage a line may stand and still be taken to lead up to it.
constexpr int mostLeadingLines = 8;

bool isText(const QByteArray& unified) {
    return !unified.left(sniffedBytes).contains('\0');
}

std::size_t indentationOf(std::string_view line) {
    return line.find_first_not_of(" \t");
}

} // namespace

SourceLines::SourceLines(const QByteArray& bytes) : m_text(unifiedText(bytes)) {
    if (!isText(m_text))
        m_text.clear();
    std::vector<qsizetype> starts;
    const char* text = m_text.constData();
    const qsizetype size = m_text.size();
    for (qsizetype at = 0; at < size;) {
        starts.push_back(at);
        while (at < size && text[at] != '\n' && text[at] != '\r')
            ++at;
        m_width = std::max(m_width, at - starts.back());
        at += at + 1 < size && text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1;
    }
    m_starts = std::move(starts);
}

Result<SourceLines> SourceLines::read(const QString& path, const Source& source) {
    Warnings unheard;
    const ReadScope scope(path, Options({{encodingOption, source.facts.value("encoding")}}), unheard);
    return readFile(path, sniffedBytes)
        .and_then(
            [&](const QByteArray& start) { return isText(unifiedText(start)) ? readFile(path) : QByteArray(); })
        .map([](const QByteArray& bytes) { return SourceLines(bytes); });
}

std::string_view SourceLines::line(int number) const {
    if (number < 1 || number > count())
        return {};
    const qsizetype first = (*m_starts)[number - 1];
    std::string_view text(m_text.constData() + first,
                          (number < count() ? (*m_starts)[number] : m_text.size()) - first);
    while (text.ends_with('\n') || text.ends_with('\r'))
        text.remove_suffix(1);
    return text;
}

int SourceLines::find(const QString& text, int after, bool backwards) const {
    const auto lower = [](char each) { return each >= 'A' && each <= 'Z' ? char(each + 32) : each; };
    std::string wanted = text.toStdString();
    std::ranges::transform(wanted, wanted.begin(), lower);
    for (qint64 step = 1; step <= count() && !wanted.empty(); ++step) {
        const int number = int((after - 1 + (backwards ? 2 * qint64(count()) - step : step)) % count()) + 1;
        if (!std::ranges::search(line(number), wanted, {}, lower).empty())
            return number;
    }
    return 0;
}

SourceMap::SourceMap(const Scene& scene, const SourceLines& lines, const QString& attachedFile) {
    struct Mark {
        NodeId node = NodeId::None;
        std::size_t keys = 0;
    };
    std::map<int, Mark> marks;
    QList<std::pair<int, NodeId>> owners;
    const auto mark = [&](int line, NodeId node, std::size_t keys) {
        if (line < 1 || line > lines.count() || attachedFileOf(scene, node) != attachedFile)
            return;
        Mark& known = marks.try_emplace(line, Mark{node}).first->second;
        known.keys = std::max(known.keys, keys);
        owners.append({line, node});
    };
    for (const Node& node : scene.nodes)
        mark(node.sourceLine, node.id, std::size_t(std::max<qsizetype>(node.visibility.size() - 1, 0)));
    for (const Part& part : scene.parts)
        mark(part.sourceLine, part.node, 0);
    for (const Light& light : scene.lights)
        mark(light.sourceLine, light.node, 0);
    for (const Clip& clip : scene.clips) {
        for (const Track& track : clip.nodeTracks())
            mark(track.sourceLine, track.id.object, track.curve->size() + 1);
    }
    // A passage takes a line for each of its keys and one to end them, and all that is indented below it.
    for (auto each = marks.begin(); each != marks.end(); ++each) {
        const int limit = std::next(each) == marks.end() ? lines.count() : std::next(each)->first - 1;
        const std::size_t depth = indentationOf(lines.line(each->first));
        int last = each->first;
        for (; last < limit; ++last) {
            const std::size_t next = indentationOf(lines.line(last + 1));
            if (next == std::string_view::npos || next < depth ||
                (next == depth && std::size_t(last - each->first) >= each->second.keys))
                break;
        }
        m_passages.push_back({{each->first, last}, each->second.node});
    }
    for (const auto& [line, node] : std::as_const(owners))
        m_byNode.insert(node, passageAt(line));
}

std::vector<SourceMap::Passage>::const_iterator SourceMap::from(int line) const {
    return std::ranges::lower_bound(m_passages, line, {},
                                    [](const Passage& passage) { return passage.lines.last; });
}

QList<LineSpan> SourceMap::linesOf(NodeId node) const {
    QList<LineSpan> spans = m_byNode.values(node);
    std::sort(spans.begin(), spans.end(), [](LineSpan a, LineSpan b) { return a.first < b.first; });
    spans.erase(std::unique(spans.begin(), spans.end()), spans.end());
    return spans;
}

LineSpan SourceMap::passageAt(int line) const {
    const auto passage = from(line);
    return passage != m_passages.end() && passage->lines.first <= line ? passage->lines : LineSpan{line, line};
}

NodeId SourceMap::nodeAt(int line) const {
    const auto passage = from(line);
    return passage != m_passages.end() && passage->lines.first <= line + mostLeadingLines ? passage->node
                                                                                          : NodeId::None;
}

} // namespace keyloom
