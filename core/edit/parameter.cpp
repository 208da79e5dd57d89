#include "core/edit/parameter.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/scene/objects.h"

namespace keyloom {
namespace {

/// Whether an argument refers only to what the scene has, and keeps within the parameter's limits.
struct ArgumentCheck {
    const Parameter& parameter;
    const EditState& state;

    bool operator()(double number) const {
        return number >= parameter.limits.first && number <= parameter.limits.last;
    }
    bool operator()(int index) const { return (*this)(double(index)); }
    bool operator()(const Vec3& vector) const { return std::isfinite(vector.x + vector.y + vector.z); }
    bool operator()(NodeId node) const { return state.scene.nodes.contains(node); }
    bool operator()(ClipIndex clip) const { return clip.index >= 0 && clip.index < state.scene.clips.size(); }
    bool operator()(TrackId id) const {
        return isKnown(id.channel) && contains(state.scene, id.object) &&
               (hasChannel(state.scene, id) || state.curve(id) ||
                (isNode(id.object) && editableChannels(state.scene, id.object).contains(id.channel)));
    }
    bool operator()(const ChannelValues& values) const { return (*this)(values.keys()); }
    bool operator()(const Opaque& given) const {
        return given.value.type() == std::get<Opaque>(parameter.value).value.type();
    }
    template <typename Other>
    bool operator()(const Other& other) const {
        if constexpr (requires { other.toVector(); })
            return std::all_of(other.begin(), other.end(), *this);
        else
            return true;
    }
};

bool isEmptyArgument(const Argument& argument) {
    const auto isEmpty = []<typename T>(const T& value) {
        if constexpr (requires { value.isEmpty(); })
            return value.isEmpty();
        else if constexpr (std::is_same_v<T, NodeId>)
            return value == NodeId::None;
        else
            return false;
    };
    return std::visit(isEmpty, argument);
}

} // namespace

bool Parameter::isInForms() const {
    return !isHidden && value.index() <= Argument(Vec3()).index() &&
           (!std::holds_alternative<int>(value) || !choices.isEmpty());
}

Result<Argument> Parameter::accept(Argument argument, const EditState& state) const {
    if (isEmptyArgument(argument) && argument.index() == value.index())
        return isRequired ? Result<Argument>(fail(Tr::tr("nothing was given for '%1'").arg(label))) : argument;

    if (const int* whole = std::get_if<int>(&argument); whole && std::holds_alternative<double>(value))
        argument = double(*whole);
    else if (const QString* text = std::get_if<QString>(&argument); text && !choices.isEmpty())
        argument = int(choices.indexOf(*text));
    else if (text && std::holds_alternative<NodeId>(value))
        argument = state.scene.nodes.find(*text);
    else if (text && std::holds_alternative<ClipIndex>(value))
        argument = ClipIndex{state.scene.findClip(*text)};

    const double* number = std::get_if<double>(&argument);
    if (argument.index() != value.index())
        return fail(Tr::tr("'%1' was given a value of the wrong type").arg(label));
    if (number && !std::isfinite(*number))
        return fail(Tr::tr("'%1' is not a finite number").arg(label));
    if (std::visit(ArgumentCheck{*this, state}, argument))
        return argument;
    if (number)
        return fail(
            Tr::tr("'%1' must be from %2 to %3").arg(label, shortText(limits.first), shortText(limits.last)));
    return fail(choices.isEmpty() ? Tr::tr("'%1' does not fit this scene").arg(label)
                                  : Tr::tr("'%1' must be one of %2").arg(label, choices.join(", ")));
}

Parameter choice(const char* name, const QString& label, const char* names, const QStringList& labels, int chosen) {
    Parameter made = position(name, label, labels.size(), chosen);
    made.choices = names ? QString(names).split(' ') : labels;
    made.choiceLabels = labels;
    return made;
}

Parameter position(const char* name, const QString& label, qsizetype count, const Argument& value) {
    return {.name = name, .label = label, .value = value, .limits = {0, double(count - 1)}};
}

Parameter nodeParameter(const EditState& state) {
    return required({"node", Tr::tr("Node"), state.activeNode()});
}

Parameter sideParameter() {
    return choice("side", Tr::tr("Side"), "left right", {Tr::tr("Left"), Tr::tr("Right")});
}

Parameter required(Parameter parameter) {
    parameter.isRequired = true;
    return parameter;
}

Parameter hidden(Parameter parameter, bool isHidden) {
    parameter.isHidden = isHidden;
    return parameter;
}

Parameter remembered(Parameter parameter) {
    parameter.isRemembered = true;
    return parameter;
}

} // namespace keyloom
