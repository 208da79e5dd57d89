#include "core/play/lanes.h"

#define HWY_TARGET_INCLUDE "core/play/lanes.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace keyloom::lanes::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, padding>;
using Vector = hn::Vec<Tag>;

HWY_INLINE Vector all(double number) {
    return hn::Set(Tag(), number);
}

HWY_INLINE Vector load(const double* numbers) {
    return hn::LoadU(Tag(), numbers);
}

HWY_INLINE void store(Vector numbers, double* place) {
    hn::StoreU(numbers, Tag(), place);
}

HWY_INLINE Vector mix(Vector from, Vector to, Vector fraction) {
    return hn::MulAdd(hn::Sub(to, from), fraction, from);
}

/// As BezierSegment::parameterAt(): Newton's method inside a shrinking bracket.
HWY_INLINE Vector parameterAt(Vector target, Vector first, Vector second) {
    const Vector linear = hn::Mul(all(3), first);
    const Vector square = hn::MulSub(all(3), second, hn::Add(linear, linear));
    const Vector cube = hn::MulAdd(all(3), hn::Sub(first, second), all(1));
    Vector low = all(0);
    Vector high = all(1);
    Vector t = target;
    for (int step = 0; step < 64; ++step) {
        const Vector miss = hn::MulSub(hn::MulAdd(hn::MulAdd(cube, t, square), t, linear), t, target);
        const auto goesOn = hn::Gt(hn::Abs(miss), all(1e-14));
        if (hn::AllFalse(Tag(), goesOn))
            break;
        const auto isShort = hn::Lt(miss, all(0));
        low = hn::IfThenElse(isShort, t, low);
        high = hn::IfThenElse(isShort, high, t);
        const Vector slope = hn::MulAdd(hn::MulAdd(hn::Mul(all(3), cube), t, hn::Add(square, square)), t, linear);
        const Vector newton = hn::Sub(t, hn::Div(miss, hn::Max(slope, all(1e-300))));
        const auto isInside = hn::And(hn::Gt(newton, low), hn::Lt(newton, high));
        t = hn::IfThenElse(goesOn, hn::IfThenElse(isInside, newton, mix(low, high, all(0.5))), t);
    }
    return t;
}

HWY_INLINE Vector blend(Vector t, Vector a, Vector b, Vector c, Vector d) {
    const Vector middle = mix(b, c, t);
    return mix(mix(mix(a, b, t), middle, t), mix(middle, mix(c, d, t), t), t);
}

void sampleCubic(const Cubic& cubic, double start, double length, const double* inputs, double* values,
                 std::size_t count) {
    for (std::size_t at = 0; at < count; at += hn::Lanes(Tag())) {
        const Vector place = hn::Mul(hn::Sub(load(inputs + at), all(start)), all(1 / length));
        const Vector t =
            parameterAt(hn::IfThenElseZero(hn::FirstN(Tag(), count - at), place), all(cubic[0]), all(cubic[1]));
        store(blend(t, all(cubic[2]), all(cubic[3]), all(cubic[4]), all(cubic[5])), values + at);
    }
}

void solveCubics(const std::array<const double*, 6>& cubics, double* places, std::size_t count) {
    for (std::size_t at = 0; at < count; at += hn::Lanes(Tag())) {
        const Vector target = hn::IfThenElseZero(hn::FirstN(Tag(), count - at), load(places + at));
        const Vector t = parameterAt(target, load(cubics[0] + at), load(cubics[1] + at));
        store(blend(t, load(cubics[2] + at), load(cubics[3] + at), load(cubics[4] + at), load(cubics[5] + at)),
              places + at);
    }
}

void mixSpherically(const std::array<double*, 4>& from, const std::array<const double*, 4>& to,
                    const double* fractions, std::size_t count) {
    for (std::size_t at = 0; at < count; at += hn::Lanes(Tag())) {
        Vector cosine = all(0);
        for (std::size_t part = 0; part < 4; ++part)
            cosine = hn::MulAdd(load(from[part] + at), load(to[part] + at), cosine);
        // The result is normalised later, so the two weights need only the right ratio.
        const Vector angle = hn::Max(hn::Acos(Tag(), hn::Min(hn::Abs(cosine), all(1))), all(1e-7));
        const Vector ahead = hn::Mul(angle, load(fractions + at));
        const Vector ofFrom = hn::Sin(Tag(), hn::Sub(angle, ahead));
        const Vector sine = hn::Sin(Tag(), ahead);
        const Vector ofTo = hn::IfThenElse(hn::Lt(cosine, all(0)), hn::Neg(sine), sine);
        for (std::size_t part = 0; part < 4; ++part)
            store(hn::MulAdd(ofFrom, load(from[part] + at), hn::Mul(ofTo, load(to[part] + at))), from[part] + at);
    }
}

