#pragma once

#include "core/formats/assimp/collada/document.h"
#include "core/io/options.h"
#include "core/io/warnings.h"

#include <map>

namespace keyloom::collada {

/// The curves on one element, in frames, by which of its numbers each drives.
struct ElementKeys {
    std::map<std::size_t, Shared<Curve>> curves;
    QString address; ///< As the file's channel spells it.
    int line = 0;
};

struct ClipKeys {
    QString name; ///< May be empty.
    std::optional<Range> range;
    bool isPassage =
        false; ///< Its range is a part of the file's timeline, and the keys outside it are not its own.
    /// A <node> stands for its visibility, and a <source> for its array.
    std::map<Element, ElementKeys> elements;
};

struct Animation {
    double fps = 24;
    std::vector<ClipKeys> clips;
};

/// Each <animation_clip> is a clip. The channels outside them play together, unless they drive the same thing.
Result<Animation> readAnimation(const Document& document, const Options& options, Warnings& warnings);

} // namespace keyloom::collada
