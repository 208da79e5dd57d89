#pragma once

#include "core/bake/motion_plan.h"
#include "core/formats/obj8/file_writer.h"
#include "core/formats/obj8/source_text.h"

namespace keyloom::obj8 {

/// Writes a scene in the lines that it was read from, with its blocks, order, state and comments. Nothing if edits
/// have taken it beyond what those lines can say.
std::optional<FileWriter> writeStructure(const Scene& scene, const SourceText& source, const MotionPlan& plan);

} // namespace keyloom::obj8
