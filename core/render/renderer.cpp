#include "core/render/renderer.h"

#include "core/base/tr.h"
#include "core/image/image_codec.h"
#include "core/pose/skinning.h"
#include "core/render/gl_objects.h"
#include "core/render/overlay.h"

#include <set>
#include <unordered_map>

namespace keyloom {
namespace {

QImage onePixel(Qt::GlobalColor colour) {
    QImage image(1, 1, QImage::Format_RGBA8888);
    image.fill(colour);
    return image;
}

class GlRenderer final : public Renderer {
public:
    Status build() const {
        return m_meshProgram.build("mesh").and_then([&] { return m_overlayProgram.build("overlay"); });
    }

    void draw(const View& view) override {
        forgetUnused(view.scene);
        beginFrame(view);
        drawParts(view, false);
        if (view.display.showsGrid) {
            glDepthMask(GL_FALSE);
            drawOverlay(gridMesh(view.camera), overlayMatrix(view));
        }
        drawParts(view, true);
        outlineSelection(view);

        // The rig shows through the meshes that it moves.
        glEnable(GL_DEPTH_TEST);
        glDepthMask(GL_TRUE);
        glClear(GL_DEPTH_BUFFER_BIT);
        const Overlay rig = rigOverlay(view);
        drawOverlay(rig.triangles, overlayMatrix(view));
        drawOverlay(rig.lines, overlayMatrix(view));
        glDisable(GL_DEPTH_TEST);
        glBindVertexArray(0);
        glActiveTexture(GL_TEXTURE0);
    }

private:
    struct CachedMesh {
        Shared<Mesh> mesh; ///< Held so that its address, the key, cannot be reused.
        gl::MeshBuffers buffers;
    };
    struct CachedTexture {
        QByteArray bytes; ///< Likewise.
        std::optional<gl::Texture> texture;
    };

    static Mat4 overlayMatrix(const View& view) {
        return view.camera.projection() * view.camera.view() * translation(view.camera.target);
    }

    void forgetUnused(const Scene& scene) {
        if (scene.parts.isSharedWith(m_knownParts) && scene.images.isSharedWith(m_knownImages))
            return;
        m_knownParts = scene.parts;
        m_knownImages = scene.images;
        std::set<const void*> used;
        for (const Part& part : scene.parts)
            used.insert(part.mesh.get());
        for (const Image& image : scene.images)
            used.insert(image.bytes.constData());
        std::erase_if(m_meshes, [&](const auto& entry) { return !used.contains(entry.first); });
        std::erase_if(m_textures, [&](const auto& entry) { return !used.contains(entry.first); });
    }

    void beginFrame(const View& view) {
        const Vec2 pixels = glm::round(view.camera.size * view.pixelRatio);
        glViewport(0, 0, GLsizei(pixels.x), GLsizei(pixels.y));
        glDepthMask(GL_TRUE);
        glStencilMask(0xFF);
        glClearColor(0, 0, 0, 0);
        glClearStencil(0);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glEnable(GL_MULTISAMPLE);
        glDepthFunc(GL_LEQUAL);
        glPointSize(float(3 * view.pixelRatio));
        glDisable(GL_DEPTH_TEST);
        if (!view.display.isTransparent)
            drawOverlay(backgroundMesh(), Mat4(1));
        glEnable(GL_DEPTH_TEST);

        m_meshProgram.use();
        m_meshProgram.set("projection", view.camera.projection());
        m_meshProgram.set("viewUp", glm::transpose(view.camera.axes())[1]);
        m_meshProgram.set("daylight", view.display.isNight ? 0.04 : 1.0);
        m_meshProgram.set("image", 0);
        m_meshProgram.set("emissionImage", 1);
        m_meshProgram.set("nudge", Vec2(0));
        m_meshProgram.set("outline", Vec4(0));
    }

    void drawOverlay(const Mesh& mesh, const Mat4& toClip) {
        m_overlayProgram.use();
        m_overlayProgram.set("toClip", toClip);
        glEnable(GL_BLEND);
        glDisable(GL_CULL_FACE);
        m_scratch.upload(mesh, GL_STREAM_DRAW);
        m_scratch.draw();
    }

    /// Null where there is no image, or none that can be read.
    const gl::Texture* textureOf(const Scene& scene, int image) {
        if (image < 0 || scene.images[image].bytes.isEmpty())
            return nullptr;
        const QByteArray& bytes = scene.images[image].bytes;
        const auto [entry, isNew] = m_textures.try_emplace(bytes.constData());
        CachedTexture& cached = entry->second;
        if (isNew) {
            cached.bytes = bytes;
            if (const Result<QImage> pixels = decodeImage(bytes))
                cached.texture.emplace(*pixels);
        }
        return cached.texture ? &*cached.texture : nullptr;
    }

