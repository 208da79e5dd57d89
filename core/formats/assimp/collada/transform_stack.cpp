#include "core/formats/assimp/collada/transform_stack.h"

#include "core/formats/imported/space.h"

#include <QRegularExpression>

namespace keyloom::collada {
namespace {

using Kind = Step::Kind;
using Steps = std::span<const Step>;

/// By Kind: the element's name, and how many numbers it has.
constexpr std::array<std::pair<const char*, std::size_t>, 6> stepKinds{
    {{"translate", 3}, {"rotate", 4}, {"scale", 3}, {"matrix", 16}, {"lookat", 9}, {"skew", 7}}};

Vec3 vectorAt(const Step& step, std::size_t first = 0) {
    return {step.numbers[first], step.numbers[first + 1], step.numbers[first + 2]};
}

Mat4 lookAtMatrix(const Step& step) {
    const Vec3 back = unitOrZero(vectorAt(step) - vectorAt(step, 3));
    const Vec3 right = unitOrZero(glm::cross(vectorAt(step, 6), back));
    return translation(vectorAt(step)) *
           Mat4(right == Vec3(0) ? Mat3(1) : Mat3(right, glm::cross(back, right), back));
}

/// Shifts points along the second axis, so that the first axis turns towards it by the angle.
Mat4 skewMatrix(const Step& step) {
    const Vec3 turned = unitOrZero(vectorAt(step, 1));
    const Vec3 along = unitOrZero(vectorAt(step, 4));
    const Vec3 across = unitOrZero(turned - glm::dot(turned, along) * along);
    const double lean = std::atan2(glm::dot(turned, along), glm::dot(turned, across));
    return {Mat3(1) +
            glm::outerProduct(along, across) * (std::tan(lean + glm::radians(step.numbers[0])) - std::tan(lean))};
}

bool isStill(const Step& step) {
    return step.keyed.none();
}

/// The axis that a rotation keeps to, or -1.
int principalAxis(const Step& step) {
    const Vec3 axis = glm::abs(unitOrZero(vectorAt(step)));
    for (int index = 0; index < 3 && step.kind == Kind::Rotate && (step.keyed & std::bitset<16>(0b111)).none();
         ++index) {
        if (glm::distance(axis, Mat3(1)[index]) < 1e-9)
            return index;
    }
    return -1;
}

/// Maya's joint orient and rotate axis, which are no part of the angles that an animator keys.
bool isOrientation(const Step& step) {
    static const QRegularExpression names("orient|axis|pre|post", QRegularExpression::CaseInsensitiveOption);
    return isStill(step) && names.match(step.element.attribute("sid").value()).hasMatch();
}

/// Takes up to `most` steps of this kind off the end.
Steps takeLast(Steps& steps, Kind kind, std::size_t most = SIZE_MAX) {
    std::size_t count = 0;
    while (count < std::min(most, steps.size()) && steps[steps.size() - 1 - count].kind == kind)
        ++count;
    const Steps taken = steps.last(count);
    steps = steps.first(steps.size() - count);
    return taken;
}

/// Reads the steps as: still ones, translations, rotations, translations, a scale, and translations.
class ChannelFit {
public:
    ChannelFit(Steps steps, Node node) : m_node(std::move(node)), m_prefix(steps) {
        m_afterScale = takeLast(m_prefix, Kind::Translate);
        m_scale = takeLast(m_prefix, Kind::Scale, 1);
        m_afterRotation = m_scale.empty() ? std::exchange(m_afterScale, {}) : takeLast(m_prefix, Kind::Translate);
        m_rotations = takeLast(m_prefix, Kind::Rotate);
        m_moves = m_rotations.empty() ? std::exchange(m_afterRotation, {}) : takeLast(m_prefix, Kind::Translate);
        m_isKeyed = !std::ranges::all_of(steps, isStill);
    }

