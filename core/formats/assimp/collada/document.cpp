#include "core/formats/assimp/collada/document.h"

#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/io/files.h"
#include "core/io/read_scope.h"
#include "core/io/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <minizip/unzip.h>

namespace keyloom::collada {
namespace {

constexpr qint64 headBytes = 4096;

/// The entry that the archive stands on. Memory grows with what is really there, not with the size that it claims.
std::optional<QByteArray> currentEntry(unzFile archive) {
    if (unzOpenCurrentFile(archive) != UNZ_OK)
        return std::nullopt;
    QByteArray bytes;
    std::vector<char> block(1 << 16);
    int count = 0;
    while (bytes.size() <= limits::fileBytes &&
           (count = unzReadCurrentFile(archive, block.data(), unsigned(block.size()))) > 0)
        bytes.append(block.data(), count);
    return unzCloseCurrentFile(archive) == UNZ_OK && count == 0 ? std::optional(bytes) : std::nullopt;
}

/// The one that the manifest names, or else the first.
Result<QByteArray> documentInArchive(const QString& path) {
    constexpr int ignoresCase = 2;
    const std::unique_ptr<void, int (*)(unzFile)> archive(unzOpen64(QFile::encodeName(path).constData()), unzClose);
    QByteArray wanted;
    if (archive && unzLocateFile(archive.get(), "manifest.xml", ignoresCase) == UNZ_OK) {
        pugi::xml_document manifest;
        manifest.load_string(unifiedText(currentEntry(archive.get()).value_or(QByteArray())).constData());
        wanted = QByteArray::fromPercentEncoding(
            QByteArray(manifest.child_value("dae_root")).trimmed().split('#').front());
        wanted = QDir::cleanPath(wanted).toUtf8();
    }
    for (int status = archive ? unzGoToFirstFile(archive.get()) : UNZ_ERRNO; status == UNZ_OK;
         status = unzGoToNextFile(archive.get())) {
        std::array<char, 1024> name{};
        unzGetCurrentFileInfo64(archive.get(), nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
        const QByteArray entry = QByteArray(name.data()).toLower().replace('\\', '/');
        if (wanted.isEmpty() ? !entry.endsWith(".dae") : entry != wanted.toLower())
            continue;
        if (const std::optional<QByteArray> bytes = currentEntry(archive.get()))
            return *bytes;
    }
    return fail(Tr::tr("the archive is damaged, or holds no COLLADA document"));
}

/// XML may name its own encoding, which is then no guess. The user's choice still comes first.
QByteArray xmlAsUtf8(const QByteArray& bytes) {
    static const QRegularExpression declaration(R"(\A\s*<\?xml[^>]*encoding\s*=\s*["'](?!(?i)utf)([\w.:-]+))");
    const ReadScope* scope = ReadScope::current();
    const QByteArray encoding = declaration.match(QString::fromLatin1(bytes.left(200))).captured(1).toLatin1();
    if (encoding.isEmpty() || bytes.isValidUtf8() || (scope && !scope->encoding.isEmpty()))
        return unifiedText(bytes);
    QStringDecoder decoder(encoding.constData());
    return decoder.isValid() ? QString(decoder.decode(bytes)).toUtf8() : unifiedText(bytes);
}

struct ByteWriter final : pugi::xml_writer {
    void write(const void* data, std::size_t size) override {
        bytes.append(static_cast<const char*>(data), qsizetype(size));
    }
    QByteArray bytes;
};

} // namespace

bool Document::isCollada(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return suffix == "dae" || suffix == "zae" ||
           readFile(path, headBytes).value_or(QByteArray()).replace('\0', "").contains("<COLLADA");
}

Result<std::unique_ptr<Document>> Document::load(const QString& path) {
    auto document = std::make_unique<Document>();
    document->m_isArchive = readFile(path, 2).value_or(QByteArray()) == "PK";
    return (document->m_isArchive ? documentInArchive(path) : readFile(path))
        .and_then([&](const QByteArray& bytes) { return document->parse(bytes); })
        .map([&] { return std::move(document); });
}

Status Document::parse(const QByteArray& bytes) {
    const QByteArray text = xmlAsUtf8(bytes);
    for (TextScanner scanner(text); !m_isArchive && scanner.nextLine();)
        m_lineStarts.resize(std::size_t(scanner.lineNumber()), scanner.wholeLine().data() - text.constData());
    const pugi::xml_parse_result parsed =
        m_xml.load_buffer(text.constData(), std::size_t(text.size()), pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory)
        return fail(Tr::tr("there is not enough memory for this file"));
    if (parsed.status == pugi::status_no_document_element || (parsed && !isNamed(root(), "COLLADA")))
        return fail(Tr::tr("this is not a COLLADA document"));
    if (!parsed)
        return fail(text.mid(parsed.offset + 1).trimmed().isEmpty()
                        ? Tr::tr("the XML ends before its elements are closed, so the file is cut short")
                        : Tr::tr("the XML is damaged here: a tag is broken, or closes the wrong element"),
                    {}, lineAt(parsed.offset));
    forEachBelow(root(), [&](Element element) {
        // Some exporters give a mesh or a material its node's id. A channel then means the node.
        const QByteArray id = element.attribute("id").value();
        if (!id.isEmpty() && (!m_byId.contains(id) || (isNamed(element, "node") && !isNamed(m_byId[id], "node"))))
            m_byId.insert(id, element);
    });
    for (const Element library : root().children("library_controllers")) {
        for (const Element controller : library.children("controller")) {
            if (const QByteArray geometry = geometryOf(controller);
                controller.child("morph") && !geometry.isEmpty())
                m_morphs.insert(geometry, controller.child("morph"));
        }
    }
    return {};
}

int Document::lineAt(std::ptrdiff_t offset) const {
    return int(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

Element Document::find(QByteArrayView url) const {
    const QByteArray id = url.sliced(url.startsWith('#') ? 1 : 0).toByteArray();
    const Element found = m_byId.value(id);
    return found ? found : m_byId.value(QByteArray::fromPercentEncoding(id));
}

Element Document::input(Element parent, const char* semantic) const {
    return find(parent.find_child_by_attribute("input", "semantic", semantic).attribute("source").value());
}

QByteArray Document::geometryOf(Element controller) const {
    constexpr int mostControllers = 8;
    QByteArray url;
    for (int depth = 0; depth < mostControllers && isNamed(controller, "controller"); ++depth) {
        url = controller.child(controller.child("skin") ? "skin" : "morph").attribute("source").value();
        controller = find(url);
    }
    return url.mid(url.startsWith('#') ? 1 : 0);
}

QByteArray textOf(Element element) {
    ByteWriter writer;
    element.print(writer, "", pugi::format_raw, pugi::encoding_utf8);
    return writer.bytes;
}

QString nameOf(Element element) {
    for (const char* attribute : {"name", "id", "sid"}) {
        if (const char* value = element.attribute(attribute).value(); *value != '\0')
            return QString::fromUtf8(value);
    }
    return {};
}

std::vector<std::string_view> wordsOf(Element element) {
    constexpr std::string_view blanks = " \t\r\n";
    std::vector<std::string_view> words;
    for (const Element piece : element) {
        const std::string_view text = piece.value();
        for (std::size_t first = text.find_first_not_of(blanks); first != std::string_view::npos;) {
            const std::size_t end = text.find_first_of(blanks, first);
            words.push_back(text.substr(first, end - first));
            first = text.find_first_not_of(blanks, end);
        }
    }
    return words;
}

Result<std::vector<double>> numbersOf(Element element, const Document& document) {
    std::vector<double> numbers;
    for (const std::string_view word : wordsOf(element)) {
        // Exporters that follow the system's locale write a decimal comma, and here nothing else is one.
        std::optional<double> number = parseNumber(word);
        if (!number)
            number = parseTypedNumber(decodeName(word));
        if (!number)
            return fail(Tr::tr("%1 is '%2'; it must be a finite number")
                            .arg(Tr::tr("a value of <%1>").arg(element.name()), quotable(word)),
                        {}, document.lineOf(element));
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace keyloom::collada
