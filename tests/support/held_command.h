#pragma once

#include "core/base/watched_work.h"
#include "core/edit/command.h"

#include <QSemaphore>

namespace keyloom::test {

/// Each run of "heldRename" takes one.
inline QSemaphore& heldCommandPasses() {
    static QSemaphore passes;
    return passes;
}

/// Adds its text to the first node's name, once it has a pass. Until then it reports a quarter, and can be
/// cancelled.
inline const RegisterCommands heldCommand([](CommandList& all) {
    all.add({"heldRename", "Held Rename", "Waits for the test."}, {{"text", "Text", QString("+")}}, [](Call& call) {
        while (!heldCommandPasses().tryAcquire(1, 2))
            checkpoint(1, 4);
        Node node = call.state.scene.nodes.at(0);
        node.name += call.text("text");
        call.state.scene.nodes.update(node);
        return call.state;
    });
});

} // namespace keyloom::test
