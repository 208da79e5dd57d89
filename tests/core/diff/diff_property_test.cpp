#include "core/diff/comparison.h"
#include "core/pose/skinning.h"
#include "core/scene/structure.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <numeric>

using namespace keyloom;
using namespace keyloom::test;

namespace {

constexpr double tolerance = 0.001;
using Random = std::mt19937;

double between(Random& random, double low, double high) {
    return low + (high - low) * double(random() % 100'000) / 100'000;
}

Vec3 randomVector(Random& random, double size) {
    return {between(random, -size, size), between(random, -size, size), between(random, -size, size)};
}

Mat4 randomRigid(Random& random) {
    return translation(randomVector(random, 1)) *
           Mat4(rotationAbout(randomVector(random, 1), between(random, 0, 3)));
}

template <typename List>
void shuffle(List& list, Random& random) {
    for (auto index = qsizetype(list.size()); index > 1; --index)
        std::swap(list[index - 1], list[qsizetype(random() % std::size_t(index))]);
}

Mesh tetrahedra(Random& random) {
    Mesh mesh;
    for (unsigned count = 1 + random() % 3, first = 0; first < 4 * count; first += 4) {
        const Vec3 centre = randomVector(random, 0.6);
        for (int corner = 0; corner < 4; ++corner) {
            mesh.positions.emplace_back(centre + randomVector(random, 0.3));
            mesh.uvs.emplace_back(between(random, 0, 1), between(random, 0, 1));
        }
        for (const unsigned corner : {0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0})
            mesh.indices.push_back(first + corner);
    }
    return mesh;
}

/// Odd seeds have a control for each node in place of time. Some nodes have no mesh, and some meshes lie exactly on
/// another's when the scene opens.
Scene randomScene(unsigned seed) {
    Random random(seed);
    Scene scene = randomHierarchy(seed, 8, seed % 4 == 0);
    if (seed % 2 == 1) {
        const Clip timed = scene.clips.takeFirst();
        for (const Node& node : scene.nodes) {
            Clip clip{.name = node.name, .control = "control/" + node.name, .range = timed.range};
            for (const Track& track : timed.tracksOf(node.id))
                clip.setCurve(track.id, track.curve->underRules({.input = InputKind::Control}));
            if (!clip.tracks.isEmpty())
                scene.clips.append(clip);
        }
    }
    const Pose pose = Rig(scene).pose(openingMoment(scene));
    for (int part = 0; part < scene.parts.size(); ++part) {
        // One that never parted from the other could not be told from it.
        const bool touches = part > 0 && random() % 4 == 0 && !Rig(scene).clipsDriving(part).empty();
        scene.parts[part].mesh = touches ? transformed(*scene.parts[part - 1].mesh,
                                                       glm::inverse(pose.world[part]) * pose.world[part - 1])
                                         : tetrahedra(random);
    }
    scene.parts.removeAt(random() % 4);
    return scene;
}

void reindex(Scene& scene, Random& random) {
    for (Part& part : scene.parts) {
        std::vector<std::size_t> order(part.mesh->triangleCount());
        std::iota(order.begin(), order.end(), 0);
        shuffle(order, random);
        Mesh mesh;
        for (const std::size_t triangle : order) {
            for (std::size_t turn = random(), corner = 0; corner < 3; ++corner) {
                const std::uint32_t vertex = part.mesh->indices[3 * triangle + (turn + corner) % 3];
                mesh.indices.push_back(std::uint32_t(mesh.positions.size()));
                mesh.positions.push_back(part.mesh->positions[vertex]);
                mesh.uvs.push_back(part.mesh->uvs[vertex]);
            }
        }
        part.mesh = mesh;
    }
}

void split(Scene& scene, Random& random) {
    for (Part part : std::exchange(scene.parts, {})) {
        const Mesh whole = *part.mesh;
        const std::size_t cut = 3 * (1 + random() % (whole.triangleCount() - 1));
        for (const auto indices : {std::span(whole.indices).first(cut), std::span(whole.indices).subspan(cut)}) {
            part.mesh = subMesh(whole, indices);
            scene.parts.append(part);
        }
    }
}

void renest(Scene& scene, Random& random) {
    for (Part& part : scene.parts) {
        const Mat4 offset = randomRigid(random);
        part.node = scene.nodes.add({.parent = part.node, .offset = offset});
        part.mesh = transformed(*part.mesh, glm::inverse(offset));
    }
}

void negateQuaternions(Scene& scene, Random& /*random*/) {
    for (Clip& clip : scene.clips) {
        for (Track& track : clip.tracks) {
            const RotationForm form = scene.nodes[track.id.object].rotationForm;
            const auto turns = std::ranges::count(clip.tracksOf(track.id.object), Property::Rotation,
                                                  [](const Track& each) { return propertyOf(each.id.channel); });
            if (form < RotationForm::Quaternion || propertyOf(track.id.channel) != Property::Rotation || turns < 4)
                continue;
            std::vector<Key> keys = track.curve->keys();
            for (Key& key : keys) {
                for (Point* point : {&key.at, &key.left.at, &key.right.at})
                    point->value = -point->value;
            }
            track.curve = Curve(keys, track.curve->rules());
        }
    }
}

void rename(Scene& scene, Random& random) {
    for (int index = 0; index < scene.nodes.size(); ++index) {
        Node node = scene.nodes.at(index);
        node.name = QString("node%1").arg(random() % 8);
        scene.nodes.update(node);
    }
}

void reorder(Scene& scene, Random& random) {
    shuffle(scene.parts, random);
    shuffle(scene.clips, random);
}

Scene rewritten(Scene scene, unsigned seed) {
    Random random(seed + 1000);
    for (const auto rewrite : {split, reindex, renest, negateQuaternions, rename, reorder}) {
        if (random() % 3 != 0)
            rewrite(scene, random);
    }
    return scene;
}

/// By brute force: every vertex and empty node of two scenes of one structure, densely, along one input at a time.
double trueDistance(const Scene& a, const Scene& b) {
    const Rig ours(a);
    const Rig theirs(b);
    const Pose opening = ours.pose(openingMoment(a));
    double largest = 0;
    for (const Clip& clip : a.clips) {
        const Range range = clip.fullRange();
        for (int step = 0; step <= 480; ++step) {
            const double at = range.first + range.length() * step / 480;
            const Moment moment = clip.isTimed() ? Moment{0, at} : Moment{.controls = {{clip.control, at}}};
            const Pose poseA = ours.pose(moment);
            const Pose poseB = theirs.pose(moment);
            for (int part = 0; part < a.parts.size(); ++part) {
                const std::vector<Vec3> x = PosedPart(a, a.parts[part], poseA).positions();
                const std::vector<Vec3> y = PosedPart(b, b.parts[part], poseB).positions();
                for (std::size_t vertex = 0; vertex < x.size(); ++vertex)
                    largest = std::max(largest, glm::distance(x[vertex], y[vertex]));
            }
            for (int node = 0; node < a.nodes.size(); ++node) {
                const auto isBelow = [&](const Part& part) {
                    return a.nodes.isWithin(part.node, a.nodes.at(node).id);
                };
                for (int axis = 0; axis < 4 && std::ranges::none_of(a.parts, isBelow); ++axis) {
                    const Vec3 local =
                        axis == 3 ? Vec3(0) : Mat3(1)[axis] * (0.1 / glm::length(opening.world[node][axis]));
                    largest = std::max(largest, glm::distance(transformPoint(poseA.world[node], local),
                                                              transformPoint(poseB.world[node], local)));
                }
            }
        }
    }
    return largest;
}

QString account(const Comparison& comparison) {
    QStringList lines;
    for (const Finding& finding : comparison.findings)
        lines.append(finding.message);
    return lines.join(" | ");
}

} // namespace

/// Seeded scenes, changed or merely rewritten. KEYLOOM_DIFF_SEEDS runs more of them.
class DiffPropertyTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    static void addSeeds(int count) {
        QTest::addColumn<unsigned>("seed");
        for (int seed = 0; seed < std::max(count, qEnvironmentVariableIntValue("KEYLOOM_DIFF_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << unsigned(seed);
    }

private Q_SLOTS:
    void aRewriteIsTheSame_data() { addSeeds(60); }
    void aRewriteIsTheSame() {
        QFETCH(unsigned, seed);
        const Scene scene = randomScene(seed);
        QVERIFY_NO_COMPLAINT(account(*compareScenes(scene, rewritten(scene, seed))));
        QVERIFY_NO_COMPLAINT(account(*compareScenes(rewritten(scene, seed), rewritten(scene, seed + 1))));
    }

    void aBakeIsTheSame_data() { addSeeds(6); }
    void aBakeIsTheSame() {
        QFETCH(unsigned, seed);
        const Scene scene = randomScene(2 * seed);
        const QString path = m_folder.filePath("baked.ani");
        exportTo(scene, {.path = path, .tolerance = tolerance / 2});
        QVERIFY_NO_COMPLAINT(account(*compareScenes(rewritten(scene, seed), load(path), {.isMotionOnly = true})));
    }

    void aChangedKeyIsFoundAndBlamed_data() { addSeeds(60); }
    void aChangedKeyIsFoundAndBlamed() {
        QFETCH(unsigned, seed);
        Random random(seed + 2000);
        const Scene scene = randomScene(seed);
        Scene changed = scene;
        Clip& clip = changed.clips[qsizetype(random() % std::size_t(changed.clips.size()))];
        Track& track = clip.tracks[qsizetype(random() % std::size_t(clip.tracks.size()))];
        std::vector<Key> keys = track.curve->keys();
        Key& key = keys[random() % keys.size()];
        key.moveTo(key.at + Point{0, std::pow(10, between(random, -3, -0.5))});
        track.curve = Curve(keys, track.curve->rules());

        const double truth = trueDistance(scene, changed);
        const Comparison comparison = *compareScenes(scene, rewritten(changed, seed));
        if (truth < tolerance / 2)
            QVERIFY_NO_COMPLAINT(account(comparison));
        if (truth < 1.05 * tolerance)
            return;
        QVERIFY2(comparison.findings.size() == 1, qPrintable(account(comparison)));
        QCOMPARE(comparison.findings.front().part, scene.nodes[track.id.object].name);
        QCOMPARE_NEAR(comparison.largest.distance, truth, 0.03 * truth);
    }

    void aMovedVertexIsFoundAndBlamed_data() { addSeeds(40); }
    void aMovedVertexIsFoundAndBlamed() {
        QFETCH(unsigned, seed);
        Random random(seed + 3000);
        const Scene scene = randomScene(seed);
        Scene changed = scene;
        Part& part = changed.parts[qsizetype(random() % std::size_t(changed.parts.size()))];
        Mesh mesh = *part.mesh;
        mesh.positions[random() % mesh.positions.size()] +=
            glm::normalize(randomVector(random, 1)) * between(random, 0.005, 0.1);
        part.mesh = mesh;

        const Comparison comparison = *compareScenes(scene, rewritten(changed, seed));
        QVERIFY(!comparison.isSame());
        for (const Finding& finding : comparison.findings)
            QVERIFY2(finding.part == scene.nodes[part.node].name,
                     qPrintable(scene.nodes[part.node].name + ": " + account(comparison)));
    }

    void aMovedOrRemovedPartIsFoundAndBlamed_data() { addSeeds(40); }
    void aMovedOrRemovedPartIsFoundAndBlamed() {
        QFETCH(unsigned, seed);
        Random random(seed + 4000);
        const Scene scene = randomScene(seed);
        Scene changed = scene;
        const auto index = qsizetype(random() % std::size_t(changed.parts.size()));
        const NodeId node = scene.parts[index].node;
        if (seed % 4 < 2)
            changed.parts[index].mesh = transformed(*scene.parts[index].mesh, randomRigid(random));
        else
            changed.parts.removeAt(index);
        reindex(changed, random);
        reorder(changed, random);

        const Comparison comparison = *compareScenes(scene, changed);
        QVERIFY2(comparison.findings.size() == 1, qPrintable(account(comparison)));
        QCOMPARE(kindName(comparison.findings.front().kind), seed % 4 < 2 ? "motion" : "removed");
        QCOMPARE(comparison.findings.front().part, scene.nodes[node].name);
    }
};

QTEST_GUILESS_MAIN(DiffPropertyTest)
#include "diff_property_test.moc"
