#include "core/base/product.h"
#include "core/image/image_codec.h"
#include "tests/support/cli_run.h"
#include "tests/support/support.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace keyloom;
using namespace keyloom::test;

namespace {

QByteArray encoded(const QByteArray& text, QStringConverter::Encoding encoding, bool hasMark) {
    return QStringEncoder(encoding, hasMark ? QStringConverter::Flag::WriteBom
                                            : QStringConverter::Flag::Default)(QString::fromUtf8(text));
}

QByteArray withMixedEnds(const QByteArray& text) {
    QByteArray mixed;
    for (const QByteArray& line : text.split('\n'))
        mixed += line + std::array{"\n", "\r\n", "\r"}[mixed.size() % 3];
    return mixed;
}

QMap<QString, QByteArray> spellingsOf(const QByteArray& text) {
    return {{"CRLF", QByteArray(text).replace("\n", "\r\n")},
            {"CR", QByteArray(text).replace('\n', '\r')},
            {"mixed ends", withMixedEnds(text)},
            {"UTF-8 mark", encoded(text, QStringConverter::Utf8, true)},
            {"UTF-16 LE", encoded(text, QStringConverter::Utf16LE, true)},
            {"UTF-16 BE, no mark", encoded(text, QStringConverter::Utf16BE, false)},
            {"Latin-1", QString::fromUtf8(text).toLatin1()},
            {"padded", QByteArray(text).replace("\n", " \t\n\n\t ")},
            {"no last end", text.trimmed()}};
}

QByteArray doubleQuoted(QByteArray text) {
    return text.replace('\'', '"');
}

const QByteArray object = "I\n800\nOBJ\nPOINT_COUNTS 3 0 0 3\nVT 0 0 0 0 0 1 0 0\nVT 0 1 0 0 0 1 0 0\nVT 1 0 0 0 0 "
                          "1 0 0\nIDX 0\nIDX 1\nIDX 2\n";

} // namespace

/// Files as people save them, files that ask too much, and broken plugins. The CLI runs in a German locale.
class InputsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    CliRun cli(const QStringList& arguments) const { return runCli(m_folder.path(), arguments); }

