#pragma once

#include "core/render/gl_cache.h"

namespace keyloom::gl {

/// The program for every shading but Plain, and what it must be told beyond the shape of a part.
class MaterialShader {
public:
    Status build();
    Program& program() { return m_program; }

    /// These need the program in use.
    void beginFrame(const View& view);
    /// The maps, and the numbers that plain shading has no use for.
    void applyMaterial(const View& view, const Material& material, const DrawState& state, Cache& cache);
    /// The vertex attributes that the maps and the shading read.
    void applyMesh(const View& view, const Part& part, Cache& cache);

private:
    Program m_program;
    Table m_lights{GL_RGBA32F};
};

} // namespace keyloom::gl
