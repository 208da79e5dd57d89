#include "core/commands/registry.h"
#include "core/diff/comparison.h"
#include "core/image/image_codec.h"
#include "core/pose/geometry.h"
#include "core/project/sources.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"
#include "core/scene/structure.h"
#include "tests/support/gltf_files.h"
#include "tests/support/obj8_text.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <QtEndian>

using namespace keyloom;
using namespace keyloom::test;

namespace {

QByteArray pngOf(QColor colour) {
    QImage pixels(2, 2, QImage::Format_RGB32);
    pixels.fill(colour);
    return encodePng(pixels);
}

QByteArray embedded(const QByteArray& bytes) {
    return "{'uri': 'data:;base64," + bytes.toBase64() + "'}";
}

/// A triangle, and as accessor 1 its UVs.
Draft mappedTriangle() {
    return triangle().floats({0, 0, 1, 0, 0, 1}, 2);
}

/// A channel for each pointer, whose keys are at the times of accessor `input` and have the accessors after it.
QByteArray pointing(const QByteArrayList& pointers, int input) {
    QByteArrayList channels;
    QByteArrayList samplers;
    for (const QByteArray& pointer : pointers) {
        channels.append("{'sampler': " + QByteArray::number(samplers.size()) +
                        ", 'target': {'path': 'pointer', 'extensions': {'KHR_animation_pointer': {'pointer': '" +
                        pointer + "'}}}}");
        samplers.append("{'input': " + QByteArray::number(input) +
                        ", 'output': " + QByteArray::number(input + channels.size()) + '}');
    }
    return "'animations': [{'channels': [" + channels.join(',') + "], 'samplers': [" + samplers.join(',') + "]}]";
}

Channel channelNamed(ObjectKind kind, QStringView name, int component = 0) {
    return channelOf(*findProperty(kind, name), component);
}

GeometrySummary shownOf(const Scene& scene, const Moment& moment = {}) {
    return summariseGeometry(scene, Rig(scene).pose(moment));
}

Scene after(const Scene& scene, const char* command, const Arguments& arguments) {
    return findCommand(command)->run(openingContext(scene), arguments).value().state.scene;
}

QString differences(const Scene& a, const Scene& b) {
    QStringList messages;
    for (const Comparison result = *compareScenes(formats().comparable(a), formats().comparable(b));
         const Finding& finding : result.findings)
        messages.append(finding.message);
    return messages.join('\n');
}

} // namespace

/// A glTF comes out with all that it came in with.
class GltfFeaturesTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    VerifiedExport m_written;
    QJsonObject m_json;
    QByteArray m_buffer;
    QStringList m_paths;

    Scene read(const Draft& draft, const QByteArray& members, const Options& chosen = {}) const {
        return load(m_folder.write("in.gltf", draft.text(members)), chosen);
    }

    /// By way of a project. Every file stays, for the validator.
    Scene through(const Scene& scene, const QString& suffix = ".glb", const Options& chosen = {}) {
        const Scene saved = load(
            m_folder.write("p.keyloom", exportTo(scene, {m_folder.filePath("p.keyloom")}).files.front().bytes));
        const QString name = QString("%1%2").arg(QTest::currentTestFunction()).arg(m_paths.size());
        QDir(m_folder.path()).mkdir(name);
        m_paths.append(m_folder.filePath(name + "/out" + suffix));
        m_written = exportTo(saved, {.path = m_paths.back(), .options = chosen});
        QByteArray text = m_written.files.front().bytes;
        if (text.startsWith("glTF")) {
            const qsizetype length = qFromLittleEndian<quint32>(text.constData() + 12);
            m_buffer = text.mid(28 + length);
            text = text.mid(20, length);
        }
        m_json = QJsonDocument::fromJson(text).object();
        return saveFiles(m_written.files) ? load(m_paths.back()) : Scene();
    }

    /// In what was last written. A step of "@LIST" follows an index into that list.
    QJsonValue at(const QString& path) const {
        QJsonValue value = m_json;
        for (const QString& step : path.split('/')) {
            if (step.startsWith('@'))
                value = m_json[step.sliced(1)][value.toInt(-1)];
            else
                value = std::as_const(value).isArray() ? std::as_const(value)[step.toInt()]
                                                       : std::as_const(value)[step];
        }
        return value;
    }
    QByteArray bytesOf(const QString& view) const {
        return m_buffer.mid(at(view + "/byteOffset").toInt(), at(view + "/byteLength").toInt());
    }
    QList<float> floatsOf(const QString& accessor) const {
        const QByteArray bytes = bytesOf(accessor + "/bufferView/@bufferViews");
        const auto* first = reinterpret_cast<const float*>(bytes.constData());
        return {first, first + bytes.size() / 4};
    }

    QByteArray twoScenes() const {
        return oneMesh + "'scene': 1, 'scenes': [{'name': 'Day', 'nodes': [0], 'extras': {'sun': 1.0}}, {'name': "
                         "'Night', 'nodes': [1]}],"
                         "'nodes': [{'name': 'sun', 'mesh': 0}, {'name': 'moon', 'mesh': 0, 'translation': [10, 0, "
                         "0], 'children': [3]},"
                         "{'name': 'spare', 'mesh': 0}, {'name': 'crater'}]";
    }
    QByteArray twoVariants() const {
        return "'extensions': {'KHR_materials_variants': {'variants': [{'name': 'Glass'}, {'name': 'Worn'}]}},"
               "'materials': [{'name': 'plain'}, {'name': 'glass', 'alphaMode': 'BLEND'}, {'name': 'spare', "
               "'doubleSided': true}],"
               "'nodes': [{'name': 'a', 'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, "
               "'material': 0,"
               "'extensions': {'KHR_materials_variants': {'mappings': [{'material': 1, 'variants': [0]}]}}}]}]";
    }

