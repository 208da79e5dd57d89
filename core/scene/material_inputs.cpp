#include "core/scene/material_inputs.h"

#include <QCborArray>

namespace keyloom {
namespace {

constexpr std::array<std::pair<const char*, ChannelMap ChannelLayout::*>, 3> layoutChannels{
    {{"metal", &ChannelLayout::metal}, {"roughness", &ChannelLayout::roughness}, {"gloss", &ChannelLayout::gloss}}};
constexpr std::array<std::pair<const char*, int ChannelLayout::*>, 2> layoutImages{
    {{"xy_normal", &ChannelLayout::xyNormalImage}, {"occlusion", &ChannelLayout::occlusionImage}}};
constexpr QLatin1String normalPackingKey("normal_packing");

} // namespace

ChannelLayout channelLayoutOf(const Material& material) {
    const QCborMap stored = material.formatData.value(channelLayoutKey).toMap();
    ChannelLayout layout;
    if (stored.isEmpty())
        return layout;
    layout.normalPacking = NormalPacking(std::clamp<qint64>(stored.value(normalPackingKey).toInteger(), 0, 2));
    for (const auto& [key, member] : layoutChannels) {
        const QCborArray map = stored.value(QLatin1String(key)).toArray();
        layout.*member = {referencedImage(map.at(0)), int(std::clamp<qint64>(map.at(1).toInteger(), 0, 3))};
    }
    for (const auto& [key, member] : layoutImages)
        layout.*member = referencedImage(stored.value(QLatin1String(key)));
    return layout;
}

void setChannelLayout(Material& material, const ChannelLayout& layout) {
    QCborMap stored;
    if (layout.normalPacking != NormalPacking::Xyz)
        stored.insert(normalPackingKey, int(layout.normalPacking));
    for (const auto& [key, member] : layoutChannels) {
        if (const ChannelMap map = layout.*member; map.image >= 0)
            stored.insert(QLatin1String(key), QCborArray{imageReference(map.image), map.channel});
    }
    for (const auto& [key, member] : layoutImages) {
        if (layout.*member >= 0)
            stored.insert(QLatin1String(key), imageReference(layout.*member));
    }
    if (stored.isEmpty())
        material.formatData.remove(channelLayoutKey);
    else
        material.formatData.insert(channelLayoutKey, stored);
}

MaterialInputs inputsOf(const Material& material, const DrawState& state, const QList<Image>& images) {
    const auto isListed = [&](int image) { return image >= 0 && image < images.size(); };
    const auto isThere = [&](int image) { return isListed(image) && !images[image].bytes.isEmpty(); };
    ChannelLayout layout = channelLayoutOf(material);
    if (layout.normalPacking != NormalPacking::Xyz && layout.gloss.image < 0)
        layout.gloss = {material.normalImage, 3};
    if (layout.normalPacking == NormalPacking::XyMetalGloss && layout.metal.image < 0)
        layout.metal = {material.normalImage, 2};

    const double gloss = std::clamp(state.gloss, 0.0, 1.0);
    const bool usesXyNormal = material.normalImage < 0 && isListed(layout.xyNormalImage);
    MaterialInputs inputs{.normalImage = usesXyNormal ? layout.xyNormalImage : material.normalImage,
                          .normalLacksZ = usesXyNormal || layout.normalPacking != NormalPacking::Xyz,
                          .occlusionImage =
                              isListed(layout.occlusionImage) ? layout.occlusionImage : material.occlusionImage,
                          .metalMap = {material.metalRoughnessImage, 2},
                          .metalScale = material.metallic,
                          .roughnessMap = {material.metalRoughnessImage, 1},
                          .roughnessScale = material.roughness * (1 - gloss)};
    if (isThere(layout.metal.image)) {
        inputs.metalMap = layout.metal;
        inputs.metalScale = 1;
    }
    if (isThere(layout.roughness.image)) {
        inputs.roughnessMap = layout.roughness;
        inputs.roughnessScale = 1;
    } else if (isThere(layout.gloss.image) && gloss > 0) {
        inputs.roughnessMap = layout.gloss;
        inputs.roughnessScale = -gloss;
        inputs.roughnessOffset = 1;
    }
    return inputs;
}

} // namespace keyloom