    std::optional<std::vector<Link>> run(Node& node) {
        for (const Steps steps : {m_prefix, m_afterRotation, m_afterScale}) {
            if (!std::ranges::all_of(steps, isStill))
                return std::nullopt;
        }
        m_node.rest = {};
        m_node.rotationForm = RotationForm::EulerXYZ;
        m_node.offset = matrixOf(m_prefix);
        if ((!m_isKeyed && !m_prefix.empty()) || !fitRotation())
            return std::nullopt;
        for (const Step& step : m_scale) {
            m_node.rest.scale = vectorAt(step);
            for (int axis = 0; axis < 3; ++axis)
                m_links.push_back({step.element, std::size_t(axis), channelOf(Property::Scale, axis)});
        }
        fitPivots();
        if (!fitLocation())
            return std::nullopt;
        m_node.pivots = m_pivots == Pivots() ? std::nullopt : std::optional(m_pivots);
        node = m_node;
        return m_links;
    }

private:
    void fitPivots() {
        const Vec3 between = originOf(matrixOf(m_afterRotation));
        m_pivots.scalingPivot = Vec3(0) - originOf(matrixOf(m_afterScale));
        m_pivots.rotationPivot = Vec3(0) - (m_scale.empty() ? between : Vec3(0));
        for (const Step& step : m_afterRotation) {
            if (QByteArrayView(step.element.attribute("sid").value()).startsWith("rotatePivot"))
                m_pivots.rotationPivot = Vec3(0) - vectorAt(step);
        }
        m_pivots.scalingOffset = between + m_pivots.rotationPivot - m_pivots.scalingPivot;
    }

    /// Translations add up, so each axis may have its keys on any one of them.
    bool fitLocation() {
        const Vec3 total = originOf(matrixOf(m_moves));
        if (m_pivots == Pivots{.preRotation = m_pivots.preRotation, .postRotation = m_pivots.postRotation}) {
            m_node.rest.location = total;
        } else {
            const auto isPivotMove = [](const Step& step) {
                return isStill(step) && QByteArrayView(step.element.attribute("sid").value()).contains("Pivot");
            };
            for (const Step& step : m_moves)
                m_node.rest.location += isPivotMove(step) ? Vec3(0) : vectorAt(step);
            const Vec3 offset = total - m_node.rest.location - m_pivots.rotationPivot;
            m_pivots.rotationOffset = glm::length(offset) <= 1e-12 * glm::length(total) ? Vec3(0) : offset;
        }
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto isKeyed = [&](const Step& step) { return step.keyed[axis]; };
            if (std::ranges::count_if(m_moves, isKeyed) > 1)
                return false;
            const auto keyed = std::ranges::find_if(m_moves, isKeyed);
            if (m_moves.empty())
                continue;
            const Step& owner = keyed != m_moves.end() ? *keyed : m_moves.front();
            m_links.push_back({owner.element, axis, channelOf(Property::Location, int(axis)), 1,
                               m_node.rest.location[int(axis)] - owner.numbers[axis]});
        }
        return true;
    }

    /// The keyed rotations, and their neighbours about other axes, are the node's own. The rest are its pre- and
    /// post-rotation.
    bool fitRotation() {
        std::size_t first = m_rotations.size();
        std::size_t end = 0;
        for (std::size_t index = 0; index < m_rotations.size(); ++index) {
            if (!isStill(m_rotations[index]))
                std::tie(first, end) = std::pair(std::min(first, index), index + 1);
        }
        for (std::size_t index = m_rotations.size(); end == 0 && index > 0; --index) {
            if (!isOrientation(m_rotations[index - 1]))
                std::tie(first, end) = std::pair(index - 1, index);
        }
        end = std::max(first, end);
        const auto joins = [&](const Step& step) {
            const auto sharesAxis = [&](const Step& other) {
                return principalAxis(other) < 0 || principalAxis(other) == principalAxis(step);
            };
            return principalAxis(step) >= 0 && !isOrientation(step) &&
                   std::ranges::none_of(m_rotations.subspan(first, end - first), sharesAxis);
        };
        while (end < m_rotations.size() && joins(m_rotations[end]))
            ++end;
        while (first > 0 && joins(m_rotations[first - 1]))
            --first;
        if (first > 0)
            m_pivots.preRotation = eulerAngles(Mat3(matrixOf(m_rotations.first(first))), RotationForm::EulerXYZ);
        if (end < m_rotations.size())
            m_pivots.postRotation =
                eulerAngles(glm::transpose(Mat3(matrixOf(m_rotations.subspan(end)))), RotationForm::EulerXYZ);
        const Steps own = m_rotations.subspan(first, end - first);
        if (own.size() != 1 || principalAxis(own.front()) >= 0)
            return fitEuler(own);
        m_node.rotationForm = RotationForm::AxisAngle;
        m_node.rest.rotation = {vectorAt(own.front()), glm::radians(own.front().numbers[3])};
        for (int part = 0; part < 4; ++part)
            m_links.push_back({own.front().element, std::size_t(part), channelOf(Property::Rotation, part),
                               part == 3 ? pi / 180 : 1});
        return true;
    }