    void applyMaterial(const View& view, const Part& part) {
        const Material material = view.scene.materialOf(part);
        const gl::Texture* image = textureOf(view.scene, material.image);
        const gl::Texture* glow = textureOf(view.scene, material.emissionImage);
        (image ? *image : m_white).bind(0);
        (glow ? *glow : m_white).bind(1);
        const bool lacksImage = material.image >= 0 && !image;
        m_meshProgram.set("colour", material.colour * (lacksImage ? Vec4(0.55, 0.55, 0.55, 1) : Vec4(1)));
        const bool glows =
            (material.emissionImage < 0 || glow) && (view.display.isNight || !material.glowsOnlyAtNight);
        m_meshProgram.set("emission", glows ? material.emission : Vec3(0));
        m_meshProgram.set("alphaCutoff",
                          std::array{-1.0, part.state.alphaCutoff, 1 / 512.0}.at(std::size_t(part.state.alpha)));
        m_meshProgram.set("isBlended", part.state.alpha == AlphaMode::Blend ? 1.0 : 0.0);
        m_meshProgram.set("isLit", part.mesh->primitive == Primitive::Triangles ? 1.0 : 0.0);
        gl::setEnabled(GL_BLEND, part.state.alpha == AlphaMode::Blend);
        gl::setEnabled(GL_CULL_FACE, !part.state.isTwoSided);
    }

    /// Sets up all that drawing the part needs, and returns its buffers.
    const gl::MeshBuffers& prepare(const View& view, const Part& part) {
        applyMaterial(view, part);
        const bool isSkinned = !part.skin->isEmpty();
        const Mat4 toView =
            view.camera.view() * (isSkinned ? Mat4(1) : view.pose.world[view.scene.nodes.indexOf(part.node)]);
        const Mat3 forNormals = normalMatrix(toView);
        m_meshProgram.set("toView", toView);
        m_meshProgram.set("normalToView", forNormals / std::max(glm::length(forNormals * Vec3(1)), 1e-30));
        glFrontFace(glm::determinant(Mat3(toView)) < 0 ? GL_CW : GL_CCW);
        if (isSkinned) {
            m_scratch.upload(PosedPart(view.scene, part, view.pose).mesh(), GL_STREAM_DRAW);
            return m_scratch;
        }
        const auto [entry, isNew] = m_meshes.try_emplace(part.mesh.get());
        if (isNew) {
            entry->second.mesh = part.mesh;
            entry->second.buffers.upload(*part.mesh, GL_STATIC_DRAW);
        }
        return entry->second.buffers;
    }

    /// Blended parts come late, after the grid and without hiding anything, unless the scene fixes its own order.
    void drawParts(const View& view, bool late) {
        m_meshProgram.use();
        glEnable(GL_POLYGON_OFFSET_FILL);
        for (const Part& part : view.scene.parts) {
            if ((part.state.alpha == AlphaMode::Blend && !view.scene.drawsInOrder) != late || !view.shows(part))
                continue;
            glDepthMask(late || part.state.polygonOffset > 0 ? GL_FALSE : GL_TRUE);
            gl::setEnabled(GL_DEPTH_TEST, part.state.testsDepth);
            glPolygonOffset(float(-part.state.polygonOffset), float(-2 * part.state.polygonOffset));
            prepare(view, part).draw();
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
        glEnable(GL_DEPTH_TEST);
    }

    /// Marks the selection's pixels in the stencil, then draws it again, nudged four ways, everywhere else.
    void outlineSelection(const View& view) {
        // A node with no mesh of its own, such as a hinge, stands for all that it carries.
        const NodeTree& nodes = view.scene.nodes;
        std::vector<bool> selected(nodes.size());
        for (const NodeId id : view.selection)
            selected[nodes.indexOf(id)] = true;
        std::vector<bool> passesOn = selected;
        for (const Part& part : view.scene.parts)
            passesOn[nodes.indexOf(part.node)] = false;
        for (int node = 0; node < nodes.size(); ++node) {
            if (const int parent = nodes.parentIndex(node);
                parent >= 0 && passesOn[parent] && !nodes.at(parent).isBone)
                selected[node] = passesOn[node] = true;
        }
        m_meshProgram.set("outline", Vec4(selectionColour));
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_STENCIL_TEST);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        for (const bool isMarking : {true, false}) {
            glColorMask(!isMarking, !isMarking, !isMarking, !isMarking);
            glStencilFunc(isMarking ? GL_ALWAYS : GL_NOTEQUAL, 1, 0xFF);
            for (const Part& part : view.scene.parts) {
                if (!selected[view.scene.nodes.indexOf(part.node)] || !view.shows(part))
                    continue;
                const gl::MeshBuffers& buffers = prepare(view, part);
                for (int corner = 0; corner < (isMarking ? 1 : 4); ++corner) {
                    const Vec2 direction(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1);
                    m_meshProgram.set("nudge", isMarking ? Vec2(0) : direction * 2.6 / view.camera.size);
                    buffers.draw();
                }
            }
        }
        glDisable(GL_STENCIL_TEST);
    }

    gl::Program m_meshProgram;
    gl::Program m_overlayProgram;
    gl::MeshBuffers m_scratch;
    gl::Texture m_white{onePixel(Qt::white)};
    std::unordered_map<const void*, CachedMesh> m_meshes;
    std::unordered_map<const void*, CachedTexture> m_textures;
    QList<Part> m_knownParts;
    QList<Image> m_knownImages;
};

} // namespace

Result<std::unique_ptr<Renderer>> Renderer::create() {
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 33)
        return fail(Tr::tr("drawing needs OpenGL 3.3, and the graphics driver offers only %1")
                        .arg(reinterpret_cast<const char*>(glGetString(GL_VERSION))));
    auto renderer = std::make_unique<GlRenderer>();
    if (const Status built = renderer->build(); !built)
        return failure(built);
    return renderer;
}

} // namespace keyloom
