#include "core/base/thread_priority.h"

#include <QThread>

#include <utility>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace keyloom {

void giveWayToTheWindow() {
    thread_local bool hasGivenWay = false;
    if (std::exchange(hasGivenWay, true))
        return;
#ifdef Q_OS_LINUX
    // Linux ignores Qt's priorities, but keeps a nice value for each thread. This one leaves a third of the weight,
    // so that other programs cannot starve the worker.
    [[maybe_unused]] const int lowered = nice(5);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace keyloom
