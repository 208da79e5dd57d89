#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/formats/bvh/capture.h"
#include "core/io/text.h"

#include <QRegularExpression>

namespace keyloom::bvh {
namespace {

constexpr std::size_t mostValues = 50'000'000;
constexpr double shortestFrameTime = 1e-6;
constexpr double longestFrameTime = 1e6;

bool isWord(std::string_view word, QLatin1String keyword) {
    return QLatin1String(word.data(), qsizetype(word.size())).compare(keyword, Qt::CaseInsensitive) == 0;
}

std::optional<Channel> channelNamed(std::string_view word) {
    const std::size_t axis = word.empty() ? std::string_view::npos : std::string_view("XYZxyz").find(word.front());
    for (const auto& [name, property] :
         {std::pair("position", Property::Location), std::pair("rotation", Property::Rotation),
          std::pair("scale", Property::Scale)}) {
        if (axis != std::string_view::npos && isWord(word.substr(1), QLatin1String(name)))
            return channelOf(property, int(axis % 3));
    }
    return std::nullopt;
}

/// A comment, or the padding that old programs leave at the end of a file.
bool isFiller(std::string_view line) {
    return line.empty() || line.starts_with('#') || line.starts_with("//") || line.starts_with('\x1a') ||
           line.starts_with('\0');
}

class CaptureParser {
public:
    CaptureParser(const QByteArray& text, Warnings& warnings) : m_scanner(text), m_warnings(warnings) {}

    Result<Capture> run(const Progress& progress) {
        if (!isWord(nextWord(), QLatin1String("HIERARCHY")))
            return m_scanner.error(Tr::tr("a BVH file must start with HIERARCHY"));
        return readHierarchy()
            .and_then([&] { return readHeader(); })
            .and_then([&] { return readRows(progress); })
            .map([&] { return std::move(m_capture); });
    }

private:
    /// Moves on to the next word, wherever it is; false at the end of the text.
    bool findWord() {
        while (isFiller(m_scanner.rest())) {
            if (!m_scanner.nextLine())
                return false;
        }
        return true;
    }

    std::string_view nextWord() { return findWord() ? m_scanner.word() : std::string_view(); }

    Status readHierarchy() {
        for (std::string_view word = nextWord(); !word.empty(); word = nextWord()) {
            if (isWord(word, QLatin1String("MOTION")))
                break;
            if (const Status read = readStatement(word); !read)
                return read;
        }
        if (m_open >= 0)
            return m_scanner.error(Tr::tr("the joint '%1', which starts on line %2, has no closing '}'")
                                       .arg(openJoint().name, QString::number(openJoint().line)));
        if (m_capture.joints.empty())
            return m_scanner.error(Tr::tr("the hierarchy has no ROOT"));
        return {};
    }

    CaptureJoint& openJoint() { return m_capture.joints[std::size_t(m_open)]; }

    Status readStatement(std::string_view word) {
        if (isWord(word, QLatin1String("ROOT")) || isWord(word, QLatin1String("JOINT")))
            return readJoint(false);
        if (m_open >= 0 && isWord(word, QLatin1String("End")))
            return readJoint(true);
        if (m_open >= 0 && isWord(word, QLatin1String("OFFSET")))
            return readOffset();
        if (m_open >= 0 && isWord(word, QLatin1String("CHANNELS")))
            return readChannels();
        if (word.find_first_not_of('}') != std::string_view::npos || word.size() > std::size_t(m_depth))
            return m_scanner.error(Tr::tr("'%1' does not belong here in the hierarchy").arg(quotable(word)));
        for (std::size_t brace = 0; brace < word.size(); ++brace, --m_depth)
            m_open = openJoint().parent;
        return {};
    }

    /// The name is all that stands before the brace or the line's end.
    Status readJoint(bool isEndSite) {
        CaptureJoint joint{.parent = m_open, .isEndSite = isEndSite, .line = m_scanner.lineNumber()};
        std::string_view name = m_scanner.rest();
        bool isOpened = false;
        for (std::string_view word; !isOpened && !(word = m_scanner.word()).empty();) {
            isOpened = word.ends_with('{');
            if (isOpened)
                name = {name.data(), std::size_t(&word.back() - name.data())};
        }
        joint.name = isEndSite ? endSitePrefix + openJoint().name : singleLine(decodeName(name));
        if (joint.name.isEmpty())
            joint.name = QString("Node %1").arg(m_capture.joints.size());
        if (!isOpened && nextWord() != "{")
            return m_scanner.error(Tr::tr("a '{' must follow the joint '%1'").arg(joint.name));
        if (++m_depth > limits::nodeDepth)
            return m_scanner.error(Tr::tr("nodes are nested more than %1 deep").arg(limits::nodeDepth));
        if (m_capture.joints.size() >= std::size_t(limits::nodes))
            return m_scanner.error(Tr::tr("there are more than %1 nodes").arg(limits::nodes));
        m_open = int(m_capture.joints.size());
        m_capture.joints.push_back(joint);
        return {};
    }

    Status readOffset() {
        for (int axis = 0; axis < 3; ++axis) {
            const Result<double> number = m_scanner.number(QT_TRANSLATE_NOOP("keyloom::Tr", "the offset"));
            if (!number)
                return failure(number);
            openJoint().offset[axis] = *number;
        }
        return {};
    }

