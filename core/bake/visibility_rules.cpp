#include "core/bake/visibility_rules.h"

#include "core/curve/evaluate.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// Frames. Rules include both their ends, so each is moved this far back from its key.
constexpr double margin = 0.01;
constexpr double farAway = 1e9;

std::vector<Range> hiddenFrames(const Curve& curve, Range frames) {
    std::vector<Range> hidden;
    bool isHidden = valueAt(curve, frames.first) < 0.5;
    if (isHidden)
        hidden.push_back({-infinity, infinity});
    for (std::size_t key = 0; key < curve.size(); ++key) {
        const Point at = curve.point(key);
        if (at.input <= frames.first || at.input > frames.last || (at.value < 0.5) == isHidden)
            continue;
        isHidden = !isHidden;
        if (isHidden)
            hidden.push_back({at.input - margin, infinity});
        else
            hidden.back().last = at.input - margin;
    }
    return hidden;
}

void addRules(Node& node, Range hidden, const Clip& clip, bool isNeverNegative) {
    const FrameMap& map = *clip.frameMap;
    const bool loops = map.ends == Ends::Loop;
    const auto valueAtFrame = [&](double frame) {
        frame = loops ? std::clamp(frame, map.frames.first, map.frames.last) : frame;
        const double fraction = (frame - map.frames.first) / std::max(map.frames.length(), margin);
        return std::clamp(map.from + fraction * (map.to - map.from), -farAway, farAway);
    };
    const auto [from, to] = std::minmax({valueAtFrame(hidden.first), valueAtFrame(hidden.last)});
    if (!loops) {
        node.visibility.append({false, clip.control, from, to});
        return;
    }
    // A loop keeps the sign of the control, so the range is needed on both sides of zero.
    const double period = std::abs(map.to - map.from);
    for (int lap = 0; lap < 3; ++lap) {
        const double shift = (std::floor(from / period) + lap) * period;
        if (to - shift > (isNeverNegative ? 0 : -period))
            node.visibility.append({false, clip.control, from - shift, to - shift, period});
    }
}

} // namespace

void turnVisibilityIntoRules(Scene& scene, const QString& clock) {
    for (Clip& clip : scene.clips) {
        clip.tracks.removeIf([&](const Track& track) {
            if (!clip.frameMap || track.id.channel != Channel::Visible)
                return false;
            Node node = scene.nodes[track.id.object];
            for (const Range hidden : hiddenFrames(*track.curve, clip.frameMap->frames))
                addRules(node, hidden, clip, clip.control == clock);
            scene.nodes.update(node);
            return true;
        });
    }
}

} // namespace keyloom
