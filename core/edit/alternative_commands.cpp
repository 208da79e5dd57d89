// Choosing among a file's scenes and material variants.
#include "core/edit/command.h"
#include "core/scene/subscenes.h"
#include "core/scene/variants.h"

namespace keyloom {
namespace {

Parameters subsceneParameters(const Call& call) {
    const Scene& scene = call.state.scene;
    const QStringList labels =
        scene.subscenes.isEmpty() ? QStringList{subsceneLabel(scene, 0)} : subsceneLabels(scene);
    return {choice("scene", Tr::tr("Scene"), nullptr, labels, scene.shownSubscene)};
}

/// The first choice is no variant.
Parameters variantParameters(const Call& call) {
    const Scene& scene = call.state.scene;
    Parameter variant = choice("variant", Tr::tr("Variant"), nullptr, QStringList{"none"} + variantNames(scene),
                               scene.shownVariant + 1);
    variant.choiceLabels.front() = Tr::tr("No Variant");
    return {variant};
}

const RegisterCommands alternativeCommands([](CommandList& all) {
    all.add({"showScene", Tr::tr("Show Scene"),
             Tr::tr("Shows another of the file's scenes, and makes it the default.")},
            subsceneParameters, [](Call& call) -> NewState {
                call.state.scene.shownSubscene = call.index("scene");
                return call.state;
            });
    all.add({"showVariant", Tr::tr("Show Variant"), Tr::tr("Gives the meshes the materials of a variant.")},
            variantParameters, [](Call& call) -> NewState {
                showVariant(call.state.scene, call.index("variant") - 1);
                return call.state;
            });
});

} // namespace
} // namespace keyloom
