#include "core/base/number_text.h"
#include "core/diff/findings/findings.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

constexpr std::size_t sampleCount = 200;

struct Turn {
    FindingKind kind;
    const char* words;
    Mat3 matrix; ///< From the first world to the second.
};

const std::array<Turn, 11> turns{{
    {FindingKind::Units, "", Mat3(1)},
    {FindingKind::UpAxis, QT_TRANSLATE_NOOP("keyloom::Tr", "has Z up where A has Y"),
     Mat3(1, 0, 0, 0, 0, 1, 0, -1, 0)},
    {FindingKind::UpAxis, QT_TRANSLATE_NOOP("keyloom::Tr", "has Y up where A has Z"),
     Mat3(1, 0, 0, 0, 0, -1, 0, 1, 0)},
    {FindingKind::Mirror, QT_TRANSLATE_NOOP("keyloom::Tr", "is mirrored along X"),
     Mat3(-1, 0, 0, 0, 1, 0, 0, 0, 1)},
    {FindingKind::Mirror, QT_TRANSLATE_NOOP("keyloom::Tr", "is mirrored along Z"),
     Mat3(1, 0, 0, 0, 1, 0, 0, 0, -1)},
    {FindingKind::Mirror, QT_TRANSLATE_NOOP("keyloom::Tr", "is mirrored along Y"),
     Mat3(1, 0, 0, 0, -1, 0, 0, 0, 1)},
    {FindingKind::UpAxis, QT_TRANSLATE_NOOP("keyloom::Tr", "has Y and Z swapped, which also mirrors it"),
     Mat3(1, 0, 0, 0, 0, 1, 0, 1, 0)},
    {FindingKind::UpAxis, QT_TRANSLATE_NOOP("keyloom::Tr", "faces the other way"),
     Mat3(-1, 0, 0, 0, 1, 0, 0, 0, -1)},
    {FindingKind::UpAxis, QT_TRANSLATE_NOOP("keyloom::Tr", "has Z up where A has Y, and faces the other way"),
     Mat3(-1, 0, 0, 0, 0, 1, 0, 1, 0)},
    {FindingKind::UpAxis, QT_TRANSLATE_NOOP("keyloom::Tr", "has X up where A has Y"),
     Mat3(0, -1, 0, 1, 0, 0, 0, 0, 1)},
    {FindingKind::UpAxis, QT_TRANSLATE_NOOP("keyloom::Tr", "has Y up where A has X"),
     Mat3(0, 1, 0, -1, 0, 0, 0, 0, 1)},
}};

struct Unit {
    double metres;
    const char* words;
};

const std::array<Unit, 5> units{{{0.01, QT_TRANSLATE_NOOP("keyloom::Tr", "centimetres and metres")},
                                 {0.001, QT_TRANSLATE_NOOP("keyloom::Tr", "millimetres and metres")},
                                 {0.0254, QT_TRANSLATE_NOOP("keyloom::Tr", "inches and metres")},
                                 {0.3048, QT_TRANSLATE_NOOP("keyloom::Tr", "feet and metres")},
                                 {1 / 2.54, QT_TRANSLATE_NOOP("keyloom::Tr", "inches and centimetres")}}};

/// The points that a scale or a turn of the whole file takes along: not those that mark an axis or a beam.
std::vector<int> realPoints(const Model& model) {
    std::vector<int> points;
    for (const Element& element : model.elements) {
        for (int point = 0; point < (element.kind == ElementKind::Surface ? element.points.count : 1); ++point)
            points.push_back(element.points.first + point);
    }
    return points;
}

/// How many of the first scene's points a map lays on points of the second, in one scout moment.
class Fit {
public:
    Fit(Stage& stage, int scout, const std::vector<int>& sample, const std::vector<int>& theirs)
        : m_radius(stage.radius) {
        for (const int point : sample)
            m_sample.push_back(stage.scouts[A][scout].position(point));
        std::vector<BoxTree::Item> items;
        for (const int point : theirs) {
            const Vec3 place = stage.scouts[B][scout].position(point);
            items.push_back({{place, place}, point});
        }
        m_tree = BoxTree(std::move(items));
    }

