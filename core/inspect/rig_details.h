#pragma once

#include "core/inspect/detail_values.h"

/// The details of what only modelling programs' files have. Each is empty where it does not apply.
namespace keyloom::detail {

Detail pivotDetail(const Node& node);
Detail inheritDetail(InheritMode mode);
Detail customPropertyDetail(const Rig& rig, int node, const Moment& moment);
Detail layerDetail(const Clip& clip);
Detail attributeDetail(const Mesh& mesh);
Detail inBetweenDetail(const Mesh& mesh);
Detail skinningDetail(const Skin& skin);

} // namespace keyloom::detail
