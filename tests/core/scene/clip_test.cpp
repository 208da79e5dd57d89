#include "core/scene/clip.h"
#include "tests/support/support.h"

#include <map>
#include <random>

using namespace keyloom;

class ClipTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A search starts where the last one ended, which may have been in another clip, or before an edit.
    void tracksAreFoundWhateverWasLookedUpBefore() {
        std::mt19937 random(1);
        std::array<Clip, 2> clips;
        std::array<std::map<TrackId, double>, 2> expected;
        for (int step = 0; step < 5000; ++step) {
            const std::size_t which = random() % 2;
            const TrackId id{NodeId(1 + random() % 4), channelOf(Property::Location, int(random() % 3))};
            if (const auto edit = random() % 4; edit == 0) {
                clips[which].setCurve(id, Curve::linear({0}, {double(step)}));
                expected[which][id] = step;
            } else if (edit == 1) {
                clips[which].setCurve(id, {});
                expected[which].erase(id);
            }
            const Track* track = clips[which].find(id);
            QCOMPARE(track != nullptr, expected[which].contains(id));
            QVERIFY(!track || track->curve->values().front() == expected[which][id]);
            QCOMPARE(
                std::ssize(clips[which].tracksOf(id.object)),
                std::ranges::count(expected[which], id.object, [](const auto& each) { return each.first.object; }));
            QVERIFY(std::ranges::is_sorted(clips[which].tracks, {}, &Track::id));
        }
    }
};

QTEST_GUILESS_MAIN(ClipTest)
#include "clip_test.moc"
