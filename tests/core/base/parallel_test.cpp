#include "core/base/parallel.h"

#include <QTest>

#include <thread>

using namespace keyloom;

class ParallelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIndexComesOnce() {
        for (const std::size_t count : {0, 1, 1000}) {
            std::vector<int> visits(count);
            forEachInParallel(count, [&](std::size_t index) { ++visits.at(index); });
            QCOMPARE(visits, std::vector<int>(count, 1));
        }
    }

    void nestedWorkStaysOnItsThread() {
        std::atomic<int> atHome = 0;
        forEachInParallel(4, [&](std::size_t) {
            const std::thread::id home = std::this_thread::get_id();
            forEachInParallel(50, [&](std::size_t) { atHome += std::this_thread::get_id() == home ? 1 : 0; });
        });
        QCOMPARE(atHome, 200);
    }

    void aFailureReachesTheCaller() {
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, forEachInParallel(100, [](std::size_t index) {
                                     if (index == 57)
                                         throw std::bad_alloc();
                                 }));
    }
};

QTEST_APPLESS_MAIN(ParallelTest)
#include "parallel_test.moc"
