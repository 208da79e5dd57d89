#include "core/bake/transform_trace.h"

#include "core/bake/cubic_trace.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/curve/evaluate.h"
#include "core/pose/channel_fit.h"

namespace keyloom {
namespace {

constexpr double seedsOfAControl = 24;

Vec4 turnIn(const Values& values) {
    return {values[3], values[4], values[5], values[6]};
}

} // namespace

Result<TraceDomain> traceDomain(const Clip& clip, std::span<const Track* const> drivers,
                                std::optional<Range> within) {
    TraceDomain domain{.rules = {.input = clip.isTimed() ? InputKind::Time : InputKind::Control}};
    // A clip that wraps goes on up to its first frame's return.
    Range range{clip.range.first, clip.range.last + (clip.wraps ? 63.0 / 64 : 0)};
    std::vector<const Curve*> curves;
    std::optional<double> period;
    for (const Track* track : drivers) {
        if (track->curve->isConstant())
            continue;
        const Curve& curve = *curves.emplace_back(track->curve.get());
        range = range.united(keyRangeOf(curve));
        period =
            period.value_or(curve.rules().loopPeriod) == curve.rules().loopPeriod ? curve.rules().loopPeriod : 0;
        if (!clip.isTimed() && runsOn(curve))
            domain.rules.extrapolation = Extrapolation::Extend;
    }
    // A loop keeps its input's sign.
    if (domain.rules.loopPeriod = period.value_or(0); domain.rules.loopPeriod != 0)
        range = {-std::abs(domain.rules.loopPeriod), std::abs(domain.rules.loopPeriod)};
    range = within.value_or(range);
    if (clip.isTimed() && range.length() > limits::frames)
        return fail(Tr::tr("clip '%1' has more than the limit of %2 frames; shorten it")
                        .arg(clip.name, exactText(limits::frames)));
    const double step = clip.isTimed() ? 1 : range.length() / seedsOfAControl;
    domain.seeds = seedInputs(range, curves, curves.empty() && !within ? 0 : step);
    domain.smallestGap = step / (clip.isTimed() ? 256 : 4096);
    return domain;
}

ChannelCurves tracePlacement(const std::function<Placement(double input)>& motion, const TraceDomain& domain,
                             const TraceSettings& settings) {
    const RotationForm form = settings.form;
    const double period = std::abs(domain.rules.loopPeriod);
    const auto valuesAt = [&](double input, const Values* previous) {
        const Placement now =
            motion(period == 0 ? input : std::clamp(input, -period * (1 - 1e-7), period * (1 - 1e-7)));
        const Vec4 turn = rotationChannelsNear(now.rotation, form, previous ? turnIn(*previous) : settings.near);
        return Values{now.location.x, now.location.y, now.location.z, turn.x, turn.y, turn.z, turn.w};
    };
    const auto distance = [&](const Values& a, const Values& b) {
        const Mat3 gap = rotationMatrix(form, turnIn(a)) - rotationMatrix(form, turnIn(b));
        return glm::length(Vec3(a[0] - b[0], a[1] - b[1], a[2] - b[2])) * settings.metresPerUnit +
               glm::length(Vec3(glm::length(gap[0]), glm::length(gap[1]), glm::length(gap[2]))) *
                   settings.metresPerRadian;
    };
    const double share = settings.tolerance / 16;
    std::vector slacks(7, share / std::max(settings.metresPerRadian, 1e-12));
    std::fill_n(slacks.begin(), 3, share / std::max(settings.metresPerUnit, 1e-12));
    std::vector<Curve> curves =
        traceCurves({valuesAt, distance}, domain.seeds, {settings.tolerance / 2, domain.smallestGap}, slacks);

    ChannelCurves traced;
    for (const Channel channel : channelsOf(form)) {
        const bool isAxis = form == RotationForm::AxisAngle && channel != Channel::RotationW;
        const bool isWanted = channel <= Channel::LocationZ
                                  ? settings.metresPerUnit > 0
                                  : channel <= Channel::RotationW && settings.metresPerRadian > 0 && !isAxis;
        if (isWanted)
            traced.emplace(channel, curves[std::size_t(channel)].underRules(domain.rules));
    }
    return traced;
}

RotationForm tracedForm(const Scene& scene, const Node& node) {
    const bool turnsInPlane = scene.isFlat && node.rotationForm == RotationForm::AxisAngle;
    return isEuler(node.rotationForm) || turnsInPlane ? node.rotationForm : RotationForm::Quaternion;
}

} // namespace keyloom