HWY_INLINE void storeAxis(const Axes& axes, const std::array<int, 3>& order, int column, std::size_t at,
                          Vector scale, Vector x, Vector y, Vector z) {
    store(hn::Mul(x, scale), axes[3 * column + order[0]] + at);
    store(hn::Mul(y, scale), axes[3 * column + order[1]] + at);
    store(hn::Mul(z, scale), axes[3 * column + order[2]] + at);
}

/// Every order is XYZ with its axes renamed; where that mirrors them, the angles change sign.
void eulerToAxes(const std::array<const double*, 4>& angles, const std::array<int, 3>& order,
                 const std::array<const double*, 3>& scales, const Axes& axes, std::size_t count) {
    const Vector sense = all((order[0] + 1) % 3 == order[1] ? 1 : -1);
    for (std::size_t at = 0; at < count; at += hn::Lanes(Tag())) {
        const Vector a = hn::Mul(sense, load(angles[order[0]] + at));
        const Vector b = hn::Mul(sense, load(angles[order[1]] + at));
        const Vector c = hn::Mul(sense, load(angles[order[2]] + at));
        const Vector sa = hn::Sin(Tag(), a);
        const Vector ca = hn::Cos(Tag(), a);
        const Vector sb = hn::Sin(Tag(), b);
        const Vector cb = hn::Cos(Tag(), b);
        const Vector sc = hn::Sin(Tag(), c);
        const Vector cc = hn::Cos(Tag(), c);
        const Vector sasb = hn::Mul(sa, sb);
        const Vector casb = hn::Mul(ca, sb);
        storeAxis(axes, order, order[0], at, load(scales[order[0]] + at), hn::Mul(cb, cc), hn::Mul(cb, sc),
                  hn::Neg(sb));
        storeAxis(axes, order, order[1], at, load(scales[order[1]] + at), hn::MulSub(sasb, cc, hn::Mul(ca, sc)),
                  hn::MulAdd(sasb, sc, hn::Mul(ca, cc)), hn::Mul(sa, cb));
        storeAxis(axes, order, order[2], at, load(scales[order[2]] + at), hn::MulAdd(casb, cc, hn::Mul(sa, sc)),
                  hn::MulSub(casb, sc, hn::Mul(sa, cc)), hn::Mul(ca, cb));
    }
}

void quaternionsToAxes(const std::array<const double*, 4>& turns, const std::array<const double*, 3>& scales,
                       const Axes& axes, std::size_t count) {
    const std::array<int, 3> order{0, 1, 2};
    for (std::size_t at = 0; at < count; at += hn::Lanes(Tag())) {
        const Vector given = load(turns[0] + at);
        const Vector y = load(turns[1] + at);
        const Vector z = load(turns[2] + at);
        const Vector w = load(turns[3] + at);
        const Vector square = hn::MulAdd(given, given, hn::MulAdd(y, y, hn::MulAdd(z, z, hn::Mul(w, w))));
        // Four zeros are a half turn about X, as in rotationMatrix().
        const auto isZero = hn::Eq(square, all(0));
        const Vector x = hn::IfThenElse(isZero, all(1), given);
        const Vector twice = hn::Div(all(2), hn::IfThenElse(isZero, all(1), square));
        const Vector x2 = hn::Mul(x, twice);
        const Vector y2 = hn::Mul(y, twice);
        const Vector z2 = hn::Mul(z, twice);
        storeAxis(axes, order, 0, at, load(scales[0] + at), hn::NegMulAdd(y, y2, hn::NegMulAdd(z, z2, all(1))),
                  hn::MulAdd(x, y2, hn::Mul(w, z2)), hn::MulSub(x, z2, hn::Mul(w, y2)));
        storeAxis(axes, order, 1, at, load(scales[1] + at), hn::MulSub(x, y2, hn::Mul(w, z2)),
                  hn::NegMulAdd(x, x2, hn::NegMulAdd(z, z2, all(1))), hn::MulAdd(y, z2, hn::Mul(w, x2)));
        storeAxis(axes, order, 2, at, load(scales[2] + at), hn::MulAdd(x, z2, hn::Mul(w, y2)),
                  hn::MulSub(y, z2, hn::Mul(w, x2)), hn::NegMulAdd(x, x2, hn::NegMulAdd(y, y2, all(1))));
    }
}

