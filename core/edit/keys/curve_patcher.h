#pragma once

#include "core/base/shared.h"
#include "core/curve/key_transform.h"
#include "core/scene/clip.h"

#include <functional>

namespace keyloom {

/// PlacedKeys, with a curve that a clip can hold as it is.
struct PatchedKeys {
    PatchedKeys(Shared<Curve> whole, KeyMask keys, std::size_t lost)
        : curve(std::move(whole)), selected(std::move(keys)), replaced(lost) {}
    PatchedKeys(PlacedKeys placed)
        : PatchedKeys(std::move(placed.curve), std::move(placed.selected), placed.replaced) {}

    Shared<Curve> curve;
    KeyMask selected;
    std::size_t replaced = 0;
};

/// Spares the steps of a drag from copying long curves. Each step differs from the drag's start in one short
/// stretch, so once nothing holds an earlier step's curve, its arrays are patched to make the next. Copies share
/// their spares, and any thread may call one.
class CurvePatcher {
public:
    using Edit = std::function<PlacedKeys(const Curve& curve, const KeyMask& shifted, const KeyMask& selected)>;

    CurvePatcher();

    /// Gives what `edit` would make of the whole curve. `reach` is from reachOfEdit(), and holds all the flagged
    /// keys.
    PatchedKeys apply(const Shared<Curve>& curve, const KeyMask& shifted, const KeyMask& selected, Range reach,
                      const Edit& edit) const;

private:
    class Spares;
    std::shared_ptr<Spares> m_spares;
};

} // namespace keyloom
