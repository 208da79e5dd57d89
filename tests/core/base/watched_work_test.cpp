#include "core/base/parallel.h"
#include "core/base/watched_work.h"

#include <QTest>

using namespace keyloom;

class WatchedWorkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workThatReportsForItselfIsNotOverruled() {
        const Progress progress;
        runWatched(progress, [&] {
            checkpoint(1, 10);
            progress.report(0.5);
            checkpoint(1, 4);
        });
        QCOMPARE(progress.fraction(), 0.5);
    }

    void aLoopReportsHowFarItIs() {
        const Progress progress;
        QList<double> seen;
        QVERIFY(runWatched(progress, [&] {
            forEachWatched(QList{1, 2, 3, 4}, [&](int) { seen << progress.fraction(); });
        }));
        QCOMPARE(seen, QList({0.0, 0.25, 0.5, 0.75}));
    }

    void cancellingEndsItAtTheNextTurn() {
        const Progress progress;
        QList<int> seen;
        const auto loop = [&] {
            forEachWatched(QList{1, 2, 3, 4}, [&](int item) {
                seen << item;
                if (item == 2)
                    progress.cancel();
            });
        };
        QVERIFY(!runWatched(progress, loop));
        QCOMPARE(seen, QList({1, 2}));

        // The thread is no longer watched.
        seen.clear();
        loop();
        QCOMPARE(seen, QList({1, 2, 3, 4}));
    }

    void cancellingStopsTheOtherCoresToo() {
        const Progress progress;
        std::atomic<bool> hasReachedTheEnd = false;
        // Far more than could ever be done.
        constexpr std::size_t count = std::size_t(1) << 40;
        QVERIFY(!runWatched(progress, [&] {
            forEachInParallel(count, [&](std::size_t index) {
                progress.cancel();
                if (index + 1 == count)
                    hasReachedTheEnd = true;
            });
        }));
        QVERIFY(!hasReachedTheEnd);
    }
};

QTEST_APPLESS_MAIN(WatchedWorkTest)
#include "watched_work_test.moc"
