#include "core/formats/studio/plain_json.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"

#include <QCborArray>

#include <algorithm>
#include <cmath>

namespace keyloom::studio {
namespace {

constexpr int deepestIndent = 64;

bool isEmptyString(const QCborValue& value) {
    return value.isString() && value.toString().isEmpty();
}

/// A point, a colour or a key stands on one line. Whatever has a name has it on a line of its own, as in Studio's
/// own files.
bool isShort(const QCborMap& map) {
    return map.size() <= 4 && !map.contains(QLatin1String("name")) && !map.contains(QLatin1String("hierarchy"));
}

struct Printer {
    QByteArray text;
    int emptyStrings = 0;
    bool overflows = false;

    void breakLine(int depth) { text.append('\n').append(std::min(depth, deepestIndent), '\t'); }

    void printString(const QString& string) {
        text.append('"');
        for (const char byte : string.toUtf8()) {
            if (byte == '"' || byte == '\\')
                text.append('\\').append(byte);
            else if (const qsizetype control = QByteArrayView("\b\f\n\r\t").indexOf(byte); control >= 0)
                text.append('\\').append("bfnrt"[control]);
            else if (uchar(byte) < ' ')
                text.append("\\u00").append(QByteArray(1, byte).toHex());
            else
                text.append(byte);
        }
        text.append('"');
    }

    void printMap(const QCborMap& map, int depth) {
        const bool isOneLine = isShort(map);
        const qsizetype start = text.append('{').size();
        for (auto member = map.begin(); member != map.end(); ++member) {
            if (isEmptyString(member.key()) || isEmptyString(member.value())) {
                ++emptyStrings;
                continue;
            }
            text.append(text.size() > start ? "," : "");
            isOneLine ? void(text.append(' ')) : breakLine(depth + 1);
            printString(member.key().toString());
            text.append(": ");
            print(member.value(), depth + 1);
        }
        isOneLine ? void(text.append(' ')) : breakLine(depth);
        text.append('}');
    }

    void printArray(const QCborArray& array, int depth) {
        const qsizetype start = text.append('[').size();
        for (const auto item : array) {
            if (isEmptyString(item)) {
                ++emptyStrings;
                continue;
            }
            text.append(text.size() > start ? "," : "");
            breakLine(depth + 1);
            print(item, depth + 1);
        }
        text.size() > start ? breakLine(depth) : void(text.append(' '));
        text.append(']');
    }

    /// The depth is bounded by the limit on nesting nodes.
    void print(const QCborValue& value, int depth) {
        if (value.isMap()) {
            printMap(value.toMap(), depth);
        } else if (value.isArray()) {
            printArray(value.toArray(), depth);
        } else if (value.isString()) {
            printString(value.toString());
        } else if (value.isInteger()) {
            text.append(QByteArray::number(value.toInteger()));
        } else if (value.isDouble()) {
            overflows = overflows || !std::isfinite(float(value.toDouble()));
            appendNumber(text, float(roundedTo(value.toDouble(), 12)));
        } else {
            text.append(value.isBool() ? (value.toBool() ? "true" : "false") : "null");
        }
    }
};

} // namespace

Result<QByteArray> plainJson(const QCborMap& root, int& emptyStrings) {
    Printer printer;
    printer.printMap(root, 0);
    emptyStrings = printer.emptyStrings;
    if (printer.overflows)
        return fail(Tr::tr("a number is too large for Studio's single precision"));
    return printer.text + '\n';
}

} // namespace keyloom::studio