    double share(const Mat3& map) const {
        const auto isFound = [&](const Vec3& place) {
            return m_tree.nearest(map * place, m_radius * glm::length(map[0]), [](int) { return 0.0; }).id >= 0;
        };
        return double(std::ranges::count_if(m_sample, isFound)) / double(m_sample.size());
    }

private:
    double m_radius;
    std::vector<Vec3> m_sample;
    BoxTree m_tree;
};

double reachOf(const Stage& stage, Which side, const std::vector<int>& points) {
    double furthest = 0;
    for (const int point : points)
        furthest = std::max(furthest, glm::length(stage.places[side][point]));
    return furthest;
}

/// With the units that each would confuse.
std::vector<Unit> factorsNear(double ratio) {
    std::vector<Unit> factors{{1, nullptr}};
    for (const Unit& unit : units) {
        for (const double factor : {unit.metres, 1 / unit.metres}) {
            if (std::abs(std::log(factor / ratio)) < 0.5)
                factors.push_back({factor, unit.words});
        }
    }
    if (std::abs(ratio - 1) > 0.01)
        factors.push_back({ratio, nullptr});
    return factors;
}

QString messageFor(const Turn& turn, const Unit& factor) {
    QStringList parts;
    if (factor.metres != 1) {
        const QString size = Tr::tr("is %1 times the size of A").arg(shortText(factor.metres, 5));
        parts.append(factor.words ? Tr::tr("%1, as if %2 were mixed up").arg(size, Tr::tr(factor.words)) : size);
    }
    if (turn.kind != FindingKind::Units)
        parts.append(Tr::tr(turn.words));
    return Tr::tr("all of B %1; the rest is compared with that undone").arg(parts.join(Tr::tr(", and ")));
}

} // namespace

std::optional<WholeFileCause> findWholeFileCause(Stage& stage) {
    const std::vector<int> ours = realPoints(stage.models[A]);
    const std::vector<int> theirs = realPoints(stage.models[B]);
    std::vector<int> sample;
    std::size_t inOrder = 0;
    for (std::size_t index = 0; index < ours.size(); index += ours.size() / sampleCount + 1) {
        sample.push_back(ours[index]);
        if (index < theirs.size() &&
            glm::distance(stage.places[A][ours[index]], stage.places[B][theirs[index]]) <= stage.radius)
            ++inOrder;
    }
    const double ratio = reachOf(stage, B, theirs) / reachOf(stage, A, ours);
    if (sample.size() < 3 || 2 * inOrder > sample.size() || !std::isfinite(ratio) || ratio == 0)
        return std::nullopt;
    const Fit atRest(stage, stage.reference, sample, theirs);
    const double asItIs = atRest.share(Mat3(1));
    if (asItIs > 0.7)
        return std::nullopt;
    // A second moment tells a mirror from a half turn of a model that is symmetrical at rest.
    const Fit inMotion(stage, (stage.reference + 1) % int(stage.scoutMoments.size()), sample, theirs);
    double best = std::max(asItIs + inMotion.share(Mat3(1)) + 0.3, 1.2);
    std::optional<WholeFileCause> found;
    for (const Turn& turn : turns) {
        for (const Unit& factor : factorsNear(ratio)) {
            const Mat3 map = turn.matrix * factor.metres;
            const double resting = atRest.share(map);
            const double score = resting < 0.8 ? 0 : resting + inMotion.share(map);
            if (score <= best + 0.01)
                continue;
            best = score;
            found = {{.kind = turn.kind, .message = messageFor(turn, factor), .moment = stage.opening},
                     Mat4(glm::inverse(map))};
            for (const int point : ours)
                found->finding.distance = std::max(
                    found->finding.distance, glm::distance(map * stage.places[A][point], stage.places[A][point]));
        }
    }
    return found;
}

} // namespace keyloom::diff
