#include "core/formats/obj8/source_text.h"

#include "core/base/number_text.h"
#include "core/io/cbor_integer.h"
#include "core/io/text.h"

#include <QCborArray>
#include <QRegularExpression>

namespace keyloom::obj8 {

void storeSourceText(Scene& scene, const SourceText& source) {
    QCborArray steps;
    for (const Step& step : source.steps)
        steps.append(QCborArray{int(step.kind), step.text, step.comment, step.target, step.count});
    scene.formatData.insert(formatId, QCborMap{{"steps", steps}, {"table_comments", source.tableComments}});
}

std::optional<SourceText> sourceTextOf(const Scene& scene) {
    if (!scene.formatData.contains(formatId))
        return std::nullopt;
    const QCborMap stored = scene.formatData.value(formatId).toMap();
    SourceText source{.tableComments = int(integerIn(stored.value(QLatin1String("table_comments"))))};
    const QCborArray steps = stored.value(QLatin1String("steps")).toArray();
    for (const QCborValue& step : steps)
        source.steps.append({Step::Kind(integerIn(step[0])), step[1].toByteArray(), step[2].toByteArray(),
                             int(integerIn(step[3])), int(integerIn(step[4]))});
    return source;
}

QList<QByteArray> wordsOf(std::string_view text) {
    QList<QByteArray> words = bytesOf(text).simplified().split(' ');
    words.removeAll(QByteArray());
    return words;
}

QByteArray oneWord(const QString& name) {
    const QString word = singleLine(name).replace(' ', '_').replace('#', '_');
    return word.isEmpty() ? "none" : word.toUtf8();
}

QByteArray withPlainNumbers(const QByteArray& line) {
    static const QRegularExpression exponent(R"((?<=[ \t])[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+(?=[ \t#]|$))");
    QByteArray plain = line;
    const qsizetype comment = line.indexOf('#');
    qsizetype growth = 0;
    for (const QRegularExpressionMatch& match :
         exponent.globalMatch(QString::fromLatin1(comment < 0 ? line : line.left(comment)))) {
        if (const std::optional<double> number = parseNumber(match.captured())) {
            const QByteArray digits = exactText(*number).toLatin1();
            plain.replace(match.capturedStart() + growth, match.capturedLength(), digits);
            growth += digits.size() - match.capturedLength();
        }
    }
    return plain;
}

} // namespace keyloom::obj8
