#include "core/curve/handles.h"
#include "core/curve/key_transform.h"
#include "core/curve/piece_table.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <numeric>

using namespace keyloom;
using namespace keyloom::test;

namespace {

template <typename T>
int countPieces(const PieceTable<T>& table) {
    int count = 0;
    for (std::size_t index = 0; index < table.size(); index += table.runFrom(index).size())
        ++count;
    return count;
}

KeyMask maskOf(std::size_t size, std::size_t first, std::size_t count) {
    KeyMask mask(size);
    std::fill_n(mask.begin() + std::ptrdiff_t(first), count, true);
    return mask;
}

} // namespace

class PieceTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void splicesMatchThoseOfAVector() {
        std::mt19937 random(1);
        std::vector<int> expected(5000);
        std::iota(expected.begin(), expected.end(), 0);
        PieceTable table(expected);
        for (int round = 0; round < 500; ++round) {
            const std::size_t first = random() % (expected.size() + 1);
            const std::size_t end = std::min(first + random() % 20, expected.size());
            const std::size_t added = random() % 20;
            PieceTable<int>::Builder builder(table);
            builder.share(0, first);
            for (std::size_t each = 0; each < added; ++each)
                builder.add(0);
            builder.share(end, expected.size());
            std::ranges::fill(builder.edit(first, first + added), -round);
            const PieceTable<int> edited = std::move(builder).finish();
            QVERIFY(table.toVector() == expected);

            const auto at = [&](std::size_t index) { return expected.begin() + std::ptrdiff_t(index); };
            expected.erase(at(first), at(end));
            expected.insert(at(first), added, -round);
            QVERIFY(edited == PieceTable(expected));
            QCOMPARE(edited == table, first == end && added == 0);
            QCOMPARE(edited.size(), expected.size());
            for (std::size_t index = 0; index < expected.size(); index += 7)
                QCOMPARE(edited[index], expected[index]);
            // Sixteen shared runs at most, and one of its own beside each.
            QVERIFY(countPieces(edited) <= 33);
            table = edited;
        }
    }

    void anEmptyTableStaysEmpty() {
        const PieceTable<int> none(std::vector<int>{});
        QVERIFY(none.empty());
        QCOMPARE(PieceTable<int>::Builder(none).finish().size(), std::size_t(0));
    }

    void anEditSharesTheHandlesFarFromIt() {
        std::mt19937 random(2);
        const Curve start = randomCurve(random, 3000, 4, 0, 5);
        Curve curve = start;
        for (const std::size_t first : {500, 2000}) {
            const KeyMask mask = maskOf(curve.size(), first, 10);
            curve = transformKeys(curve, mask, mask, {{1, 1}}).curve;
        }
        for (const std::size_t key : {200, 1200, 2600})
            QCOMPARE(&curve.handles()[key], &start.handles()[key]);
    }

    /// The whole-curve solver is held against Blender elsewhere.
    void editAfterEditKeepsTheHandlesOfTheWholeCurve() {
        std::mt19937 random(3);
        for (const HandleType type : {HandleType::Auto, HandleType::AutoClamped}) {
            Curve curve = setHandleType(randomCurve(random, 2000, 4, 0, 5), KeyMask(2000, true), type);
            for (int round = 0; round < 60; ++round) {
                const std::size_t last = curve.size() - 5;
                const KeyMask mask = maskOf(curve.size(), round % 9 < 2 ? round % 9 * last : random() % last, 5);
                const std::vector<Key> before = curve.keys();
                // Some of these land on other keys, and some pass many.
                const Curve edited =
                    round % 7 == 0 ? deleteKeys(curve, mask)
                                   : transformKeys(curve, mask, mask, {{double(random() % 2000) - 1000, 1}}).curve;
                QVERIFY(curve.keys() == before);
                QVERIFY(edited.isWellFormed());
                QVERIFY(edited == Curve(edited.toArrays(), edited.rules()));
                std::vector<Key> keys = edited.keys();
                placeHandles(keys, edited.rules());
                for (std::size_t key = 0; key < keys.size(); ++key) {
                    QCOMPARE_NEAR(edited.handle(key, Side::Left), keys[key].left.at, 1e-9);
                    QCOMPARE_NEAR(edited.handle(key, Side::Right), keys[key].right.at, 1e-9);
                }
                curve = edited;
            }
        }
    }
};

QTEST_GUILESS_MAIN(PieceTableTest)
#include "piece_table_test.moc"
