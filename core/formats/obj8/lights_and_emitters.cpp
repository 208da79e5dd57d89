#include "core/formats/obj8/lights_and_emitters.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/formats/obj8/source_text.h"

#include <QCborArray>

namespace keyloom::obj8 {
namespace {

struct Record {
    std::string_view keyword;
    int leadingWords; ///< Names that come before x y z.
    bool isLight;
};

constexpr std::array<Record, 9> records{{{"LIGHT_NAMED", 1, true},
                                         {"LIGHT_PARAM", 1, true},
                                         {"LIGHT_CUSTOM", 0, true},
                                         {"LIGHT_SPILL_CUSTOM", 0, true},
                                         {"EMITTER", 1, false},
                                         {"MAGNET", 2, false},
                                         {"ATTR_landing_gear", 0, false},
                                         {"smoke_black", 0, false},
                                         {"smoke_white", 0, false}}};

/// Among the words after the position, in the layouts that have a direction: r g b, two more, then dx dy dz and the
/// cone.
constexpr qsizetype directionAt = 5;

/// A record's words on either side of its position.
struct Words {
    QList<QByteArray> before; ///< The keyword first.
    QList<QByteArray> after;

    qsizetype valueCount() const {
        return after.size() -
               (QList<QByteArray>{"none", "NULL", "no_ref"}.contains(after.value(after.size() - 1)) ? 1 : 0);
    }
    bool hasDirection() const {
        return (before.value(0) == "LIGHT_SPILL_CUSTOM" && valueCount() >= 9) ||
               (before.value(0) == "LIGHT_PARAM" && valueCount() == 9);
    }
    std::optional<Vec3> vectorAt(qsizetype first) const {
        Vec3 vector;
        for (int axis = 0; axis < 3; ++axis) {
            const std::optional<double> number = parseNumber(after.value(first + axis).toStdString());
            if (!number)
                return std::nullopt;
            vector[axis] = *number;
        }
        return vector;
    }
};

void store(Light& light, const Words& words) {
    light.formatData.insert(formatId, QCborArray{words.before.join(' '), words.after.join(' ')});
}

Words storedWords(const Light& light) {
    const QCborValue stored = light.formatData.value(formatId);
    return {wordsOf(stored[0].toByteArray().toStdString()), wordsOf(stored[1].toByteArray().toStdString())};
}

QList<QByteArray> spelt(std::initializer_list<double> numbers) {
    QList<QByteArray> words;
    for (const double number : numbers)
        words.append(shortText(number, 10).toLatin1());
    return words;
}

/// A light from another format becomes a spill light, whose size is how far it reaches.
Words wordsFor(const Light& light) {
    if (light.formatData.contains(formatId))
        return storedWords(light);
    const bool isSpot = light.kind == LightKind::Spot;
    const double size = roundedTo(std::clamp(std::sqrt(std::max(light.intensity, 0.0)), 0.01, 1e4), 2);
    return {{"LIGHT_SPILL_CUSTOM"},
            spelt({light.colour.r, light.colour.g, light.colour.b, 1, size, 0, 0, 0,
                   isSpot ? std::cos(light.coneAngle) : 1})
                << "none"};
}

/// For showing only. Some files give colours up to 255, and negative ones mean flashing.
Vec3 shownColour(const Vec3& colour) {
    const Vec3 size = glm::abs(colour);
    const double brightest = std::max({size.r, size.g, size.b});
    return brightest > 0 ? size / brightest : Vec3(1);
}

double coneOf(const Words& words) {
    return std::acos(
        std::clamp(parseNumber(words.after.at(directionAt + 3).toStdString()).value_or(0.7), 0.0, 1.0));
}

/// Changes the words for what was edited, in the layouts that have them.
void writeEdits(Words& words, const Light& light) {
    const bool hasColour = words.hasDirection() || words.before.value(0) == "LIGHT_CUSTOM";
    if (const std::optional<Vec3> colour = words.vectorAt(0);
        hasColour && colour && shownColour(*colour) != light.colour)
        std::ranges::copy(spelt({light.colour.r, light.colour.g, light.colour.b}), words.after.begin());
    if (words.hasDirection() && coneOf(words) != light.coneAngle)
        words.after[directionAt + 3] = spelt({std::cos(light.coneAngle)}).constFirst();
}

} // namespace

bool isLightOrEmitter(std::string_view keyword) {
    return std::ranges::find(records, keyword, &Record::keyword) != records.end();
}

Result<Light> readLightOrEmitter(std::string_view keyword, TextScanner& scanner) {
    const Record& record = *std::ranges::find(records, keyword, &Record::keyword);
    Words words{{bytesOf(keyword)}};
    for (int count = 0; count < record.leadingWords; ++count)
        words.before.append(bytesOf(scanner.word()));
    Light light{.kind = record.isLight ? LightKind::Point : LightKind::Marker, .sourceLine = scanner.lineNumber()};
    for (int axis = 0; axis < 3; ++axis) {
        const Result<double> coordinate =
            scanner.number(QT_TRANSLATE_NOOP("keyloom::Tr", "a coordinate of the position"));
        if (!coordinate)
            return failure(coordinate);
        light.position[axis] = *coordinate;
    }
    words.after = wordsOf(scanner.rest());
    store(light, words);

    if (!record.isLight) {
        const std::optional<Vec3> angles = words.vectorAt(0); // Heading, pitch and roll.
        light.direction = angles ? rotationAbout({0, -1, 0}, glm::radians(angles->x)) *
                                       rotationAbout({1, 0, 0}, glm::radians(angles->y)) * light.direction
                                 : Vec3(0);
    } else if (words.hasDirection()) {
        const std::optional<Vec3> direction = words.vectorAt(directionAt);
        if (!direction)
            return scanner.error(Tr::tr("the light's direction must be three finite numbers"));
        light.direction = *direction;
        light.kind = *direction == Vec3(0) ? LightKind::Point : LightKind::Spot;
        light.coneAngle = coneOf(words);
    } else if (keyword != "LIGHT_CUSTOM") {
        // Its name decides its aim, which is normally aft.
        light.kind = LightKind::Directional;
        light.direction = {0, 0, 1};
    }
    if (words.hasDirection() || keyword == "LIGHT_CUSTOM")
        light.colour = shownColour(words.vectorAt(0).value_or(Vec3(1)));
    return light;
}

Light oldStyleLight(const Vec3& position, const Vec3& colour) {
    Light light{.position = position, .colour = shownColour(colour)};
    store(light, {{"VLIGHT"}, spelt({colour.r, colour.g, colour.b})});
    return light;
}

std::optional<Vec3> oldStyleColour(const Light& light) {
    const Words words = storedWords(light);
    return words.before.value(0) == "VLIGHT" ? words.vectorAt(0) : std::nullopt;
}

QString nameOf(const Light& light) {
    const Words words = storedWords(light);
    return decodeName(words.before.value(1, words.before.value(0).toLower().replace("attr_", "")).toStdString());
}

QString definitionOf(const Light& light) {
    Words words = storedWords(light);
    writeEdits(words, light);
    if (words.hasDirection() && light.kind == LightKind::Spot) {
        words.after.remove(directionAt, 2);
        words.after[directionAt] = spelt({glm::length(light.direction)}).constFirst();
    }
    return QString::fromUtf8((words.before + words.after).join(' '));
}

FrameNeed frameNeedOf(const Light& light) {
    const Words words = wordsFor(light);
    const QByteArray keyword = words.before.value(0);
    const bool shinesAllRound = keyword == "VLIGHT" || keyword.startsWith("smoke") ||
                                (keyword == "LIGHT_CUSTOM" && words.valueCount() == 9);
    return shinesAllRound || words.hasDirection() ? FrameNeed::None : FrameNeed::Orientation;
}

QByteArray recordOf(const Light& light, const Mat4& bake) {
    Words words = wordsFor(light);
    if (words.hasDirection() && light.kind == LightKind::Spot) {
        // Its length means something in some layouts, so only its direction is baked.
        const Vec3 direction = unitOrZero(Mat3(bake) * light.direction) *
                               (light.formatData.contains(formatId) ? glm::length(light.direction) : 1);
        std::ranges::copy(spelt({direction.x, direction.y, direction.z}), words.after.begin() + directionAt);
    }
    if (light.formatData.contains(formatId))
        writeEdits(words, light);
    const Vec3 position = transformPoint(bake, light.position);
    return withPlainNumbers((words.before + spelt({position.x, position.y, position.z}) + words.after).join(' '));
}

} // namespace keyloom::obj8