/// `left` times the matrix whose elements `right(column, row)` gives, and whose last row is 0 0 0 1.
template <typename Right>
HWY_INLINE void multiply(const double* left, Right right, double* product) {
    const hn::CappedTag<double, 4> tag;
    for (std::size_t row = 0; row < 4; row += hn::Lanes(tag)) {
        const auto x = hn::LoadU(tag, left + row);
        const auto y = hn::LoadU(tag, left + 4 + row);
        const auto z = hn::LoadU(tag, left + 8 + row);
        const auto origin = hn::LoadU(tag, left + 12 + row);
        HWY_UNROLL(4)
        for (std::size_t column = 0; column < 4; ++column) {
            const auto sum = hn::MulAdd(x, hn::Set(tag, right(column, 0)), column == 3 ? origin : hn::Zero(tag));
            hn::StoreU(
                hn::MulAdd(z, hn::Set(tag, right(column, 2)), hn::MulAdd(y, hn::Set(tag, right(column, 1)), sum)),
                tag, product + 4 * column + row);
        }
    }
}

void chain(const std::vector<Link>& links, const std::array<const double*, 12>& locals, const double* root,
           double* worlds) {
    double* world = worlds;
    for (const Link& link : links) {
        const double* parent = link.parent < 0 ? root : worlds + 16 * std::size_t(link.parent);
        if (link.offset) {
            multiply(
                parent, [&](std::size_t column, std::size_t row) { return link.offset[4 * column + row]; }, world);
            parent = world;
        }
        multiply(
            parent, [&](std::size_t column, std::size_t row) { return locals[3 * column + row][link.slot]; },
            world);
        world += 16;
    }
}

} // namespace keyloom::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keyloom::lanes {

HWY_EXPORT(sampleCubic);
HWY_EXPORT(solveCubics);
HWY_EXPORT(mixSpherically);
HWY_EXPORT(eulerToAxes);
HWY_EXPORT(quaternionsToAxes);
HWY_EXPORT(chain);

void sampleCubic(const Cubic& cubic, double start, double length, const double* inputs, double* values,
                 std::size_t count) {
    HWY_DYNAMIC_DISPATCH(sampleCubic)(cubic, start, length, inputs, values, count);
}

void solveCubics(const std::array<const double*, 6>& cubics, double* places, std::size_t count) {
    HWY_DYNAMIC_DISPATCH(solveCubics)(cubics, places, count);
}

void mixSpherically(const std::array<double*, 4>& from, const std::array<const double*, 4>& to,
                    const double* fractions, std::size_t count) {
    HWY_DYNAMIC_DISPATCH(mixSpherically)(from, to, fractions, count);
}

void eulerToAxes(const std::array<const double*, 4>& angles, const std::array<int, 3>& order,
                 const std::array<const double*, 3>& scales, const Axes& axes, std::size_t count) {
    HWY_DYNAMIC_DISPATCH(eulerToAxes)(angles, order, scales, axes, count);
}

void quaternionsToAxes(const std::array<const double*, 4>& turns, const std::array<const double*, 3>& scales,
                       const Axes& axes, std::size_t count) {
    HWY_DYNAMIC_DISPATCH(quaternionsToAxes)(turns, scales, axes, count);
}

void chain(const std::vector<Link>& links, const std::array<const double*, 12>& locals, const double* root,
           double* worlds) {
    HWY_DYNAMIC_DISPATCH(chain)(links, locals, root, worlds);
}

std::vector<std::int64_t> instructionSets() {
    return hwy::SupportedAndGeneratedTargets();
}

void useInstructionSet(std::int64_t set) {
    hwy::SetSupportedTargetsForTest(set);
}

} // namespace keyloom::lanes
#endif
