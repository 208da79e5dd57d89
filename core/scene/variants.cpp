#include "core/scene/variants.h"

namespace keyloom {
namespace {

void switchLook(Part& part, int from, int to) {
    const auto lookIn = [&](int variant) {
        const auto own = std::ranges::find(part.variants, variant, &VariantMaterial::variant);
        return own != part.variants.end() ? own : std::ranges::find(part.variants, -1, &VariantMaterial::variant);
    };
    // With no plain look put aside, the part has that one now.
    if (lookIn(-1) == part.variants.end()) {
        part.variants.append({-1, part.material, part.state});
    } else {
        lookIn(from)->material = part.material;
        lookIn(from)->state = part.state;
    }
    part.material = lookIn(to)->material;
    part.state = lookIn(to)->state;
    if (to < 0)
        part.variants.erase(lookIn(-1));
}

} // namespace

void showVariant(Scene& scene, int variant) {
    for (qsizetype part = 0; part < scene.parts.size(); ++part) {
        if (!scene.parts.at(part).variants.isEmpty())
            switchLook(scene.parts[part], scene.shownVariant, variant);
    }
    scene.shownVariant = variant;
}

Part withVariantsOf(Scene& scene, const Scene& from, Part part) {
    if (part.variants.isEmpty() || (scene.variants == from.variants && scene.shownVariant == from.shownVariant))
        return part;
    switchLook(part, from.shownVariant, -1);
    for (VariantMaterial& look : part.variants) {
        const Variant& variant = from.variants.at(look.variant);
        look.variant = int(variantNames(scene).indexOf(variant.name));
        if (look.variant < 0) {
            look.variant = int(scene.variants.size());
            scene.variants.append(variant);
        }
    }
    switchLook(part, -1, scene.shownVariant);
    return part;
}

QStringList variantNames(const Scene& scene) {
    QStringList names;
    for (const Variant& variant : scene.variants)
        names.append(variant.name);
    return names;
}

} // namespace keyloom