    Status readChannels() {
        const Result<double> count = m_scanner.number(QT_TRANSLATE_NOOP("keyloom::Tr", "the number of channels"));
        if (!count)
            return failure(count);
        CaptureJoint& joint = openJoint();
        if (!joint.channels.isEmpty())
            return m_scanner.error(Tr::tr("the joint '%1' lists its channels twice").arg(joint.name));
        joint.firstColumn = m_capture.columns;
        while (double(joint.channels.size()) < *count) {
            const std::string_view word = nextWord();
            const std::optional<Channel> channel = channelNamed(word);
            if (!channel)
                return m_scanner.error(
                    Tr::tr(
                        "'%1' is no channel; a channel is Xposition, Xrotation or Xscale, or the same for Y or Z")
                        .arg(quotable(word)));
            // Some Euler orders turn about one axis twice.
            if (joint.channels.count(*channel) > (propertyOf(*channel) == Property::Rotation ? 1 : 0))
                return m_scanner.error(Tr::tr("the joint '%1' lists its channels twice").arg(joint.name));
            joint.channels.append(*channel);
            ++m_capture.columns;
        }
        return {};
    }

    /// "Frames:" and "Frame Time:", in either order. It leaves the scanner on the first row.
    Status readHeader() {
        static const QRegularExpression label(R"(\A(Frames|Frame\s*Time)\s*:?\s*(\S*))",
                                              QRegularExpression::CaseInsensitiveOption);
        while (findWord()) {
            const QRegularExpressionMatch match = label.match(decodeName(m_scanner.rest().substr(0, 200)));
            if (!match.hasMatch())
                break;
            const QByteArray text = match.captured(2).toUtf8();
            TextScanner field(text);
            field.nextLine();
            const bool isCount = match.captured(1).endsWith('s', Qt::CaseInsensitive);
            const Result<double> number =
                field.number(isCount ? QT_TRANSLATE_NOOP("keyloom::Tr", "the frame count")
                                     : QT_TRANSLATE_NOOP("keyloom::Tr", "the frame time"));
            if (!number)
                return m_scanner.error(number.error().message);
            (isCount ? m_claimedFrames : m_frameTime) = *number;
            m_countLine = isCount ? m_scanner.lineNumber() : m_countLine;
            for (qsizetype words = match.captured().simplified().count(' '); words >= 0; --words)
                m_scanner.word();
        }
        return {};
    }

    Status readRows(const Progress& progress) {
        std::vector<double>& values = m_capture.values;
        // The first line that does not hold one frame, and how many values it has.
        std::optional<std::pair<int, std::size_t>> oddLine;
        std::size_t lastCount = 0;
        int lastLine = 0;
        while (findWord()) {
            const std::size_t before = values.size();
            while (!isFiller(m_scanner.rest())) {
                const Result<double> number =
                    m_scanner.number(QT_TRANSLATE_NOOP("keyloom::Tr", "a channel's value"));
                if (!number)
                    return failure(number);
                if (values.size() >= mostValues)
                    return m_scanner.error(Tr::tr("the file has more than the limit of %1 keys").arg(mostValues));
                values.push_back(*number);
            }
            lastCount = values.size() - before;
            lastLine = m_scanner.lineNumber();
            if (!oddLine && lastCount != m_capture.columns)
                oddLine = {lastLine, lastCount};
            progress.report(m_scanner.fractionRead());
            if (progress.isCancelled())
                return cancelled();
        }
        const std::size_t columns = m_capture.columns;
        // Frames may run over several lines, as long as the count bears that out.
        const bool isWrapped = m_claimedFrames && *m_claimedFrames * double(columns) == double(values.size());
        if (oddLine && !isWrapped) {
            const QString mismatch = Tr::tr("this row has %1 values, but the hierarchy has %2 channels")
                                         .arg(oddLine->second)
                                         .arg(columns);
            if (oddLine->first != lastLine || lastCount > columns || values.size() == lastCount)
                return fail(mismatch, {}, oddLine->first);
            m_warnings.lose(Topic::MotionLoss, Tr::tr("the last row is cut short, and was left out"), {}, lastLine);
            values.resize(values.size() - lastCount);
        }
        m_capture.frames = columns == 0 ? 0 : values.size() / columns;
        settleTiming();
        return {};
    }

    void settleTiming() {
        if (m_claimedFrames && *m_claimedFrames != double(m_capture.frames) && m_capture.columns > 0)
            m_warnings.warn(Tr::tr("'Frames:' says %1, but the file has %2 rows; all of them were read")
                                .arg(exactText(*m_claimedFrames))
                                .arg(m_capture.frames),
                            m_countLine);
        if (m_frameTime && *m_frameTime >= shortestFrameTime && *m_frameTime <= longestFrameTime)
            m_capture.frameTime = *m_frameTime;
        else if (m_capture.frames > 1)
            m_warnings.lose(Topic::PossibleMotionLoss,
                            Tr::tr("the file gives no usable frame time; 30 frames a second was assumed"));
    }

    TextScanner m_scanner;
    Warnings& m_warnings;
    Capture m_capture;
    int m_open = -1; ///< The innermost joint whose brace is open.
    int m_depth = 0;
    std::optional<double> m_claimedFrames;
    std::optional<double> m_frameTime;
    int m_countLine = 0;
};

} // namespace

Result<Capture> parse(const QByteArray& text, Warnings& warnings, const Progress& progress) {
    return CaptureParser(text, warnings).run(progress);
}

} // namespace keyloom::bvh
