#include "core/curve/holds.h"

#include <algorithm>

namespace keyloom {
namespace {

using Stretch = std::pair<double, double>;

std::vector<Stretch> united(std::vector<Stretch> stretches) {
    std::ranges::sort(stretches);
    std::vector<Stretch> all;
    for (const Stretch& stretch : stretches) {
        if (all.empty() || stretch.first > all.back().second)
            all.push_back(stretch);
        all.back().second = std::max(all.back().second, stretch.second);
    }
    return all;
}

} // namespace

bool isHold(const Curve& curve, std::size_t index) {
    const double value = curve.values()[index];
    if (curve.values()[index + 1] != value)
        return false;
    return curve.interpolation(index) != Interpolation::Bezier ||
           (curve.handle(index, Side::Right).value == value && curve.handle(index + 1, Side::Left).value == value);
}

std::vector<Stretch> commonHolds(std::span<const Curve* const> curves, double first, double last) {
    std::vector<Stretch> holds;
    std::vector<Stretch> moves;
    for (const Curve* curve : curves) {
        const std::span<const double> inputs = curve->inputs();
        const std::size_t start =
            std::max<std::ptrdiff_t>(std::ranges::upper_bound(inputs, first) - inputs.begin(), 1) - 1;
        for (std::size_t key = start; key + 1 < inputs.size() && inputs[key] <= last; ++key) {
            std::vector<Stretch>& kind = isHold(*curve, key) ? holds : moves;
            if (!kind.empty() && kind.back().second == inputs[key])
                kind.back().second = inputs[key + 1];
            else
                kind.emplace_back(inputs[key], inputs[key + 1]);
        }
    }
    moves = united(std::move(moves));
    std::vector<Stretch> common;
    auto move = moves.begin();
    for (auto [from, to] : united(std::move(holds))) {
        for (; move != moves.end() && move->first < to; ++move) {
            if (from < move->first)
                common.emplace_back(from, move->first);
            from = std::max(from, move->second);
            if (from > to)
                break;
        }
        if (from < to)
            common.emplace_back(from, to);
    }
    return common;
}

} // namespace keyloom
