#include "core/formats/gltf/json_tree.h"

#include <charconv>

namespace keyloom::gltf {
namespace {

/// The first key, and the rest.
std::pair<QString, QStringView> firstStep(QStringView path) {
    const qsizetype slash = path.indexOf(u'/');
    return slash < 0 ? std::pair(path.toString(), QStringView())
                     : std::pair(path.first(slash).toString(), path.sliced(slash + 1));
}

class JsonPrinter {
public:
    explicit JsonPrinter(bool isIndented) : m_isIndented(isIndented) {}

    void print(const QCborValue& value, int depth) {
        if (value.isMap())
            printObject(value.toMap(), depth);
        else if (value.isArray())
            printArray(value.toArray(), depth);
        else if (value.isString())
            printString(value.toString());
        else if (value.isInteger())
            text += QByteArray::number(value.toInteger());
        else if (value.isDouble() && std::isfinite(value.toDouble()))
            printReal(value.toDouble());
        else
            text += value.isBool() ? (value.isTrue() ? "true" : "false") : "null";
    }

    QByteArray text;

private:
    void breakLine(int depth) {
        if (m_isIndented)
            text.append('\n').append(2 * qsizetype(depth), ' ');
    }

    void printObject(const QCborMap& object, int depth) {
        text += '{';
        for (const auto& [key, member] : object) {
            text += text.endsWith('{') ? "" : ",";
            breakLine(depth + 1);
            printString(key.toString());
            text += m_isIndented ? ": " : ":";
            print(member, depth + 1);
        }
        if (!object.isEmpty())
            breakLine(depth);
        text += '}';
    }

    /// Numbers stay on one line.
    void printArray(const QCborArray& array, int depth) {
        const bool isTall = !array.isEmpty() && array.first().isContainer();
        text += '[';
        for (const auto& item : array) {
            text += text.endsWith('[') ? "" : (m_isIndented && !isTall ? ", " : ",");
            if (isTall)
                breakLine(depth + 1);
            print(item, depth + 1);
        }
        if (isTall)
            breakLine(depth);
        text += ']';
    }

    void printString(const QString& string) {
        text += '"';
        for (const char byte : string.toUtf8()) {
            if (uchar(byte) < ' ')
                text += "\\u00" + QByteArray(1, byte).toHex();
            else
                text.append(byte == '"' || byte == '\\' ? "\\" : "").append(byte);
        }
        text += '"';
    }

    void printReal(double number) {
        std::array<char, 32> digits{};
        const std::string_view shortest(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
        text.append(QByteArrayView(shortest)).append(shortest.find_first_of(".e") == shortest.npos ? ".0" : "");
    }

    bool m_isIndented;
};

} // namespace

QCborValue memberAt(const QCborMap& object, QStringView path) {
    if (object.isEmpty())
        return {};
    const auto [key, rest] = firstStep(path);
    return rest.isEmpty() ? object.value(key) : memberAt(object.value(key).toMap(), rest);
}

void put(QCborMap& object, QStringView path, const QCborValue& value) {
    const auto [key, rest] = firstStep(path);
    if (rest.isEmpty())
        return void(object.insert(key, value));
    QCborMap inner = object.value(key).toMap();
    put(inner, rest, value);
    object.insert(key, inner);
}

void putAny(QCborMap& object, QStringView path, const QCborValue& value) {
    if (value.isUndefined() || value == QString() || value == QCborArray() || value == QCborMap())
        take(object, path);
    else
        put(object, path, value);
}

QCborValue take(QCborMap& object, QStringView path) {
    if (!has(object, path))
        return {};
    const auto [key, rest] = firstStep(path);
    QCborValue taken = object.value(key);
    QCborMap inner = rest.isEmpty() ? QCborMap() : taken.toMap();
    if (!rest.isEmpty())
        taken = take(inner, rest);
    if (inner.isEmpty())
        object.remove(key);
    else
        object.insert(key, inner);
    return taken;
}

QByteArray jsonText(const QCborValue& value, bool isIndented) {
    JsonPrinter printer(isIndented);
    printer.print(value, 0);
    return isIndented ? printer.text + '\n' : printer.text;
}

} // namespace keyloom::gltf
