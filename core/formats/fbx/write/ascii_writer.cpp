#include "core/formats/fbx/write/entry.h"

#include <charconv>

namespace keyloom::fbx {

namespace {

class AsciiWriter {
public:
    QByteArray run(const std::vector<Entry>& sections) {
        m_text = "; FBX 7.4.0 project file\n";
        for (const Entry& section : sections) {
            m_text += '\n';
            write(section);
        }
        return m_text;
    }

    void operator()(char letter) { m_text += letter; }
    template <typename Number>
        requires std::is_arithmetic_v<Number>
    void operator()(Number number) {
        std::array<char, 32> digits;
        m_text.append(QByteArrayView(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr));
    }
    void operator()(const QString& text) {
        m_text += '"' + text.toUtf8().replace('"', "&quot;").replace('\r', "&cr;").replace('\n', "&lf;") + '"';
    }
    void operator()(const ObjectName& name) { (*this)(name.ofClass + ("::" + name.name)); }
    void operator()(const RawBytes& raw) {
        constexpr qsizetype bytesInALine = 3 * 1024;
        for (qsizetype first = 0; first < raw.bytes.size(); first += bytesInALine)
            m_text += ",\n \"" + raw.bytes.mid(first, bytesInALine).toBase64() + '"';
    }
    void operator()(const NumberArray& array) {
        m_text += '*' + QByteArray::number(qint64(std::size_t(array.bytes.size()) / itemSize(array.type))) + " {\n";
        m_text.append(m_depth + 1, '\t').append("a: ");
        switch (array.isSpeltAsBits ? 'i' : array.type) {
        case 'd': writeItems<double>(array); break;
        case 'f': writeItems<float>(array); break;
        case 'l': writeItems<std::int64_t>(array); break;
        case 'i': writeItems<std::int32_t>(array); break;
        default: writeItems<std::uint8_t>(array);
        }
        m_text.append('\n').append(m_depth, '\t').append('}');
    }

private:
    template <typename Number>
    void writeItems(const NumberArray& array) {
        constexpr qsizetype itemsInALine = 96;
        for (qsizetype item = 0; item < array.bytes.size() / qsizetype(sizeof(Number)); ++item) {
            if (item > 0)
                m_text += item % itemsInALine == 0 ? ",\n" : ",";
            (*this)(qFromLittleEndian<Number>(array.bytes.constData() + item * sizeof(Number)));
        }
    }

    void write(const Entry& entry) {
        m_text.append(m_depth, '\t').append(entry.name).append(": ");
        for (const Datum& value : entry.values) {
            if (&value != entry.values.data())
                m_text += ", ";
            std::visit(*this, value);
        }
        const bool isObject = entry.values.size() > 1 && std::holds_alternative<ObjectName>(entry.values[1]);
        if (!entry.children.empty() || entry.values.empty() || isObject) {
            m_text += " {\n";
            ++m_depth;
            for (const Entry& child : entry.children)
                write(child);
            m_text.append(--m_depth, '\t').append('}');
        }
        m_text += '\n';
    }

    QByteArray m_text;
    qsizetype m_depth = 0;
};

} // namespace

QByteArray asciiFile(const std::vector<Entry>& sections) {
    return AsciiWriter().run(sections);
}

} // namespace keyloom::fbx
