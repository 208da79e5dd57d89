#include "core/scene/objects.h"
#include "core/scene/properties.h"
#include "core/scene/reference_map.h"
#include "core/scene/structure.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <set>

using namespace keyloom;
using namespace keyloom::test;

class OpenModelTest : public QObject {
    Q_OBJECT

    static QStringList trackNames(const Scene& scene) {
        QStringList names;
        for (const Track& track : scene.clips.back().tracks)
            names.append(nameOf(scene, track.id.object) + ' ' + channelName(scene, track.id));
        return names;
    }
    static ObjectId referenceIn(const Scene& scene, const char* key) {
        return referencedObject(scene.formatData.value("test")[QLatin1String(key)]);
    }

private Q_SLOTS:
    void noTwoPropertiesShareAChannelOrAName() {
        std::set<int> channels;
        std::set<std::pair<ObjectKind, QString>> names;
        for (const PropertySpec& spec : propertyTable()) {
            QVERIFY2(names.emplace(spec.owner, spec.name).second, spec.name);
            for (unsigned component = 0; component < spec.width(); ++component)
                QVERIFY2(channels.insert(int(spec.first) + int(component)).second, spec.name);
        }
    }

    void theChannelsThatProjectsStoreKeepTheirNumbers() {
        const QList<std::pair<int, QString>> stored{{0, "location.x"},
                                                    {5, "rotation.z"},
                                                    {9, "scale.z"},
                                                    {10, "visible"},
                                                    {11, "sort"},
                                                    {15, "tint.a"},
                                                    {16, "rotation_offset.x"},
                                                    {33, "post_rotation.z"},
                                                    {66, "weight.2"},
                                                    {0x7000, "weight"},
                                                    {0x7010, "field_of_view"},
                                                    {0x7043, "intensity"},
                                                    {0x7083, "colour.a"},
                                                    {0x8001, "custom.1"}};
        for (const auto& [number, name] : stored)
            QCOMPARE(channelName(Channel(number), RotationForm::EulerXYZ), name);
    }

    void everyChannelOfEveryObjectReadsWhatWasSet() {
        Scene scene = openModelScene();
        int count = 0;
        for (const ObjectId object :
             {scene.nodes.find("Body"), scene.nodes.find("Upper"), scene.nodes.find("Lower"), scene.cameras[0].id,
              scene.lights[0].id, scene.materials[0].id, scene.clips[0].layers[0].id}) {
            for (const Channel channel : keyableChannels(scene, object)) {
                const double value = isDiscrete(channel) ? 0 : 0.001 * ++count;
                setRestValue(scene, {object, channel}, value);
                QCOMPARE(restValue(scene, {object, channel}), value);
            }
        }
        QCOMPARE(count, 10 + 27 + 10 + 4 + 7 + 10 + 1);
        QCOMPARE(scene.clips[0].layers[0].weight, 0.001 * count);
    }

    void tracksGoWithWhatTheyDrive() {
        Scene scene = openModelScene();
        QVERIFY_OK(validate(scene));
        eraseNodes(scene, {scene.nodes.find("Lamp"), scene.nodes.find("Lower")});
        QVERIFY_OK(validate(scene));
        QCOMPARE(trackNames(scene).join(", "), "Body scale.x, Body custom.health, Upper rotation.x, Upper scale.y, "
                                               "Upper rotation.z@Wave, Paint material.colour.g");
        QCOMPARE(referenceIn(scene, "aim"), ObjectId::None);
    }

    void aMaterialStaysWhileFormatDataNamesIt() {
        Scene scene = openModelScene();
        scene.parts[0].material = -1;
        dropUnusedMaterials(scene);
        QCOMPARE(nameOf(scene, referenceIn(scene, "favourite")), "Paint");
        scene.formatData = {};
        dropUnusedMaterials(scene);
        QVERIFY(scene.materials.isEmpty() && !trackNames(scene).join(' ').contains("material"));
        QVERIFY_OK(validate(scene));
    }

    void anAppendedSceneKeepsItsOwnObjects() {
        Scene scene = openModelScene();
        Scene other = scene;
        other.materials[0].name = "Other paint";
        Node pointing = other.nodes[other.nodes.find("Body")];
        pointing.formatData = other.formatData;
        other.nodes.update(pointing);
        const QMap<NodeId, NodeId> ids = append(scene, other);
        QVERIFY_OK(validate(scene));
        QVERIFY(trackNames(scene).contains("Other paint material.colour.g"));
        QVERIFY(scene.clips[0].layers[0].id != scene.clips[1].layers[0].id);
        const Scene named{.formatData = scene.nodes[ids[pointing.id]].formatData};
        QCOMPARE(referenceIn(named, "aim"), ids[other.nodes.find("Lower")]);
        QCOMPARE(referenceIn(named, "favourite"), scene.materials[1].id);
    }

    void whatAMapLeavesAloneStaysShared() {
        const Scene before = openModelScene();
        Scene after = before;
        mapReferences(after, {.material = [](int) { return -1; }});
        QCOMPARE(after.parts.at(0).material, -1);
        QCOMPARE(after.parts.at(0).mesh.get(), before.parts[0].mesh.get());
        QCOMPARE(after.clips.constData(), before.clips.constData());
    }

    void aTrackOnNothingIsRefused() {
        for (const TrackId id : {TrackId{objectId(ObjectKind::Light, 9), Channel(0x7043)},
                                 {NodeId(1), Channel(0x7043)},
                                 {NodeId(1), Channel(40)},
                                 {NodeId(1), Channel::LocationX, objectId(ObjectKind::Layer, 9)}}) {
            Scene scene = openModelScene();
            scene.clips[0].setCurve(id, Curve::linear({0}, {0}));
            QVERIFY(!validate(scene));
        }
    }

    void attributesFollowTheirVertices() {
        Mesh mesh = *openModelScene().parts[0].mesh;
        mesh.attributes.append({"", VertexAttribute::Role::Tangent, 4, {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1}});
        mesh.primitive = Primitive::Lines;
        const Mesh edge = morphed(subMesh(mesh, std::array<std::uint32_t, 2>{1, 2}), std::array{0.5});
        QCOMPARE(edge.attributes[0].values, std::vector<float>({0.5, 0, 0, 0.5}));
        QCOMPARE(edge.attributes[1].values, std::vector<float>({2.5, 3}));
        QCOMPARE(transformed(edge, glm::scale(Mat4(1), Vec3(-3, 1, 1))).attributes[2].values,
                 std::vector<float>({-1, 0, 0, -1, -1, 0, 0, -1}));
    }

    void aProjectHoldsItAll() {
        const Folder folder;
        exportTo(openModelScene(), {folder.filePath("all.keyloom")});
        QVERIFY(load(folder.filePath("all.keyloom")) == openModelScene());
    }
};

QTEST_GUILESS_MAIN(OpenModelTest)
#include "open_model_test.moc"
