#include "core/edit/command.h"
#include "core/xplane/part_edits.h"
#include "core/xplane/part_properties.h"

namespace keyloom {
namespace {

Parameter partsParameter(const Call& call) {
    return position("parts", Tr::tr("Parts"), call.state.scene.parts.size(), selectedParts(call.state));
}

Parameters propertyParameters(const Call& call) {
    QStringList keys;
    for (const PartProperty& property : partProperties())
        keys.append(property.key);
    return {partsParameter(call),
            choice("property", Tr::tr("Property"), nullptr, keys),
            {"value", Tr::tr("Value"), QString()}};
}

NewState fillParts(Call& call) {
    NewState state = call.state;
    for (const PartFill& fill : call.opaque<QList<PartFill>>("fills"))
        state = state ? setPartProperty(*state, fill.parts, partProperty(fill.key), fill.value, fill.how) : state;
    return state;
}

Parameters textureParameters(const Call& call) {
    const QStringList labels{Tr::tr("Day texture"), Tr::tr("Lit texture"), Tr::tr("Normal map")};
    return {partsParameter(call),
            choice("slot", Tr::tr("Texture"), "day lit normal", labels),
            {"path", Tr::tr("File"), QString()}};
}

NewState assignTexture(Call& call) {
    std::optional<Image> image;
    if (!call.text("path").isEmpty()) {
        const Result<Image> loaded = loadTexture(call.text("path"));
        if (!loaded)
            return failure(loaded);
        image = *loaded;
    }
    return setTexture(call.state, call.get<QList<int>>("parts"), TextureSlot(call.index("slot")), image);
}

const RegisterCommands partCommands([](CommandList& all) {
    all.add({"setPartProperty", Tr::tr("Set Property"), Tr::tr("Sets an X-Plane property on parts.")},
            propertyParameters, [](Call& call) {
                return setPartProperty(call.state, call.get<QList<int>>("parts"),
                                       partProperties()[call.index("property")], call.text("value"));
            });
    all.add({"fillParts", Tr::tr("Fill Down"), Tr::tr("Sets several X-Plane properties in one step.")},
            {{"fills", Tr::tr("Values"), Opaque{QList<PartFill>()}}}, fillParts);
    all.add({"setTexture", Tr::tr("Assign Texture"), Tr::tr("Gives parts a texture. With no file, removes it.")},
            textureParameters, assignTexture);
});

} // namespace
} // namespace keyloom
