#pragma once

#include "core/scene/scene.h"

#include <functional>

/// One visitor over all that refers to something else in a scene. It goes by the list in fields.h, so a new field
/// or list is covered as soon as it can be stored: any ObjectId, any index whose name ends in "material", "image"
/// or "atlas", and the tagged references in format data.
namespace keyloom {

/// What each reference becomes. None and -1 stay, as does a kind that has no function. A function may be asked
/// about one reference several times.
struct ReferenceMap {
    std::function<ObjectId(ObjectId)> object; ///< The objects' own ids too.
    std::function<int(int)> material;
    std::function<int(int)> image;
    std::function<int(int)> atlas;
};

/// What it leaves unchanged stays shared. Nodes must keep different ids.
void mapReferences(Scene& scene, const ReferenceMap& map);

/// Removes whatever belongs to an object that is gone, such as its tracks and what hung on it, and clears any other
/// reference to it.
void dropOrphans(Scene& scene);

/// The name of a field that refers to something that the scene lacks; null if there is none. Format data may.
const char* findDanglingReference(const Scene& scene);

} // namespace keyloom
