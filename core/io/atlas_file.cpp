#include "core/io/atlas_file.h"

#include "core/base/tr.h"
#include "core/io/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <optional>

namespace keyloom {
namespace {

constexpr double largestSide = 65'536;
constexpr qsizetype mostFrames = 100'000;

std::optional<int> pixelsIn(const QJsonValue& value) {
    const double number = value.toDouble(-1);
    return number >= 0 && number <= largestSide ? std::optional(int(std::lround(number))) : std::nullopt;
}

QSize sizeIn(const QJsonValue& value) {
    return {pixelsIn(value["w"]).value_or(-1), pixelsIn(value["h"]).value_or(-1)};
}

QPointF pivotIn(const QJsonValue& entry, QSize size) {
    const QJsonValue given = entry["pivot"].isObject() ? entry["pivot"] : entry["anchor"];
    const auto fraction = [&](const char* key) { return qBound(-1e4, given[key].toDouble(0.5), 1e4); };
    const QSize whole = sizeIn(entry["sourceSize"]);
    if (whole.isEmpty())
        return {fraction("x"), fraction("y")};
    const QJsonValue kept = entry["spriteSourceSize"];
    return {(fraction("x") * whole.width() - pixelsIn(kept["x"]).value_or(0)) / size.width(),
            (fraction("y") * whole.height() - pixelsIn(kept["y"]).value_or(0)) / size.height()};
}

Result<PackedFrame> frameIn(const QString& name, const QJsonValue& entry) {
    const std::optional<int> x = pixelsIn(entry["frame"]["x"]);
    const std::optional<int> y = pixelsIn(entry["frame"]["y"]);
    const QSize size = sizeIn(entry["frame"]);
    if (!x || !y || size.isEmpty())
        return fail(Tr::tr("frame '%1' needs a \"frame\" with x, y, w and h in pixels, from 0 to %2")
                        .arg(singleLine(name))
                        .arg(largestSide));
    return PackedFrame{singleLine(name), {QPoint(*x, *y), size}, entry["rotated"].toBool(), pivotIn(entry, size)};
}

Failure syntaxError(const QByteArray& text, const QJsonParseError& error) {
    const QByteArray before = text.left(error.offset);
    return fail(Tr::tr("this is not valid JSON: %1 at column %2")
                    .arg(error.errorString())
                    .arg(before.size() - before.lastIndexOf('\n')),
                {}, int(before.count('\n')) + 1);
}

} // namespace

Result<AtlasFile> parseAtlasFile(const QByteArray& bytes) {
    const QByteArray text = unifiedText(bytes);
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        return syntaxError(text, error);

    const QJsonObject byName = document["frames"].toObject();
    const QJsonArray inOrder = document["frames"].toArray();
    if (byName.isEmpty() && inOrder.isEmpty())
        return fail(Tr::tr("this JSON lists no \"frames\", so it is not an atlas; export it from the packer as "
                           "JSON (Hash) or JSON (Array)"));
    if (byName.size() + inOrder.size() > mostFrames)
        return fail(Tr::tr("the atlas has more than %1 frames").arg(mostFrames));

    QList<std::pair<QString, QJsonValue>> entries;
    for (auto entry = byName.begin(); entry != byName.end(); ++entry)
        entries.emplace_back(entry.key(), entry.value());
    for (const QJsonValue entry : inOrder)
        entries.emplace_back(entry["filename"].toString(QString::number(entries.size() + 1)), entry);

    AtlasFile atlas{document["meta"]["image"].toString(), sizeIn(document["meta"]["size"])};
    for (const auto& [name, entry] : entries) {
        const Result<PackedFrame> frame = frameIn(name, entry);
        if (!frame)
            return failure(frame);
        atlas.frames.append(*frame);
    }
    return atlas;
}

} // namespace keyloom
