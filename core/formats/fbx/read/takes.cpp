#include "core/formats/fbx/read/takes.h"

#include "core/formats/fbx/read/key_reader.h"

namespace keyloom::fbx {

namespace {

/// By a name such as "d|Y" or "Y". One of any other name is the only one.
std::size_t componentNamed(std::string_view name, std::string_view property) {
    if (name.starts_with("d|"))
        name.remove_prefix(2);
    const std::size_t found = name.size() == 1 && name != property ? std::string_view("XYZWRGBA").find(name) : 0;
    return found == std::string_view::npos ? 0 : found % 4;
}

void offerRange(Take& take, const Value& first, const Value& last) {
    if (!take.ticks && (first.whole() != 0 || last.whole() != 0) && first.whole() <= last.whole())
        take.ticks = {first.whole(), last.whole()};
}

void offerRanges(Take& take, const Record& summary) {
    for (const char* name : {"LocalTime", "ReferenceTime"})
        offerRange(take, summary[name].value(0), summary[name].value(1));
}

void addCurveNode(TakeLayer& layer, const Object& node, Allowance& allowance) {
    for (const auto& [owner, name] : node.destinations) {
        allowance.spend(500.0 * double(1 + node.sources.size() + node.properties.own().size()), node.record->place);
        if (name.empty())
            continue;
        KeyedProperty& keyed =
            layer.properties.emplace_back(KeyedProperty{owner, name, {}, node.record->place.line});
        for (const FileProperty& property : node.properties.own()) {
            if (!property.values.empty() && std::isfinite(property.values.front().number(infinity)))
                keyed.components[componentNamed(property.name, name)].value = property.values.front().number();
        }
        for (const auto& [curve, component] : node.sources) {
            const Record*& place = keyed.components[componentNamed(component, name)].curve;
            if (curve->kind == "AnimationCurve" && !place && hasKeys(*curve->record))
                place = curve->record;
        }
    }
}

Take takeOf(const Object& stack, Allowance& allowance) {
    Take take{&stack, stack.name};
    offerRange(take, stack.properties.value("LocalStart"), stack.properties.value("LocalStop"));
    offerRange(take, stack.properties.value("ReferenceStart"), stack.properties.value("ReferenceStop"));
    for (const Object* object : stack.sourcesOf("AnimationLayer")) {
        allowance.spend(1000.0 * double(take.layers.size() + 1) + 8.0 * double(object->sources.size()),
                        stack.record->place);
        TakeLayer& layer = take.layers.emplace_back(TakeLayer{object});
        for (const Object* node : object->sourcesOf("AnimationCurveNode"))
            addCurveNode(layer, *node, allowance);
    }
    return take;
}

void addLegacyChannel(TakeLayer& layer, const Object& owner, const Record& channel, std::string_view name) {
    KeyedProperty keyed{&owner, name, {}, channel.place.line};
    const auto read = [](const Record& record) {
        const double value = record["Default"].value().number(infinity);
        return KeyedProperty::Component{hasKeys(record) ? &record : nullptr,
                                        std::isfinite(value) ? std::optional(value) : std::nullopt};
    };
    keyed.components[0] = read(channel);
    for (const Record& child : channel.children) {
        if (child.name == "Channel")
            keyed.components[componentNamed(child.value().bytes, {})] = read(child);
    }
    layer.properties.push_back(keyed);
}

Take legacyTakeOf(const Record& record, const ObjectGraph& graph) {
    static const std::map<std::string_view, std::string_view> transforms{
        {"T", "Lcl Translation"}, {"R", "Lcl Rotation"}, {"S", "Lcl Scaling"}};
    Take take{.name = record.value().text(), .layers = {TakeLayer()}};
    offerRanges(take, record);
    for (const Record& animated : record.children) {
        const Object* owner = animated.value().isString() ? graph.find(animated.value()) : nullptr;
        for (const Record& channel : owner ? std::span(animated.children) : std::span<const Record>()) {
            if (channel.name != "Channel")
                continue;
            if (channel.value().bytes != "Transform") {
                addLegacyChannel(take.layers.front(), *owner, channel, channel.value().bytes);
                continue;
            }
            for (const Record& part : channel.children) {
                if (const auto name = transforms.find(part.value().bytes); name != transforms.end())
                    addLegacyChannel(take.layers.front(), *owner, part, name->second);
            }
        }
    }
    return take;
}

} // namespace

std::vector<Take> findTakes(Reading& reading) {
    std::vector<Take> takes;
    std::unordered_map<std::string_view, const Record*> summaries;
    for (const Record& record : reading.file.top["Takes"].children) {
        if (record.name == "Take" && reading.graph.isLegacy())
            takes.push_back(legacyTakeOf(record, reading.graph));
        else if (record.name == "Take")
            summaries.emplace(record.value().bytes, &record);
    }
    for (const Object& object : reading.graph.objects()) {
        if (object.kind != "AnimationStack")
            continue;
        takes.push_back(takeOf(object, reading.allowance));
        if (const auto summary = summaries.find(object.nameBytes); summary != summaries.end())
            offerRanges(takes.back(), *summary->second);
    }
    return takes;
}

} // namespace keyloom::fbx
