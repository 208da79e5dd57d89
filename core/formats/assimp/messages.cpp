#include "core/formats/assimp/messages.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace keyloom::assimp {

QString plainComplaint(const QString& complaint, const QString& path) {
    static const QRegularExpression tag(R"(\A(\[[\w/ -]+\]|(?!(?i)line)[\w/-]{2,14}( ?:| -))\s+)");
    static const QRegularExpression noNumber(R"(\ACannot parse string "\s*([^"\s]*).*" as a real number)");
    static const QRegularExpression quoted(R"("[^"]*"|'[^']*')");
    static const QRegularExpression code(
        R"(::|\w\(\)|\b(TOK|AI|ASSIMP)_|\b(ai|m)[A-Z][a-z]+|\.(cpp|hpp|inl)\b|0x[0-9a-f]{6}|)"
        R"(\bTODO|\bFIXME|(?i)pointer|nullptr|assert|internal|please report)");
    if (const QRegularExpressionMatch match = noNumber.match(complaint); match.hasMatch())
        return match.captured(1).isEmpty() ? Tr::tr("a number is missing")
                                           : Tr::tr("a number belongs where '%1' stands").arg(match.captured(1));
    const QString text = QString(complaint).replace(path, QFileInfo(path).fileName()).remove(tag).left(300);
    return QString(text).remove(quoted).remove(QFileInfo(path).fileName()).contains(code) ? QString() : text;
}

} // namespace keyloom::assimp
