// The program in which Assimp runs, so that a crash, a hang or a runaway allocation costs only an error message.
#include "core/base/language.h"
#include "core/formats/assimp/collada/assimp_input.h"
#include "core/formats/assimp/conversion.h"
#include "core/formats/assimp/messages.h"
#include "core/formats/assimp/protocol.h"
#include "core/io/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <assimp/DefaultIOSystem.h>
#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/postprocess.h>

#include <iostream>

#ifdef Q_OS_LINUX
#include <assimp/BaseImporter.h>
#include <assimp/MemoryIOWrapper.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>
#endif

namespace keyloom::assimp {
namespace {

void tellParent(QByteArrayView line, double number) {
    std::cout << '\n' << line.data() << QByteArray::number(number, 'f', 3).constData() << std::endl;
}

void limitMemory([[maybe_unused]] qint64 openedBytes) {
    // A sanitizer reserves far more address space than any cap would allow.
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    rlimit limit{};
    getrlimit(RLIMIT_AS, &limit);
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, (rlim_t(3) << 29) + 100 * rlim_t(openedBytes));
    setrlimit(RLIMIT_AS, &limit);
#endif
}

void dieQuietlyWithParent() {
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
#endif
}

/// Opens regular files only, forgives their spelling, and earns time and memory for each.
class WatchedFiles final : public Assimp::IOSystem {
public:
    explicit WatchedFiles(QString path) : m_path(std::move(path)), m_folder(QFileInfo(m_path).path()) {}

    /// Assimp reads these bytes in place of the main file's.
    void substitute(QByteArray bytes) { m_substitute = std::move(bytes); }

    bool Exists(const char* path) const override { return !locate(path).path.isEmpty() || locate(path).isOutside; }

    char getOsSeparator() const override { return m_disk.getOsSeparator(); }
    void Close(Assimp::IOStream* file) override { m_disk.Close(file); }
    bool ComparePaths(const char* one, const char* other) const override { return m_disk.ComparePaths(one, other); }

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const Reference reference = locate(path);
        const QString& found = reference.path;
        ReadScope& scope = *ReadScope::current();
        if (!m_reported.contains(path) && reportReference(reference, m_folder, written(path), scope.warnings))
            m_reported.append(path);
        if (found.isEmpty())
            return nullptr;
        if (!m_opened.contains(found)) {
            m_opened.append(found);
            scope.filesRead.append(QFileInfo(found).canonicalFilePath());
            m_openedBytes += QFileInfo(found).size();
            limitMemory(m_openedBytes);
            tellParent(openedLine, double(QFileInfo(found).size()));
        }
        if (found == m_path && !m_substitute.isEmpty())
            return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(m_substitute.constData()),
                                              std::size_t(m_substitute.size()));
        return m_disk.Open(found.toUtf8().constData(), "rb");
    }

private:
    /// Assimp puts the main file's folder before what that file says.
    QString written(const char* path) const {
        const QByteArray folder = m_folder.toUtf8() + '/';
        return toText(QByteArrayView(path).startsWith(folder) ? path + folder.size() : path);
    }
    Reference locate(const char* path) const {
        return m_path == QString::fromUtf8(path) ? Reference{m_path} : locateReference(m_folder, written(path));
    }

    Assimp::DefaultIOSystem m_disk;
    QString m_path;
    QString m_folder;
    QByteArray m_substitute;
    QByteArrayList m_reported;
    QStringList m_opened;
    qint64 m_openedBytes = 0;
};

class ProgressPrinter final : public Assimp::ProgressHandler {
public:
    bool Update(float fraction) override {
        if (fraction >= m_printed + 0.01F) {
            m_printed = fraction;
            tellParent(progressLine, 0.9 * fraction);
        }
        return true;
    }

private:
    float m_printed = 0;
};

/// Keeps the first few different things that Assimp complains of.
class LogCollector final : public Assimp::LogStream {
public:
    LogCollector(QString path, Warnings& warnings) : m_path(std::move(path)), m_warnings(warnings) {}

