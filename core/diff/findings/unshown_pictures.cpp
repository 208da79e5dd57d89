// Pictures of a swap that no frame shows, and that no measure of the scenes can therefore see.

#include "core/diff/findings/findings.h"
#include "core/image/image_codec.h"
#include "core/sprites/art_files.h"

namespace keyloom::diff {
namespace {

struct UnshownPicture {
    NodeId sprite = NodeId::None;
    Vec4 placement; ///< Its size and pivot.
    QImage pixels;
    QString path; ///< Of an image that cannot be read.

    bool looksLike(const UnshownPicture& other) const {
        return glm::distance(placement, other.placement) < 1e-4 && pixels == other.pixels && path == other.path;
    }
};

QList<UnshownPicture> unshownPicturesOf(const PlainSprites& plain) {
    QList<UnshownPicture> pictures;
    std::map<int, QImage> images;
    for (const auto& [node, sprite] : plain.unshown) {
        const Image image = plain.scene.images.value(sprite.image);
        const auto [decoded, isNew] = images.try_emplace(sprite.image);
        if (isNew)
            decoded->second = decodeImage(image.bytes).value_or(QImage());
        const QImage pixels = spritePixels(decoded->second, plain.scene, sprite);
        pictures.append({node, Vec4(sprite.size, sprite.pivot),
                         pixels.convertToFormat(QImage::Format_ARGB32_Premultiplied),
                         pixels.isNull() ? image.path : QString()});
    }
    return pictures;
}

} // namespace

void reportUnshownPictures(const PlainSprites& a, const PlainSprites& b, bool ignoresAdditions,
                           Comparison& comparison) {
    QList<UnshownPicture> ofB = unshownPicturesOf(b);
    Finding finding{.kind = FindingKind::Texture, .moment = comparison.opening, .affectsMotion = false};
    for (const UnshownPicture& picture : unshownPicturesOf(a)) {
        const auto twin = std::ranges::find_if(ofB, [&](const auto& other) { return picture.looksLike(other); });
        if (twin == ofB.end())
            finding.affectedA.append(picture.sprite);
        else
            ofB.erase(twin);
    }
    for (const UnshownPicture& picture : ignoresAdditions ? QList<UnshownPicture>() : ofB)
        finding.affectedB.append(picture.sprite);
    finding.parts = a.scene.nodes.namesOf(finding.affectedA) + b.scene.nodes.namesOf(finding.affectedB);
    finding.parts.removeDuplicates();
    if (finding.parts.isEmpty())
        return;
    finding.part = finding.parts.front();
    finding.message = Tr::tr("the pictures of %1 that no frame shows differ").arg(quotedList(finding.parts));
    comparison.findings.append(finding);
}

} // namespace keyloom::diff
