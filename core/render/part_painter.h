#pragma once

#include "core/render/material_shader.h"

namespace keyloom::gl {

/// How mesh.frag colours a surface; but Material is material.frag's.
enum class Paint : std::uint8_t { Lit, Unlit, Sprite, Checker, Facing, Heat, Solid, Material };

/// What a pass of the renderer changes about a part's own appearance.
struct DrawStyle {
    std::optional<Paint> paint; ///< Absent for what the view asks for.
    Vec4 tint{0};
    double opacity = 1;
    bool isSilhouette = false;        ///< Blended pixels count as either there or not.
    bool drawsBackFacesFirst = false; ///< For a two-sided part that blends.
    bool operator==(const DrawStyle&) const = default;
};

/// Draws single parts, skinned and morphed on the GPU. Depth and stencil are the caller's to set.
class PartPainter {
public:
    Status build();
    Cache& cache() { return m_cache; }
    const Cache& cache() const { return m_cache; }

    void beginFrame(const View& view);
    /// Call it before drawing, whenever another program has been in use.
    void resume();
    void setNudge(const Vec2& nudge) {
        resume();
        m_program.set("nudge", nudge);
    }

    /// `view` may be a ghost's, with the frame's camera.
    void draw(const View& view, int index, const DrawStyle& style);
    /// A short line from each vertex of all parts that show. It leaves another program in use.
    void drawNormals(const View& view);

    /// Flattens those that cast a shadow onto the ground, with the frame's camera. It leaves another program in
    /// use.
    void drawGroundShadow(const View& view);

private:
    void prepare(Program& program, const View& view);
    /// Returns the bits of the shader's `has`.
    int applyShape(Program& program, const View& view, const Part& part, const StoredMesh& mesh);
    /// Returns whether the skin mirrors it, or for a part with none, `isMirrored`.
    bool applyDeformation(Program& program, const View& view, const Part& part, bool isMirrored);
    void drawMesh(const StoredMesh& mesh);
    void applyMaterial(Program& program, const View& view, const Part& part, Paint paint, const DrawStyle& style);
    /// Compiles it the first time. If the driver refuses, plain shading stands in.
    void prepareMaterialShader(const View& view);
    /// Returns the bits of the shader's `has`.
    int applyUvSets(const View& view, const Part& part);
    void bindImage(int unit, const Texture& texture);

    Program m_program;
    std::optional<Program> m_normalsProgram;
    std::optional<Program> m_shadowProgram;
    std::optional<MaterialShader> m_materialShader;
    bool m_isMaterialShaderRefused = false;
    Cache m_cache;
    Table m_palette{GL_RGBA32F};
    std::vector<glm::vec4> m_paletteEntries;
    Mat4 m_worldToView{1};
    // What OpenGL has been told since resume(). Most parts are drawn as the one before was.
    const Program* m_inUse = nullptr;
    std::array<const Texture*, 2> m_bound{};
    const MeshBuffers* m_buffers = nullptr;
    struct BoundMaterial {
        const Scene* scene = nullptr;
        const Part* part = nullptr;
        Paint paint = Paint::Lit;
        DrawStyle style;
    } m_material;
};

} // namespace keyloom::gl
