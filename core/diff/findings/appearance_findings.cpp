#include "core/base/number_text.h"
#include "core/diff/findings/findings.h"
#include "core/diff/findings/properties.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

constexpr std::size_t mostSpritesOrdered = 3'000;
constexpr double mostTintFrames = 20'000;

using Elements = std::array<const Element*, 2>;

/// In the first scene's drawing order.
template <typename Wanted>
std::vector<Elements> pairedElements(const Evidence& evidence, Wanted wanted) {
    std::vector<Elements> pairs;
    const auto& [a, b] = evidence.stage.models;
    for (const Element& element : a.elements) {
        const int partner = element.points.count > 0 ? evidence.matching.partners[A][element.points.first] : -1;
        if (partner >= 0 && wanted(a, element) && wanted(b, b.elementAt(partner)) &&
            evidence.stage.canShow(A, element.body))
            pairs.push_back({&element, &b.elementAt(partner)});
    }
    return pairs;
}

bool hasTintTrack(const Model& model, const Element& element, int input) {
    return std::ranges::any_of(model.tracks(element.body, input),
                               [](const Track* track) { return propertyOf(track->id.channel) == Property::Tint; });
}

void reportTint(const Evidence& evidence, const Elements& elements, int index) {
    const Stage& stage = evidence.stage;
    const ComparedInput& input = stage.inputs[index];
    const auto tint = [&](Which side, int component, const Moment& moment) {
        const Model& model = stage.models[side];
        return std::clamp(
            model.rig.value({model.nodeOf(*elements[side]).id, channelOf(Property::Tint, component)}, moment), 0.0,
            1.0);
    };
    const int steps =
        input.isControl ? 200 : int(std::clamp(std::round(input.range.length()), 1.0, mostTintFrames));
    Point worst;
    MomentPair moment = stage.opening;
    for (int step = 0; step <= steps; ++step) {
        const double at = input.range.first + input.range.length() * step / steps;
        input.set(moment, input.playsWholeFrames ? std::round(at) : at);
        for (int component = 0; component < 4; ++component) {
            if (const double gap = std::abs(tint(A, component, moment.a) - tint(B, component, moment.b));
                gap > worst.value)
                worst = {input.valueIn(moment), gap};
        }
    }
    if (worst.value <= 0.5 / 255)
        return;
    Finding finding = evidence.findingOn(FindingKind::Material, elements[A], elements[B]);
    finding.input = index;
    input.set(finding.moment, finding.at = worst.input);
    finding.message = Tr::tr("the tint of '%1' differs by up to %2 of 255, worst at %3")
                          .arg(finding.part, shortText(worst.value * 255, 0), placeText(input, finding.at));
    evidence.comparison.findings.append(finding);
}

/// The first scout moment in which both show and their boxes overlap.
std::optional<std::size_t> overlapOf(Stage& stage, const Element& first, const Element& second) {
    for (std::size_t scout = 0; scout < stage.scoutMoments.size(); ++scout) {
        Poser& poser = stage.scouts[A][scout];
        const auto boxOf = [&](const Element& element) {
            Box box;
            for (int point = element.points.first; point < element.points.end(); ++point)
                box.add(poser.position(point));
            return box;
        };
        const Box x = boxOf(first);
        const Box y = boxOf(second);
        if (x.min.x < y.max.x && y.min.x < x.max.x && x.min.y < y.max.y && y.min.y < x.max.y &&
            poser.shows(first.body) && poser.shows(second.body))
            return scout;
    }
    return std::nullopt;
}

void reportOrder(const Evidence& evidence, const std::vector<Elements>& sprites) {
    Stage& stage = evidence.stage;
    if (std::ranges::is_sorted(sprites, {}, [](const Elements& elements) { return elements[B]->index; }))
        return;
    if (sprites.size() > mostSpritesOrdered) {
        evidence.comparison.skipped.append(
            Tr::tr("the sprites come in another order, and are too many to tell whether that shows"));
        return;
    }
    for (auto back = sprites.begin(); back != sprites.end(); ++back) {
        for (auto front = back + 1; front != sprites.end(); ++front) {
            const auto scout =
                (*back)[B]->index > (*front)[B]->index ? overlapOf(stage, *(*back)[A], *(*front)[A]) : std::nullopt;
            if (!scout)
                continue;
            Finding finding = evidence.findingOn(FindingKind::Order, (*back)[A], (*back)[B]);
            finding.moment = stage.scoutMoments[*scout];
            finding.message = Tr::tr("'%1' is behind '%2' in A, and in front of it in B")
                                  .arg(finding.part, stage.nameOf(A, *(*front)[A]));
            evidence.comparison.findings.append(finding);
            break;
        }
    }
}

} // namespace

void reportAppearance(const Evidence& evidence) {
    const Stage& stage = evidence.stage;
    const Scene& a = stage.models[A].scene();
    const Scene& b = stage.models[B].scene();
    FindingGroups groups(evidence);
    for (const auto& [ours, theirs] : pairedElements(
             evidence, [](const Model&, const Element& element) { return element.kind == ElementKind::Light; })) {
        const Light& first = a.lights[ours->index];
        const Light& second = b.lights[theirs->index];
        const bool isSameFormat = a.source.format == b.source.format;
        // A format's own definition repeats the rest.
        const QString ofData = evidence.data.difference(first, second, "light");
        groups.add(FindingKind::Light, ofData.isEmpty() ? lightDifference(first, second, isSameFormat) : ofData,
                   ours, theirs);
        if (!isSameFormat && std::abs(first.intensity - second.intensity) > 1e-4 * std::abs(first.intensity))
            evidence.comparison.skipped.append(
                Tr::tr("the intensities of lights, which each format has its own unit for"));
    }
    groups.finish();

    const std::vector<Elements> sprites = pairedElements(evidence, [](const Model& model, const Element& element) {
        return element.kind == ElementKind::Surface && model.scene().parts[element.index].isSprite;
    });
    reportOrder(evidence, sprites);
    for (const Elements& elements : sprites) {
        for (int input = 0; input < stage.inputs.size(); ++input) {
            if (hasTintTrack(stage.models[A], *elements[A], input) ||
                hasTintTrack(stage.models[B], *elements[B], input))
                reportTint(evidence, elements, input);
        }
    }
}

} // namespace keyloom::diff