private Q_SLOTS:
    void everySpellingGivesTheCleanResult_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("show");
        QTest::newRow("ani") << contents(dataPath("ani/mixed.ani")) << "channels";
        QTest::newRow("obj") << contents(dataPath("obj8/looped_table.obj")) << "geometry";
        QTest::newRow("json") << contents(dataPath("studio/all_tracks.json")).replace("\"fade\"", "\"Flügel\"")
                              << "sprites";
        QTest::newRow("gltf")
            << doubleQuoted(
                   "{\n'asset': {'version': '2.0'},\n'nodes': [{'name': 'Flügel',\n'translation': [1.5, 0, 0]}]}\n")
            << "world";
    }
    void everySpellingGivesTheCleanResult() {
        QFETCH(QByteArray, text);
        QFETCH(QString, show);
        const QString extension = QTest::currentDataTag();
        const CliRun clean = cli({"sample", m_folder.write("clean." + extension, text), "--show", show});
        QVERIFY(clean.status == 0 && clean.out.size() > 40);
        const QMap<QString, QByteArray> spellings = spellingsOf(text.replace("\r\n", "\n"));
        for (const auto& [name, bytes] : spellings.asKeyValueRange()) {
            const CliRun other =
                cli({"sample", m_folder.write("Über 模型/MY FILE." + extension.toUpper(), bytes), "--show", show});
            QVERIFY2(other.out == clean.out, qPrintable(name + ": " + other.err));
        }
    }

    void decimalCommasAreNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("ani") << QByteArray("o a\nfc location 0\nkf 1 0,5 LINEAR\n");
        QTest::newRow("obj") << QByteArray(object).replace("VT 0 1", "VT 0,5 1");
        QTest::newRow("json") << doubleQuoted("{'hierarchy': [{'guid': 'a', 'rotation': 0,5}]}");
    }
    void decimalCommasAreNamed() {
        QFETCH(QByteArray, text);
        QVERIFY_CONTAINS(cli({"info", m_folder.write(QString("comma.") + QTest::currentDataTag(), text)}).err,
                         "decimal comma");
    }

    void hostileSizesAreRefused_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("message");
        const QByteArray farKey =
            "o a\nfc rotation 0\nmod CYCLES\nkf 0 0 BEZIER -1 0 1 0\nkf 1e12 3 BEZIER 9e11 3 2e12 3\n";
        QTest::newRow("far key to OBJ8") << "far.ani" << farKey << "out.obj"
                                         << "more than the limit";
        QTest::newRow("far key to glTF") << "far.ani" << farKey << "out.glb"
                                         << "more than the limit";
        QTest::newRow("far key to Studio") << "far.ani" << farKey << "out.json"
                                           << "more frames than Studio can count";
        QTest::newRow("endless spin") << "spin.ani"
                                      << QByteArray("o a\nfc rotation 0\nkf 0 0 LINEAR\nkf 9 1e15 LINEAR\n")
                                      << "out.glb"
                                      << "more than the limit";
        QTest::newRow("beyond single precision")
            << "huge.ani" << QByteArray("o a\nfc location 0\nkf 0 0 LINEAR\nkf 9 1e300 LINEAR\n") << "out.glb"
            << "too large";
        QByteArray chain = "{'asset': {'version': '2.0'}, 'nodes': [";
        for (int node = 1; node < 50'000; ++node)
            chain += "{'children': [" + QByteArray::number(node) + "]},";
        QTest::newRow("deep nodes") << "deep.gltf" << doubleQuoted(chain + "{}]}") << "out.ani"
                                    << "nested more than 2000 deep";
        QTest::newRow("claimed vertices")
            << "zeros.gltf"
            << doubleQuoted("{'asset': {'version': '2.0'}, 'nodes': [{'mesh': 0}], 'meshes': [{'primitives': "
                            "[{'attributes': {'POSITION': 0}}]}],"
                            "'accessors': [{'componentType': 5126, 'type': 'VEC3', 'count': 45000000}]}")
            << "out.ani"
            << "far more memory than its size explains";
        QTest::newRow("wide object") << "wide.json"
                                     << doubleQuoted("{'hierarchy': []" + QByteArray(", 'a': 0").repeated(20'000) +
                                                     '}')
                                     << "out.ani"
                                     << "more than the limit of 10000 members";
    }
    void hostileSizesAreRefused() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, output);
        QFETCH(QString, message);
        const CliRun run = cli({"convert", m_folder.write(name, text), output});
        QCOMPARE(run.status, 2);
        QVERIFY_CONTAINS(run.err, message);
        QVERIFY(!QFileInfo::exists(m_folder.filePath(output)));
    }

    void aHugeFileIsRefusedUnread() {
        QFile file(m_folder.write("huge.ani", "o a\n"));
        QVERIFY(file.resize(qint64(3) << 30));
        QVERIFY_CONTAINS(cli({"info", file.fileName()}).err, "larger than the limit of 2 GB");
    }

    void aHugeImageIsNotDecoded() {
        const QByteArray pixmap = "P6 30000 30000 255\n" + QByteArray(200, 'x');
        QCOMPARE(imageSize(pixmap), QSize(30000, 30000));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("exceeds the current allocation limit"));
        QVERIFY(!decodeImage(pixmap));
    }

    void namesCannotBecomeFormulasOrMessages() {
        const QString path = m_folder.write(
            "names.json",
            doubleQuoted("{'hierarchy': [{'name': '=1,\\n2', 'guid': 'n', 'rtti': 'SPRITE_NODE', 'image': 'gone'}],"
                         "'animations': [{'name': '@c', 'guid': 'c', 'frameRate': 1, 'frameCount': 1}]}"));
        const CliRun run = cli({"sample", path, "--show", "sprites"});
        QVERIFY_CONTAINS(run.out, "\r\n'@c,\"'=1,\n2\",0,");
        QCOMPARE(run.err.count('\n'), 1);
        QVERIFY_CONTAINS(cli({"sample", path, "--show", "sprites", "--raw-names"}).out, "\r\n@c,\"=1,\n2\",0,");
    }

    void aBadPluginIsSkippedWithAWarning_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray sound = contents(formats().find("ani")->pluginPath);
        QTest::newRow("no library") << QByteArray("hello");
        QTest::newRow("cut short") << sound.left(sound.size() / 2);
        QTest::newRow("another interface") << QByteArray(sound).replace("FormatPlugin/2", "FormatPlugin/9");
        QTest::newRow("a library is missing") << QByteArray(sound).replace("libkeyloom_io.so", "libkeyloom_no.so");
    }
    void aBadPluginIsSkippedWithAWarning() {
        QFETCH(QByteArray, bytes);
        const Folder plugins;
        plugins.write("bad.so", bytes);
        const FormatRegistry registry({plugins.path(), pluginFolder()});
        QVERIFY_CONTAINS(joined(registry.warnings()), "bad.so: warning: skipped");
        QVERIFY_OK(registry.read(dataPath("ani/mixed.ani")));
    }
};

QTEST_GUILESS_MAIN(InputsTest)
#include "inputs_test.moc"