    void write(const char* message) override {
        static const QRegularExpression prefix(R"(\A(Error|Warn), +T\d+: *)");
        const QString line = singleLine(decodeName(message));
        const QString text = plainComplaint(QString(line).remove(prefix), m_path);
        if (m_seen.size() >= 8 || m_seen.contains(text) || text.startsWith("Skipping one or more lines"))
            return;
        m_seen.append(text);
        m_warnings.add({line.startsWith("Error") ? Severity::Warning : Severity::Note,
                        {},
                        0,
                        text.isEmpty()
                            ? Tr::tr("Assimp passed over something in this file that it does not understand")
                            : Tr::tr("Assimp says: %1").arg(text)});
    }

private:
    QString m_path;
    Warnings& m_warnings;
    QStringList m_seen;
};

Result<Scene> import(const QString& path, const Options& options, Warnings& warnings) {
    Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)
        ->attachStream(new LogCollector(path, warnings), Assimp::Logger::Warn | Assimp::Logger::Err);
    Assimp::Importer importer;
    auto* files = new WatchedFiles(path);
    importer.SetIOHandler(files);
    Result<std::unique_ptr<collada::Document>> document = nullptr;
    if (collada::Document::isCollada(path)) {
        files->Close(files->Open(path.toUtf8().constData(), "rb")); // This earns the time and memory to parse it.
        document = collada::Document::load(path);
        if (!document)
            return failure(document);
        if (!(*document)->isArchive())
            files->substitute(collada::textForAssimp(**document));
    }
    importer.SetProgressHandler(new ProgressPrinter);
    // These have plugins of their own. What those do not recognise must not be read worse here.
    for (const char* extension : {"fbx", "bvh"}) {
        const std::unique_ptr<Assimp::BaseImporter> unwanted(importer.GetImporter(extension));
        importer.UnregisterLoader(unwanted.get());
    }
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);

    const aiScene* source =
        importer.ReadFile(path.toUtf8().constData(), aiProcess_Triangulate | aiProcess_TransformUVCoords);
    Assimp::DefaultLogger::kill();
    if (source && source->mRootNode) {
        const Status morphed =
            *document && !(*document)->isArchive() ? collada::addMorphTargets(*source, **document) : Status();
        return morphed.and_then([&] { return convert({*source, path, options, warnings, document->get()}); });
    }

    const QString complaint = singleLine(decodeName(importer.GetErrorString()));
    const QString reason = plainComplaint(complaint, path);
    if (complaint.startsWith("No suitable reader"))
        return fail(Tr::tr("this is not a kind of file that Keyloom opens; 'keyloom-cli formats' lists those"));
    if (complaint.contains("bad_alloc"))
        return fail(Tr::tr("the file asks for far more memory than its size explains, so it is probably damaged"));
    if (reason.isEmpty())
        return fail(
            Tr::tr("Assimp cannot read this file; it may be empty or damaged, or use something that Assimp lacks"));
    static const QRegularExpression lineNumber(R"(\b[Ll]ine:? (\d{1,9})\b)");
    return fail(Tr::tr("Assimp cannot read this file: %1").arg(reason), {},
                lineNumber.match(reason).captured(1).toInt());
}

} // namespace
} // namespace keyloom::assimp

int main(int argc, char** argv) {
    using namespace keyloom;
    const QCoreApplication application(argc, argv);
    useLanguage(forcedLanguage());
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3) {
        std::cerr << "This program is run by Keyloom. Use keyloom-cli instead.\n";
        return 2;
    }
    assimp::dieQuietlyWithParent();
    Options options;
    for (const QString& option : arguments.mid(3))
        options.set(option.section('=', 0, 0), option.section('=', 1));

    Warnings warnings;
    const QString path = QFileInfo(arguments[1]).absoluteFilePath();
    ReadScope scope(path, options, warnings, arguments[2]);
    const QByteArray answer = assimp::encodeAnswer(assimp::import(path, options, warnings), scope);
    std::cout << '\n' << assimp::answerLine.data() << '\n';
    return std::cout.write(answer.constData(), answer.size()).flush() ? 0 : 2;
}
