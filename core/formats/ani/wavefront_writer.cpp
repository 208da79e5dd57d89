#include "core/formats/ani/wavefront_writer.h"

#include "core/base/number_text.h"
#include "core/base/product.h"
#include "core/formats/ani/mesh_pairing.h"
#include "core/image/image_codec.h"
#include "core/io/text.h"

#include <QFileInfo>

#include <map>

namespace keyloom::ani {
namespace {

QByteArray header() {
    return QByteArray("# ") + ownFileMark + '\n';
}

template <glm::length_t Size>
void appendVector(QByteArray& text, const char* keyword, const glm::vec<Size, float>& vector) {
    text.append(keyword);
    for (glm::length_t index = 0; index < Size; ++index)
        appendNumber(text.append(' '), vector[index]);
    text.append('\n');
}

/// How many of each kind of vertex record the file has so far; faces count from the start of the file.
struct Written {
    std::size_t positions = 0;
    std::size_t uvs = 0;
    std::size_t normals = 0;
};

void appendMesh(QByteArray& text, const Mesh& mesh, Written& written) {
    for (const glm::vec3& position : mesh.positions)
        appendVector(text, "v", position);
    for (const glm::vec2& uv : mesh.uvs)
        appendVector(text, "vt", uv);
    for (const glm::vec3& normal : mesh.normals)
        appendVector(text, "vn", normal);

    const std::size_t corners = cornerCount(mesh.primitive);
    const bool isSurface = mesh.primitive == Primitive::Triangles;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const auto number = [&](std::size_t before) {
            return QByteArray::number(qulonglong(before + mesh.indices[corner] + 1));
        };
        if (corner % corners == 0)
            text.append("flp"[int(mesh.primitive)]);
        text.append(' ').append(number(written.positions));
        if (isSurface && !mesh.uvs.empty())
            text.append('/').append(number(written.uvs));
        if (isSurface && !mesh.normals.empty())
            text.append(mesh.uvs.empty() ? "//" : "/").append(number(written.normals));
        if (corner % corners == corners - 1)
            text.append('\n');
    }
    written = {written.positions + mesh.positions.size(), written.uvs + mesh.uvs.size(),
               written.normals + mesh.normals.size()};
}

class MaterialLibrary {
public:
    MaterialLibrary(const Scene& scene, QString stem) : m_scene(scene), m_stem(std::move(stem)) {}

    /// The material's name in the file, where it is added on first use.
    QByteArray use(const Part& part) {
        if (m_names.contains(part.material))
            return m_names.value(part.material);
        const Material material = m_scene.materialOf(part);
        QByteArray name = meshNameFor(singleLine(material.name)).toUtf8();
        while (name.isEmpty() || m_names.values().contains(name))
            name += "material" + QByteArray::number(m_names.size());
        m_text.append("\nnewmtl " + name + '\n');
        appendVector(m_text, "Kd", glm::vec3(material.colour));
        appendVector(m_text, "Ke", glm::vec3(material.emission));
        appendVector(m_text, "d", glm::vec<1, float>(float(material.colour.a)));
        appendTexture("map_Kd ", material.image);
        if (part.state.alpha != AlphaMode::Opaque)
            appendTexture("map_d ", material.image);
        if (part.state.alpha == AlphaMode::Blend)
            m_text.append("illum 4\n");
        appendTexture("map_Ke ", material.emissionImage);
        appendTexture("norm ", material.normalImage);
        return *m_names.insert(part.material, name);
    }

    QList<OutputFile> files() const { return QList<OutputFile>{{m_stem + ".mtl", m_text}} + m_textures; }

private:
    void appendTexture(const char* keyword, int imageIndex) {
        if (imageIndex < 0)
            return;
        QString& reference = m_references[imageIndex];
        if (reference.isEmpty()) {
            const Image& image = m_scene.images[imageIndex];
            reference = singleLine(image.path);
            if (const Result<QImage> pixels = decodeImage(image.bytes)) {
                m_textures.append(
                    {m_stem + '_' + QString::number(m_textures.size() + 1) + ".png", encodeMarkedPng(*pixels)});
                reference = QFileInfo(m_textures.back().path).fileName();
            }
        }
        m_text.append(keyword + reference.toUtf8() + '\n');
    }

    const Scene& m_scene;
    QString m_stem;
    QByteArray m_text = header();
    QMap<int, QByteArray> m_names;
    QMap<int, QString> m_references;
    QList<OutputFile> m_textures;
};

} // namespace

QList<OutputFile> writeWavefront(const Scene& flat, const QString& stem) {
    std::map<int, std::vector<const Part*>> partsByNode;
    for (const Part& part : flat.parts)
        partsByNode[flat.nodes.indexOf(part.node)].push_back(&part);

    MaterialLibrary materials(flat, stem);
    QByteArray text = header() + "mtllib " + singleLine(QFileInfo(stem + ".mtl").fileName()).toUtf8() + '\n';
    Written written;
    for (const auto& [node, parts] : partsByNode) {
        text.append("o " + meshNameFor(flat.nodes.at(node).name).toUtf8() + '\n');
        for (const Part* part : parts) {
            text.append("usemtl " + materials.use(*part) + '\n');
            appendMesh(text, transformed(*part->mesh, flat.toWorld), written);
        }
    }
    return QList<OutputFile>{{stem + ".obj", text}} + materials.files();
}

} // namespace keyloom::ani