    bool fitEuler(Steps steps) {
        QList<int> axes;
        for (const Step& step : steps) {
            const int axis = principalAxis(step);
            if (axis < 0)
                return false;
            axes.prepend(axis);
            const double factor = std::copysign(pi / 180, step.numbers[std::size_t(axis)]);
            m_node.rest.rotation[axis] = step.numbers[3] * factor;
            m_links.push_back({step.element, 3, channelOf(Property::Rotation, axis), factor});
        }
        const std::optional<RotationForm> order = imported::eulerOrderOf(axes);
        m_node.rotationForm = order.value_or(m_node.rotationForm);
        return order.has_value();
    }

    Node m_node;
    Steps m_prefix;
    Steps m_moves;
    Steps m_rotations;
    Steps m_afterRotation;
    Steps m_scale;
    Steps m_afterScale;
    bool m_isKeyed = false;
    Pivots m_pivots;
    std::vector<Link> m_links;
};

} // namespace

Mat4 Step::matrix() const {
    switch (kind) {
    case Kind::Translate: return translation(vectorAt(*this));
    case Kind::Rotate:
        return {rotationMatrix(RotationForm::AxisAngle, {vectorAt(*this), glm::radians(numbers[3])})};
    case Kind::Scale: return glm::scale(Mat4(1), vectorAt(*this));
    case Kind::LookAt: return lookAtMatrix(*this);
    case Kind::Skew: return skewMatrix(*this);
    case Kind::Matrix: break;
    }
    Mat4 result(1);
    for (int index = 0; index < 12; ++index)
        result[index % 4][index / 4] = numbers[std::size_t(index)];
    return result;
}

Mat4 matrixOf(std::span<const Step> steps) {
    Mat4 product(1);
    for (const Step& step : steps)
        product = product * step.matrix();
    return product;
}

Result<Stack> stackOf(Element node, const Document& document, const Animation& animation) {
    Stack stack;
    for (const Element element : node) {
        const auto* kind =
            std::ranges::find_if(stepKinds, [&](const auto& each) { return isNamed(element, each.first); });
        if (kind == stepKinds.end())
            continue;
        const Result<std::vector<double>> numbers = numbersOf(element, document);
        if (!numbers)
            return failure(numbers);
        if (numbers->size() < kind->second)
            return fail(
                Tr::tr("<%1> has %2 numbers, and needs %3").arg(kind->first).arg(numbers->size()).arg(kind->second),
                {}, document.lineOf(element));
        Step& step = stack.emplace_back(Step{Kind(kind - stepKinds.begin()), element});
        std::copy_n(numbers->begin(), kind->second, step.numbers.begin());
        for (const ClipKeys& clip : animation.clips) {
            const auto keys = clip.elements.find(element);
            if (keys == clip.elements.end())
                continue;
            for (const auto& [number, curve] : keys->second.curves) {
                if (number < kind->second &&
                    (!curve->isConstant() || curve->values().front() != step.numbers[number]))
                    step.keyed.set(number);
            }
        }
    }
    return stack;
}

bool mendBlendersOrder(Stack& stack, const Document& document) {
    constexpr std::array<std::string_view, 5> sids{"scale", "rotationZ", "rotationY", "rotationX", "location"};
    const auto sidOf = [](const Step& step) { return std::string_view(step.element.attribute("sid").value()); };
    const std::string_view tool = document.root().child("asset").child("contributor").child_value("authoring_tool");
    if (!tool.starts_with("Blender") || stack.size() < sids.size() ||
        !std::ranges::equal(std::span(stack).last(sids.size()), sids, {}, sidOf))
        return false;
    std::swap(stack[stack.size() - sids.size()], stack.back());
    return true;
}

std::optional<std::vector<Link>> fitChannels(const Stack& stack, Node& node) {
    // Steps that do nothing may stand in the way. Those that tell the Euler order, or that a channel can sit on,
    // go last.
    const auto isIdle = [](const Step& step) { return isStill(step) && step.matrix() == Mat4(1); };
    const auto isTelling = [](const Step& step) {
        return step.kind == Kind::Translate || step.kind == Kind::Scale ||
               (principalAxis(step) >= 0 && !isOrientation(step));
    };
    Stack steps = stack;
    std::erase_if(steps, [&](const Step& step) { return isIdle(step) && !isTelling(step); });
    if (std::optional<std::vector<Link>> links = ChannelFit(steps, node).run(node))
        return links;
    std::erase_if(steps, isIdle);
    return ChannelFit(steps, node).run(node);
}

} // namespace keyloom::collada
