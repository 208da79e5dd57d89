#pragma once

#include "core/scene/scene.h"

/// Between Keyloom's sprites and plain ones, which are all that other programs have. A plain sprite has one picture
/// and one sort, takes neither tint nor visibility from above, and is never shown by a key if it is hidden at rest.
namespace keyloom {

struct PlainSprites {
    Scene scene;
    QList<NodeId> twinned; ///< Sprites that gave way to a twin below them for each picture and sort.
    QList<NodeId> baked;   ///< Sprites that took their tint or visibility from above into keys of their own.
    /// The pictures of swaps that show neither at rest nor on any frame. The scene no longer has them.
    QList<std::pair<NodeId, Sprite>> unshown;
};

/// The same picture on every whole frame of every time clip. A scene that is plain already stays as it is.
Result<PlainSprites> withPlainSprites(const Scene& scene);

/// The sprites that take turns with this one in one place, through visibility keys; the one to keep comes first.
QList<NodeId> spritesTakingTurns(const Scene& scene, NodeId id);
/// Makes the others further pictures of the first, and removes their nodes. If any whole frame would look
/// different, it changes nothing and returns false.
bool joinIntoSwap(Scene& scene, const QList<NodeId>& sprites);
/// Does that wherever an earlier Keyloom stored a swap as a sprite for each picture.
void joinStoredSwaps(Scene& scene);

} // namespace keyloom
