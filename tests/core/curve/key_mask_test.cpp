#include "core/curve/key_mask.h"

#include <QTest>

using namespace keyloom;

class KeyMaskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFlagCountsWhereverItLiesInItsWord() {
        for (const std::size_t size : {1, 63, 64, 65, 200}) {
            const KeyMask all(size, true);
            QCOMPARE(countFlags(all), size);
            for (std::size_t key = 0; key < size; ++key) {
                KeyMask lacking = all;
                lacking[key] = false;
                QCOMPARE(countFlags(lacking), size - 1);
                QVERIFY(!haveSameFlags(lacking, all));
            }
        }
    }

    void flagsThatWereCutOffDoNotCount() {
        KeyMask cut(100, true);
        cut.resize(70);
        KeyMask grown(100, false);
        grown.resize(70);
        std::fill(grown.begin(), grown.end(), true);
        QCOMPARE(countFlags(cut), 70U);
        QVERIFY(haveSameFlags(cut, grown));
        QVERIFY(!haveSameFlags(cut, KeyMask(71, true)));
        QVERIFY(haveSameFlags({}, {}));
    }
};

QTEST_APPLESS_MAIN(KeyMaskTest)
#include "key_mask_test.moc"
