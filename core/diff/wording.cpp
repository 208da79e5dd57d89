#include "core/base/number_text.h"
#include "core/diff/comparison.h"

namespace keyloom {
namespace {

struct KindWords {
    const char* name;
    const char* label;
};

constexpr std::array<KindWords, 26> kindWords{{
    {"unrelated", QT_TRANSLATE_NOOP("keyloom::Tr", "Unrelated")},
    {"units", QT_TRANSLATE_NOOP("keyloom::Tr", "Units")},
    {"up_axis", QT_TRANSLATE_NOOP("keyloom::Tr", "Axes")},
    {"mirror", QT_TRANSLATE_NOOP("keyloom::Tr", "Mirror")},
    {"rate", QT_TRANSLATE_NOOP("keyloom::Tr", "Rate")},
    {"motion", QT_TRANSLATE_NOOP("keyloom::Tr", "Motion")},
    {"timing", QT_TRANSLATE_NOOP("keyloom::Tr", "Timing")},
    {"control", QT_TRANSLATE_NOOP("keyloom::Tr", "Control")},
    {"shape", QT_TRANSLATE_NOOP("keyloom::Tr", "Shape")},
    {"removed", QT_TRANSLATE_NOOP("keyloom::Tr", "Removed")},
    {"added", QT_TRANSLATE_NOOP("keyloom::Tr", "Added")},
    {"visibility", QT_TRANSLATE_NOOP("keyloom::Tr", "Visibility")},
    {"clip", QT_TRANSLATE_NOOP("keyloom::Tr", "Clip")},
    {"length", QT_TRANSLATE_NOOP("keyloom::Tr", "Length")},
    {"manipulator", QT_TRANSLATE_NOOP("keyloom::Tr", "Manipulator")},
    {"light", QT_TRANSLATE_NOOP("keyloom::Tr", "Light")},
    {"texture", QT_TRANSLATE_NOOP("keyloom::Tr", "Texture")},
    {"uv", QT_TRANSLATE_NOOP("keyloom::Tr", "UVs")},
    {"material", QT_TRANSLATE_NOOP("keyloom::Tr", "Material")},
    {"state", QT_TRANSLATE_NOOP("keyloom::Tr", "State")},
    {"order", QT_TRANSLATE_NOOP("keyloom::Tr", "Order")},
    {"camera", QT_TRANSLATE_NOOP("keyloom::Tr", "Camera")},
    {"skin", QT_TRANSLATE_NOOP("keyloom::Tr", "Skin")},
    {"morph", QT_TRANSLATE_NOOP("keyloom::Tr", "Morph target")},
    {"data", QT_TRANSLATE_NOOP("keyloom::Tr", "Data")},
    {"unread", QT_TRANSLATE_NOOP("keyloom::Tr", "Unread")},
}};
static_assert(kindWords.size() == std::size_t(FindingKind::Unread) + 1);

} // namespace

QString kindName(FindingKind kind) {
    return kindWords[std::size_t(kind)].name;
}

QString kindLabel(FindingKind kind) {
    return Tr::tr(kindWords[std::size_t(kind)].label);
}

QString placeText(const ComparedInput& input, double at) {
    if (input.isControl)
        return input.name + " = " + shortText(at);
    return input.name.isEmpty() ? Tr::tr("frame %1").arg(shortText(at, 2))
                                : Tr::tr("frame %1 of '%2'").arg(shortText(at, 2), input.name);
}

} // namespace keyloom
