#pragma once

#include "core/edit/edit_state.h"

/// The edits behind part_properties.h that touch more than one field. A failed one may leave its argument half
/// changed.
namespace keyloom {

/// The control behind the nearest motion at or above a node; empty if that is unbound, or there is none.
QString movingControl(const Scene& scene, NodeId node);
/// Binds that motion, over its own keys, or gives its table another dataref. An empty name unbinds it.
Status setMovingControl(EditState& state, int part, const QString& control);

/// A new manipulator starts with the dataref and range of the part's motion.
Status setManipulatorKind(Scene& scene, int part, const QString& kind);
/// Letting go of the motion keeps the numbers that it gave.
Status setFollowsMotion(Scene& scene, int part, bool follows);
/// From a list with semicolons.
Status setExtras(Manipulator& manipulator, const QString& text);
QString manipulatorExtrasHelp();

/// Replaces the node's first hide or show rule, as `rule` is one or the other. With no control it is removed.
Status setFirstRule(Scene& scene, NodeId node, const VisibilityRule& rule);

/// "NEAR:FAR", or empty for a part that is always drawn.
QString levelText(const Scene& scene, const Part& part);
Status setLevel(Scene& scene, int part, const QString& text);

enum class TextureSlot : std::uint8_t { Day, Lit, Normal };
int imageIn(const Material& material, TextureSlot slot);
/// Reads an image file, to be written out under its own name.
Result<Image> loadTexture(const QString& path);
/// Gives these parts, or with none all surfaces, a texture; nothing takes it away.
EditState setTexture(EditState state, QList<int> parts, TextureSlot slot, const std::optional<Image>& image);

} // namespace keyloom