private Q_SLOTS:
    void oneSceneShowsAndAllAreKept() {
        const Scene scene = read(triangle(), twoScenes());
        QCOMPARE(shownOf(scene).bounds.min.x, 10.0);
        QCOMPARE(shownOf(read(triangle(), twoScenes(), options({{"scene", "Day"}}))).bounds.max.x, 1.0);
        QCOMPARE(shownOf(read(triangle(), twoScenes(), options({{"scene", "1"}}))).bounds.max.x, 1.0);
        QVERIFY_CONTAINS(unlessOk(formats().read(m_folder.filePath("in.gltf"), options({{"scene", "Dusk"}}))),
                         "has only 'Day', 'Night'");

        through(after(scene, "showScene", {{"scene", QString("Day")}}));
        QCOMPARE(joined(m_written.losses), "");
        QCOMPARE(at("scene"), 0);
        QCOMPARE(at("scenes/0/nodes"), QJsonArray{0});
        QCOMPARE(at("scenes/1/nodes"), QJsonArray{1});
        QCOMPARE(at("nodes/2/name"), "spare");
        QVERIFY_CONTAINS(QString::fromLatin1(m_written.files.front().bytes), "{\"sun\":1.0}");
    }

    void aNodeStaysInItsSceneWhenItsParentChanges() {
        Scene scene = read(triangle(), twoScenes());
        QList<Node> nodes(scene.nodes.begin(), scene.nodes.end());
        const NodeId group = scene.nodes.add({.name = "group"});
        for (Node& node : nodes)
            node.parent = node.name == "sun" ? group : NodeId::None;
        scene.nodes.rearrange(nodes + QList{scene.nodes[group]});
        through(scene);
        QCOMPARE(at("scenes/0/nodes"), QJsonArray{4});
        QCOMPARE(at("scenes/1/nodes"), (QJsonArray{1, 3}));
    }

    void anotherFormatGetsWhatShows() {
        const VerifiedExport written = exportTo(read(triangle(), twoScenes()), {m_folder.filePath("night.obj")});
        QCOMPARE(written.counts.triangles, 1);
        QVERIFY(written.keepsMotion());
        QVERIFY_CONTAINS(joined(written.losses), "'sun', 'spare' were left out");
    }

    void aVariantSwitchesAndAllAreKept() {
        const Scene scene = read(triangle(), twoVariants());
        const Scene glass = after(scene, "showVariant", {{"variant", QString("Glass")}});
        QCOMPARE(glass.materialOf(glass.parts[0]).name, "glass");
        QCOMPARE(glass.parts[0].state.alpha, AlphaMode::Blend);
        QVERIFY(read(triangle(), twoVariants(), options({{"variant", "Glass"}})) == glass);
        const Scene worn = after(glass, "showVariant", {{"variant", QString("Worn")}});
        QCOMPARE(worn.materialOf(worn.parts[0]).name, "plain");
        QVERIFY(after(worn, "showVariant", {{"variant", QString("none")}}) == scene);

        QCOMPARE(differences(scene, through(glass)), "");
        QCOMPARE(joined(m_written.losses), "");
        QCOMPARE(at("meshes/0/primitives/0/material/@materials/name"), "plain");
        QCOMPARE(
            at("meshes/0/primitives/0/extensions/KHR_materials_variants/mappings/0/material/@materials/alphaMode"),
            "BLEND");
        QCOMPARE(at("materials/2/doubleSided"), true);
        QVERIFY_CONTAINS(
            differences(scene, read(triangle(), twoVariants().replace("'material': 1", "'material': 2"))),
            "variant 'Glass' is 'glass' in A and 'spare' in B");
    }

    void anUpdateKeepsTheVariantAndTakesItsMaterials() {
        const Scene source = read(triangle(), twoVariants());
        const Scene project =
            after(rememberingSource(source, {source, "a.glb"}), "showVariant", {{"variant", QString("Glass")}});
        const Scene fresh =
            read(triangle(), twoVariants().replace("'BLEND'", "'BLEND', 'emissiveFactor': [1, 0, 0]"));
        const Scene merged = SourceUpdate::prepare(project, 0, {fresh, "a.glb"}).value().merge({}).value().scene;
        QVERIFY(merged.materialOf(merged.parts[0]).emission == Vec3(1, 0, 0));
        QCOMPARE(differences(fresh, through(merged)), "");
    }

    void everyAttributeIsKeptInItsOwnType() {
        Draft draft = mappedTriangle().floats({0.25, 0.5, 0, 0, 0, 0}, 2).floats({0, 0, 1, 0, 0, 1, 0, 0, 1}, 3);
        draft.floats({1, 0, 0, -1, 1, 0, 0, 1, 0, 1, 0, 1}, 4)
            .view<quint16>({7, 0, 300, 0, 65000, 0}, ", 'byteStride': 4");
        draft.accessor("'name': 'ids', 'bufferView': 5, 'componentType': 5123, 'count': 3, 'type': 'SCALAR'");
        through(read(draft, "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'mode': 0, 'attributes': "
                            "{'POSITION': 0, 'TEXCOORD_0': 1,"
                            "'TEXCOORD_1': 2, 'NORMAL': 3, 'TANGENT': 4, '_ID': 5}, 'targets': [{'TEXCOORD_1': 2, "
                            "'TANGENT': 3}]}]}]"));
        QCOMPARE(joined(m_written.losses), "");
        const QString primitive = "meshes/0/primitives/0/";
        QCOMPARE(at(primitive + "mode"), 0);
        QCOMPARE(floatsOf(primitive + "attributes/TEXCOORD_1/@accessors"), (QList<float>{0.25, 0.5, 0, 0, 0, 0}));
        QCOMPARE(floatsOf(primitive + "targets/0/TEXCOORD_1/@accessors"), (QList<float>{0.25, 0.5, 0, 0, 0, 0}));
        QCOMPARE(floatsOf(primitive + "attributes/TANGENT/@accessors").at(3), -1.0F);
        QCOMPARE(at(primitive + "attributes/_ID/@accessors/name"), "ids");
        QCOMPARE(bytesOf(primitive + "attributes/_ID/@accessors/bufferView/@bufferViews").toHex(),
                 "070000002c010000e8fd0000");
        QVERIFY(at("nodes/0/name").isUndefined());
    }

    void aTransformIsKeptAndBakedOnlyForOtherFormats() {
        const Scene scene =
            read(mappedTriangle(),
                 "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': "
                 "1}, 'material': 0}]}],"
                 "'images': [" +
                     embedded(pngOf(Qt::red)) +
                     "], 'textures': [{'source': 0}], 'materials': [{'pbrMetallicRoughness': {'metallicFactor': 0,"
                     "'baseColorTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {'offset': [0.25, "
                     "0.5], 'rotation': 1.5707963267948966, 'scale': [0.5, 0.25]}}}}}]");
        through(scene);
        QCOMPARE(floatsOf("meshes/0/primitives/0/attributes/TEXCOORD_0/@accessors"),
                 (QList<float>{0, 0, 1, 0, 0, 1}));
        QCOMPARE(at("materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform/offset"),
                 (QJsonArray{0.25, 0.5}));

        // By the extension's matrix, (0, 1) goes to (0.5, 0.5) and (1, 0) to (0.25, 0). OBJ8 counts V from the
        // bottom.
        const VerifiedExport written = exportTo(scene, {m_folder.filePath("baked.obj")});
        QVERIFY_OK(saveFiles(written.files));
        const Shared<Mesh> mesh = load(m_folder.filePath("baked.obj")).parts[0].mesh;
        const auto uvAt = [&](const glm::vec3& position) {
            return Vec3(mesh->uvs.at(std::ranges::find(mesh->positions, position) - mesh->positions.begin()), 0);
        };
        QCOMPARE_NEAR(uvAt({0, 1, 0}), Vec3(0.5, 0.5, 0), 1e-5);
        QCOMPARE_NEAR(uvAt({1, 0, 0}), Vec3(0.25, 1, 0), 1e-5);
        QCOMPARE(differences(scene, load(m_folder.filePath("baked.obj"))),
                 "asset.copyright is Nobody in A and not set in B");
    }

    void pointersAreOrdinaryTracks() {
        Draft draft = mappedTriangle()
                          .floats({0, 1}, 1)
                          .floats({0, 0, 1, 0.5}, 2)
                          .floats({1.25, 2}, 1)
                          .floats({2, 4}, 1)
                          .floats({5, 15}, 1);
        Scene scene = read(
            draft,
            "'nodes': [{'mesh': 0, 'camera': 0, 'extensions': {'KHR_lights_punctual': {'light': 0}}}],"
            "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'material': 0}]}],"
            "'cameras': [{'type': 'orthographic', 'orthographic': {'xmag': 2, 'ymag': 1, 'znear': 0, 'zfar': 9}}],"
            "'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'point', 'range': 5}]}},"
            "'images': [" +
                embedded(pngOf(Qt::red)) +
                "], 'textures': [{'source': 0}], 'materials': [{'extensions': {'KHR_materials_ior': {}},"
                "'emissiveTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {}}}}]," +
                pointing({"/materials/0/emissiveTexture/extensions/KHR_texture_transform/offset",
                          "/materials/0/extensions/KHR_materials_ior/ior", "/cameras/0/orthographic/xmag",
                          "/extensions/KHR_lights_punctual/lights/0/range"},
                         2));
        const Rig rig(scene);
        const Material halfway = rig.pose({0, 12}).materials.at(0);
        QVERIFY(halfway.emissionMapping.offset == Vec2(0.5, 0.25));
        QCOMPARE(halfway.customProperties.at(0).name, "ior");
        QCOMPARE(halfway.customProperties.at(0).value, 1.625);
        QCOMPARE(scene.materials[0].customProperties.at(0).value, 1.5);
        QCOMPARE(rig.posed(scene.cameras[0], {0, 12}).aspect, 3.0);
        QCOMPARE(rig.posed(scene.lights[0], {0, 12}).range, 10.0);

        scene.clips[0].setCurve({scene.materials[0].id, channelNamed(ObjectKind::Material, u"roughness")},
                                Curve::linear({0, 24}, {0.25, 0.75}));
        QCOMPARE(differences(scene, through(scene)), "");
        QCOMPARE(joined(m_written.losses), "");
        QMap<QString, QList<float>> outputs;
        for (int channel = 0; channel < at("animations/0/channels").toArray().size(); ++channel)
            outputs.insert(
                at(QString("animations/0/channels/%1/target/extensions/KHR_animation_pointer/pointer").arg(channel))
                    .toString(),
                floatsOf(QString("animations/0/samplers/%1/output/@accessors").arg(channel)));
        QCOMPARE(outputs.size(), 5);
        QCOMPARE(outputs["/cameras/0/orthographic/xmag"], (QList<float>{2, 4}));
        QCOMPARE(outputs["/materials/0/pbrMetallicRoughness/roughnessFactor"], (QList<float>{0.25, 0.75}));
    }

    void aKeyedFocalLengthBecomesAnAngle() {
        Scene scene{.clips = {{.name = "Zoom", .range = {0, 24}}}};
        scene.cameras = {{.node = scene.nodes.add({.name = "lens"}), .lensMeasure = LensMeasure::FocalLength}};
        scene.clips[0].setCurve(
            {identify(scene, scene.cameras[0]), channelNamed(ObjectKind::Camera, u"focal_length")},
            Curve::linear({0, 24}, {12, 84}));
        const Scene again = through(scene);
        QCOMPARE(joined(m_written.losses), "");
        QCOMPARE_NEAR(Rig(again).posed(again.cameras[0], {0, 8}).height, 2 * std::atan(12.0 / 36), 1e-3);
    }

    void visibilityIsReadAndWritten() {
        Draft draft = triangle().floats({0, 1}, 1).view<quint8>({0, 1});
        draft.accessor("'bufferView': 2, 'componentType': 5121, 'count': 2, 'type': 'SCALAR'");
        Scene scene = read(draft, oneMesh +
                                      "'nodes': [{'children': [1], 'extensions': {'KHR_node_visibility': "
                                      "{'visible': false}}}, {'mesh': 0}]," +
                                      pointing({"/nodes/0/extensions/KHR_node_visibility/visible"}, 1));
        QCOMPARE(shownOf(scene).area, 0.0);
        QCOMPARE(shownOf(scene, {0, 23}).area, 0.0);
        QCOMPARE(shownOf(through(scene), {0, 24}).area, 0.5);
        QCOMPARE(bytesOf("animations/0/samplers/0/output/@accessors/bufferView/@bufferViews").toHex(), "0001");

        scene.clips[0].setCurve({scene.nodes.at(0).id, Channel::Visible}, Curve::linear({0, 24}, {0, 1}));
        const Scene stepped = through(scene);
        QCOMPARE(at("animations/0/samplers/0/interpolation"), "STEP");
        QCOMPARE(shownOf(stepped, {0, 11.99}).area, 0.0);
        QCOMPARE(shownOf(stepped, {0, 12.01}).area, 0.5);
    }

    void instancesAreNodesAndGoBackAsInstances() {
        Scene scene =
            read(triangle().floats({0, 0, 0, 5, 0, 0, 9, 0, 0}, 3).floats({7, 8, 9}, 1),
                 oneMesh + "'nodes': [{'name': 'tree', 'mesh': 0, 'scale': [2, 2, 2], 'extensions': "
                           "{'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 1, '_AGE': 2}}}}]");
        QCOMPARE(shownOf(scene).bounds.max.x, 20.0);
        Node last = scene.nodes[scene.nodes.find("tree instance 3")];
        last.rest.scale.y = 3;
        scene.nodes.update(last);
        eraseNodes(scene, {scene.nodes.find("tree instance 1")});
        through(scene);
        const QString attributes = "nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/";
        QCOMPARE(joined(m_written.losses), "");
        QCOMPARE(at("nodes").toArray().size(), 1);
        QCOMPARE(floatsOf(attributes + "_AGE/@accessors"), (QList<float>{8, 9}));
        QCOMPARE(floatsOf(attributes + "SCALE/@accessors"), (QList<float>{1, 1, 1, 1, 3, 1}));

        scene.clips = {{.name = "Fall", .range = {0, 10}}};
        scene.clips[0].setCurve({last.id, Channel::LocationZ}, Curve::linear({0, 10}, {0, 4}));
        QCOMPARE(shownOf(through(scene), {0, 10}).bounds.max.z, 8.0);
        QCOMPARE(floatsOf(attributes + "TRANSLATION/@accessors"), (QList<float>{5, 0, 0}));
    }

    void oneMovedInstanceOfThousandsIsFound() {
        Mesh mesh = triangleMesh();
        mesh.indices.clear();
        for (int copy = 0; copy < 200; ++copy)
            mesh.indices.insert(mesh.indices.end(), {0, 1, 2});
        const Shared<Mesh> shared = mesh;
        Scene scene;
        for (int index = 0; index < 2000; ++index)
            scene.parts.append(
                {scene.nodes.add({.name = QString("tree %1").arg(index), .rest = {{3 * index, 0, 0}}}), shared});
        QCOMPARE(differences(scene, scene), "");
        Scene other = scene;
        Node moved = other.nodes.at(777);
        moved.rest.location.z = 0.01;
        other.nodes.update(moved);
        QVERIFY_CONTAINS(differences(scene, other), "'tree 777'");
    }

    void foreignReferencesFollowEdits() {
        Scene scene =
            read(triangle().floats({4, 5}, 1),
                 oneMesh +
                     "'nodes': [{'name': 'first'}, {'name': 'hips', 'mesh': 0}, {'name': 'tail', 'extensions': "
                     "{'ACME_aim': {'targetNode': 1,"
                     "'$schema': 'x', 'weightAccessor': 1, 'material': 1, 'maskTexture': {'index': 0}, 'watch': "
                     "'/nodes/1/scale'}}}],"
                     "'materials': [{'name': 'one'}, {'name': 'two'}], 'textures': [{'source': 0}], 'images': [" +
                     embedded(pngOf(Qt::red)) +
                     "],"
                     "'extensions': {'VRMC_vrm': {'humanoid': {'humanBones': {'hips': {'node': 1}}}, 'meta': "
                     "{'thumbnailImage': 0}},"
                     "'VRM': {'blendShapeMaster': {'blendShapeGroups': [{'binds': [{'mesh': 0, 'index': 3}]}]}}}");
        QCOMPARE(differences(scene, through(scene, ".vrm")), "");
        QCOMPARE(joined(m_written.losses), "");
        QVERIFY_CONTAINS(m_written.notes.join(' '), "does not know the extensions 'ACME_aim'");

        eraseNodes(scene, {scene.nodes.find("first")});
        through(scene, ".vrm");
        QCOMPARE(at("extensions/VRMC_vrm/humanoid/humanBones/hips/node/@nodes/name"), "hips");
        QCOMPARE(bytesOf("extensions/VRMC_vrm/meta/thumbnailImage/@images/bufferView/@bufferViews"),
                 pngOf(Qt::red));
        QCOMPARE(at("extensions/VRM/blendShapeMaster/blendShapeGroups/0/binds/0/index"), 3);
        const QString aim = "nodes/1/extensions/ACME_aim/";
        QCOMPARE(at(aim + "targetNode/@nodes/name"), "hips");
        QCOMPARE(at(aim + "material/@materials/name"), "two");
        QCOMPARE(at(aim + "watch"), "/nodes/0/scale");
        QCOMPARE(at(aim + "$schema"), "x");
        QCOMPARE(floatsOf(aim + "weightAccessor/@accessors"), (QList<float>{4, 5}));
        QVERIFY_CONTAINS(joined(m_written.losses), "cannot vouch for those within the extensions 'ACME_aim'");

        eraseNodes(scene, {scene.nodes.find("hips")});
        through(scene, ".vrm");
        QCOMPARE(at("extensions/VRMC_vrm/humanoid/humanBones/hips/node/@nodes/name"), "Deleted");
        QVERIFY_CONTAINS(joined(m_written.losses),
                         "'ACME_aim', 'VRM', 'VRMC_vrm' names something that was deleted");
    }

    void aFileThatJoinsAnotherShowsTheSameAndSaysWhatItLost() {
        Scene scene = read(triangle(), twoVariants());
        attach(scene, {read(triangle(), twoScenes() + ", 'extensions': {'VRMC_vrm': {}}"), "night.vrm"}, Mat4(1));
        QCOMPARE(shownOf(through(scene)).triangles, 2);
        QVERIFY_CONTAINS(joined(m_written.losses), "the extensions 'VRMC_vrm' belong to the whole file");
    }

    void dataUnderAnUnknownKeyKeepsItsIndex() {
        const Draft draft = triangle().floats({1}, 1).floats({2}, 1).floats({3}, 1).floats({4, 5}, 1);
        const Scene scene =
            read(draft, oneMesh + "'nodes': [{'mesh': 0, 'extensions': {'ACME_wind': {'gusts': 4}}}]");
        QCOMPARE(differences(scene, through(scene)), "");
        QCOMPARE(floatsOf("nodes/0/extensions/ACME_wind/gusts/@accessors"), (QList<float>{4, 5}));
    }

    void whatNothingUsesIsKept() {
        const Scene scene = read(triangle(), "'nodes': [{}], 'meshes': [{'name': 'spare', 'primitives': "
                                             "[{'attributes': {'POSITION': 0}, 'material': 0}]}],"
                                             "'materials': [{'name': 'paint'}], 'cameras': [{'type': "
                                             "'perspective', 'perspective': {'yfov': 1, 'znear': 2}}],"
                                             "'textures': [{'name': 'left over', 'source': 0}], 'images': [" +
                                                 embedded(pngOf(Qt::red)) + ',' + embedded(pngOf(Qt::blue)) + ']');

        QCOMPARE(differences(scene, through(scene)), "");
        // The draft's positions have no bounds, and go out as they came.
        m_paths.removeLast();
        QCOMPARE(floatsOf("meshes/0/primitives/0/attributes/POSITION/@accessors").size(), 9);
        QCOMPARE(at("meshes/0/primitives/0/material/@materials/name"), "paint");
        QCOMPARE(at("cameras/0/perspective/znear"), 2);
        QCOMPARE(at("textures/0/name"), "left over");
        QCOMPARE(at("images").toArray().size(), 2);
    }

    void aChannelThatKeyloomCannotPlayIsKept() {
        Draft draft;
        draft.view<float>({0, 1}).accessor(
            "'bufferView': 0, 'componentType': 5126, 'count': 2, 'type': 'SCALAR', 'min': [0], 'max': [1]");
        Scene scene = read(draft.floats({3, 4}, 1),
                           "'nodes': [{'name': 'first'}, {'extensions': {'ACME_sound': {'gain': 0.5}}}]," +
                               pointing({"/nodes/1/extensions/ACME_sound/gain"}, 0));
        eraseNodes(scene, {scene.nodes.find("first")});
        through(scene);
        QCOMPARE(at("animations/0/channels").toArray().size(), 1);
        QCOMPARE(at("animations/0/channels/0/target/extensions/KHR_animation_pointer/pointer"),
                 "/nodes/0/extensions/ACME_sound/gain");
        QCOMPARE(floatsOf("animations/0/samplers/0/output/@accessors"), (QList<float>{3, 4}));
    }

    void untouchedTracksKeepTheirSamplers() {
        // A spline that is a straight line, with slopes beyond its ends, and steps that go nowhere.
        const QList<float> spline{7, 7, 7, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, -2, -2, -2};
        const Draft draft = Draft()
                                .floats({0.5, 1.5}, 1)
                                .floats({7, 7, 7, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, -2, -2, -2}, 3)
                                .floats({2, 2, 2, 2, 2, 2}, 3);
        through(read(draft, "'nodes': [{}], 'animations': [{'channels': [{'sampler': 0, 'target': {'node': 0, "
                            "'path': 'translation'}, 'extras': {'by': 'hand'}},"
                            "{'sampler': 1, 'target': {'node': 0, 'path': 'scale'}}], 'samplers': [{'input': 0, "
                            "'output': 1, 'interpolation': 'CUBICSPLINE'},"
                            "{'input': 0, 'output': 2, 'interpolation': 'STEP'}]}]"));
        QCOMPARE(at("animations/0/samplers/0/interpolation"), "CUBICSPLINE");
        QCOMPARE(at("animations/0/samplers/1/interpolation"), "STEP");
        QCOMPARE(floatsOf("animations/0/samplers/0/input/@accessors"), (QList<float>{0.5, 1.5}));
        QCOMPARE(floatsOf("animations/0/samplers/0/output/@accessors"), spline);
        QCOMPARE(at("animations/0/channels/0/extras/by"), "hand");
        QVERIFY(at("animations/0/name").isUndefined());
    }

    void picturesStayBesideATextFile() {
        const QByteArray ktx = "\xABKTX 20\xBB\r\n\x1A\n";
        QDir(m_folder.path()).mkdir("maps");
        m_folder.write("maps/red paint.png", pngOf(Qt::red));
        m_folder.write("packed.ktx2", ktx);
        const Scene scene =
            read(Draft(), "'extensionsUsed': ['KHR_texture_basisu'], 'extensionsRequired': ['KHR_texture_basisu'],"
                          "'images': [{'uri': 'maps/red%20paint.png'}, {'uri': 'packed.ktx2'}], 'textures': "
                          "[{'source': 0}, {'extensions': {'KHR_texture_basisu': {'source': 1}}}],"
                          "'materials': [{'emissiveTexture': {'index': 0}, 'normalTexture': {'index': 1}}]");
        const Scene again = through(scene, ".gltf");
        m_paths.removeLast(); // The KTX2 file is only a signature.
        QCOMPARE(joined(m_written.losses), "");
        QCOMPARE(at("materials/0/emissiveTexture/index/@textures/source/@images/uri"), "red%20paint.png");
        QCOMPARE(at("materials/0/normalTexture/index/@textures/extensions/KHR_texture_basisu/source/@images/uri"),
                 "packed.ktx2");
        QCOMPARE(at("extensionsRequired"), QJsonArray{"KHR_texture_basisu"});
        QCOMPARE(again.images[again.materials[0].normalImage].bytes, ktx);
    }

    void axesAndUnitsGoIntoTheData() {
        const Scene limb = load(dataPath("rigs/limb.glb"), options({{"units", "cm"}, {"up-axis", "z"}}));
        const Scene again = through(limb);
        QCOMPARE(joined(m_written.losses), "");
        QCOMPARE(again.nodes.size(), limb.nodes.size());
        for (const Row& row : readTable(dataPath("rigs/limb.world.csv"))) {
            const Vec3 given = row.position();
            if (again.nodes.find(row["node"]) != NodeId::None)
                QCOMPARE_NEAR(worldPoint(again, row["node"], row.number("seconds") * again.clips[0].fps),
                              Vec3(given.x, given.z, -given.y) / 100.0, 1e-6);
        }
        QCOMPARE_NEAR(*shownOf(again, {0, 17}).centroid, *shownOf(limb, {0, 17}).centroid, 1e-7);
    }

    void onlyTheNearestLevelOfDetailShows() {
        const QByteArray moving = "ANIM_begin\nANIM_trans 0 0 0 1 0 0 0 1 door\nTRIS 0 3\nANIM_end\n";
        Scene again = through(load(m_folder.write(
            "lod.obj", obj8Text("ATTR_LOD 0 100\n" + moving + "ATTR_LOD 100 900\nTRIS 0 3\n" + moving))));
        QVERIFY(m_written.keepsMotion());
        QCOMPARE(shownOf(again).triangles, 1);
        again.shownSubscene = 1;
        QCOMPARE(shownOf(again).triangles, 2);
        QCOMPARE_NEAR(shownOf(again, {0, 60}).bounds.max.x - shownOf(again).bounds.max.x, 1.0, 1e-6);

        // Levels that all start at 0 add to one another.
        QCOMPARE(shownOf(through(load(m_folder.write(
                             "lod.obj", obj8Text("ATTR_LOD 0 100\nTRIS 0 3\nATTR_LOD 0 900\nTRIS 0 3\n")))))
                     .triangles,
                 2);
    }

    void meshoptLosesNothing() {
        const Scene gear = load(samplePath("gear.glb"));
        const Scene plain = through(gear);
        const qsizetype plainSize = m_buffer.size();
        const Scene packed = through(gear, ".glb", options({{"meshopt", "true"}}));
        QCOMPARE(at("extensionsRequired"), QJsonArray{"EXT_meshopt_compression"});
        QVERIFY(m_buffer.size() < plainSize);
        QVERIFY(packed.parts == plain.parts && packed.clips == plain.clips);
    }

    void materialsOfFormatOneProjectsKeepTheirMaps() {
        const auto ofGltf = [](const QByteArray& json) {
            return FormatData{{"gltf", QCborMap::fromJsonObject(
                                           QJsonDocument::fromJson(QByteArray(json).replace('\'', '"')).object())}};
        };
        Scene scene{
            .materials = {{.name = "steel",
                           .formatData = ofGltf(
                               "{'name': 'steel', 'pbrMetallicRoughness': {'roughnessFactor': 0.25,"
                               "'metallicRoughnessTexture': {'image_key': 'k', 'sampler': {'wrapS': 33071}}}}")}},
            .images = {{.path = "rough",
                        .bytes = pngOf(Qt::green),
                        .isEmbedded = true,
                        .formatData = ofGltf("{'image_key': 'k'}")}}};
        scene.parts = {{scene.nodes.add({.name = "a"}), triangleMesh(), {}, 0}};
        scene.lights = {
            {.node = scene.parts[0].node, .formatData = ofGltf("{'name': '', 'range': 7, 'inner_cone': 0}")}};
        const Scene again = through(scene);
        QCOMPARE(joined(m_written.losses), "");
        const Material& steel = again.materials[0];
        QVERIFY(steel.metallic == 1 && steel.roughness == 0.25 && steel.metalRoughnessMapping.wrapS == Wrap::Clamp);
        QCOMPARE(again.images[steel.metalRoughnessImage].bytes, pngOf(Qt::green));
        QCOMPARE(again.lights[0].range, 7.0);
    }

    /// Of all that the tests above wrote.
    void khronosFindsNoErrors() {
        if (mayLackValidator())
            QSKIP("./dev test installs the validator, and requires it");
        through(openModelScene());
        QCOMPARE(khronosErrorsIn(m_paths), "done\n");
    }
};

QTEST_GUILESS_MAIN(GltfFeaturesTest)
#include "gltf_features_test.moc"
