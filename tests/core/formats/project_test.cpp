#include "core/io/imports.h"
#include "core/io/scene_bytes.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <QCborArray>
#include <QCryptographicHash>

using namespace keyloom;
using namespace keyloom::test;

class ProjectTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    QString errorOpening(const QByteArray& bytes) const {
        const Result<Import> read = formats().read(m_folder.write("bad.keyloom", bytes));
        return read ? "it opened" : read.error().toString();
    }

private Q_SLOTS:
    void holdsEverythingExactly() {
        for (const Scene& scene :
             {versionOneScene(), randomHierarchy(1, 30, true), load(dataPath("rigs/limb.fbx")), Scene()}) {
            const VerifiedExport result = exportTo(scene, {m_folder.filePath("saved.keyloom")});
            QVERIFY(result.isIdentical);
            QCOMPARE(joined(result.losses), "");
            QVERIFY(load(m_folder.filePath("saved.keyloom")) == scene);
        }
    }

    void versionOneOpensWhole() {
        const Scene scene = load(dataPath("projects/version-1.keyloom"));
        QVERIFY(scene == versionOneScene());
        QCOMPARE(scene.parts[0].mesh.get(), scene.parts[1].mesh.get());
    }

    void versionTwoOpensWhole() { QVERIFY(load(dataPath("projects/version-2.keyloom")) == openModelScene()); }

    void versionOnesArtSourcesAreMigrated() {
        Scene old = versionOneScene();
        old.atlases[0].formatData.insert(QLatin1String("artSource"), "/art/sheet.json");
        old.atlases[0].frames[0].formatData.insert(QLatin1String("artSource"), "/art/arm.png");
        const QByteArray body = sceneToCbor(old).toCborValue().toCbor();
        const QByteArray head("KEYLOOM\x1a\x01\0\0\0", 12);
        Scene wanted = versionOneScene();
        wanted.atlases[0].sourceFile = "/art/sheet.json";
        wanted.atlases[0].frames[0].sourceFile = "/art/arm.png";
        QVERIFY(load(m_folder.write("old.keyloom",
                                    head + QCryptographicHash::hash(body, QCryptographicHash::Sha256) + body)) ==
                wanted);
    }

    void anUnchangedBaselineIsStoredOnce() {
        Scene scene = randomHierarchy(1, 4, true);
        std::mt19937 random(1);
        scene.clips[0].setCurve({scene.nodes.at(0).id, Channel::LocationX}, randomCurve(random, 400'000, 1, 0, 1));
        const auto sizeOf = [&](const Scene& each) {
            return exportTo(each, {m_folder.filePath("p.keyloom")}).files[0].bytes.size();
        };
        const qsizetype alone = sizeOf(scene);
        QVERIFY(alone < sceneToCbor(scene).toCborValue().toCbor().size() * 3 / 4);
        QVERIFY(sizeOf(rememberingSource(scene, {scene, m_folder.filePath("source.glb")})) < alone * 101 / 100);
    }

    void anyChangedOrMissingByteIsFound() {
        const QByteArray whole = contents(dataPath("projects/version-1.keyloom"));
        for (qsizetype at = 12; at < whole.size(); at += 37) {
            QByteArray flipped = whole;
            flipped[at] = char(flipped[at] ^ 1);
            QVERIFY_CONTAINS(errorOpening(flipped), "bad.keyloom: error: the project is damaged");
            QVERIFY_CONTAINS(errorOpening(whole.left(at)), "restore it from a backup");
        }
    }

    void aNewerVersionIsRefusedByNumber() {
        QByteArray bytes = contents(dataPath("projects/version-1.keyloom"));
        bytes[8] = 99;
        QVERIFY_CONTAINS(errorOpening(bytes), "format version 99");
    }

    void storedReferencesAreChecked() {
        const auto withChanged = [](const char* list, const char* field, const QCborValue& value) {
            QCborValue stored = sceneToCbor(versionOneScene());
            stored[QLatin1String(list)][0][QLatin1String(field)] = value;
            return sceneFromCbor(stored.toMap()).and_then([](const Scene& scene) { return validate(scene); });
        };
        QVERIFY(withChanged("nodes", "name", "Other"));
        QVERIFY(!withChanged("nodes", "parent", 5));
        QVERIFY(!withChanged("nodes", "id", 2'000'000'000));
        QVERIFY(!withChanged("nodes", "id", 6.6e22));
        QVERIFY(!withChanged("parts", "mesh", 6.6e22));
        QVERIFY(!withChanged("nodes", "rotation_form", 99));
        QVERIFY(!withChanged("parts", "mesh", 9));
        QVERIFY(!withChanged("parts", "node", 9));
        QVERIFY(!withChanged("meshes", "indices", QByteArray(12, '\x7f')));
        QVERIFY(!withChanged("clips", "fps", "fast"));
    }

    void aFailedSaveLeavesEveryFileAsItWas() {
        const QString path = m_folder.write("precious.keyloom", "old");
        const Status saved = saveFiles({{path, "new"}, {m_folder.filePath("no/such/folder"), "companion"}});
        QVERIFY_CONTAINS(saved.error().toString(), "no/such/folder: error: cannot write");
        QCOMPARE(contents(path), "old");
        QCOMPARE(QDir(m_folder.path()).entryList({"precious*"}).size(), 1);
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
