#include "core/render/gl_objects.h"

#include "core/base/tr.h"

#include <QFile>

#include <cstring>

namespace keyloom::gl {
namespace {

/// Returns whether there was anything to upload.
template <typename Entry>
bool uploadAll(GLenum target, GLuint buffer, std::span<const Mesh* const> meshes, std::vector<Entry> Mesh::*array,
               GLenum usage) {
    const auto bytesOf = [&](const Mesh* mesh) { return GLsizeiptr((mesh->*array).size() * sizeof(Entry)); };
    GLsizeiptr total = 0;
    for (const Mesh* mesh : meshes)
        total += bytesOf(mesh);
    glBindBuffer(target, buffer);
    glBufferData(target, total, nullptr, usage);
    GLintptr offset = 0;
    for (const Mesh* mesh : meshes) {
        if (bytesOf(mesh) > 0)
            glBufferSubData(target, offset, bytesOf(mesh), (mesh->*array).data());
        offset += bytesOf(mesh);
    }
    return total > 0;
}

} // namespace

Status Program::build(const QStringList& names, const QByteArray& variant) const {
    std::array<char, 1024> log{};
    for (const QString& name : names) {
        const GLenum stage = name.endsWith(".vert")
                                 ? GL_VERTEX_SHADER
                                 : (name.endsWith(".geom") ? GL_GEOMETRY_SHADER : GL_FRAGMENT_SHADER);
        QFile file(":/shaders/" + name);
        QByteArray source = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (!variant.isEmpty())
            source.insert(source.indexOf('\n') + 1, "#define " + variant + '\n');
        const char* text = source.constData();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        if (log[0] == 0)
            glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        glAttachShader(m_id, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(m_id);
    GLint linked = GL_FALSE;
    glGetProgramiv(m_id, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE)
        return fail(Tr::tr("the graphics driver refused the shader '%1': %2").arg(names.join(' '), log.data()));
    return {};
}

Program::Uniform& Program::find(const char* name) {
    // Those that are set for each part come last.
    for (auto uniform = m_uniforms.rbegin(); uniform != m_uniforms.rend(); ++uniform) {
        if (uniform->name == name)
            return *uniform;
    }
    // Two literals of one name need not share an address, but must share what was last sent.
    for (Uniform& uniform : m_uniforms) {
        if (std::strcmp(uniform.name, name) == 0)
            return uniform;
    }
    return m_uniforms.emplace_back(Uniform{name, glGetUniformLocation(m_id, name)});
}

MeshBuffers::MeshBuffers() {
    glGenVertexArrays(1, &m_vertexArray);
    glGenBuffers(GLsizei(m_buffers.size()), m_buffers.data());
}

MeshBuffers::~MeshBuffers() {
    glDeleteVertexArrays(1, &m_vertexArray);
    glDeleteBuffers(GLsizei(m_buffers.size()), m_buffers.data());
}

std::vector<MeshSlice> MeshBuffers::upload(std::span<const Mesh* const> meshes, GLenum usage) const {
    bind();
    const auto uploadAttribute = [&]<typename Vector>(GLuint attribute, std::vector<Vector> Mesh::*array) {
        const bool isThere = uploadAll(GL_ARRAY_BUFFER, m_buffers.at(attribute), meshes, array, usage);
        glVertexAttribPointer(attribute, Vector::length(), GL_FLOAT, GL_FALSE, 0, nullptr);
        (isThere ? glEnableVertexAttribArray : glDisableVertexAttribArray)(attribute);
    };
    uploadAttribute(0, &Mesh::positions);
    uploadAttribute(1, &Mesh::normals);
    uploadAttribute(2, &Mesh::uvs);
    uploadAttribute(3, &Mesh::colours);
    uploadAll(GL_ELEMENT_ARRAY_BUFFER, m_buffers[4], meshes, &Mesh::indices, usage);

    std::vector<MeshSlice> slices;
    MeshSlice slice;
    for (const Mesh* mesh : meshes) {
        slice.mode = std::array<GLenum, 3>{GL_TRIANGLES, GL_LINES, GL_POINTS}[std::size_t(mesh->primitive)];
        slice.indexCount = GLsizei(mesh->indices.size());
        slices.push_back(slice);
        slice.firstIndex += mesh->indices.size();
        slice.firstVertex += GLint(mesh->positions.size());
    }
    return slices;
}

void MeshSlice::draw() const {
    // OpenGL takes an offset into the buffer as a pointer.
    const auto* offset = reinterpret_cast<const void*>(firstIndex * sizeof(std::uint32_t));
    glDrawElementsBaseVertex(mode, indexCount, GL_UNSIGNED_INT, offset, firstVertex);
}

Table::Table(GLenum format) : m_format(format) {
    glGenBuffers(1, &m_buffer);
    glGenTextures(1, &m_texture);
}

Table::~Table() {
    glDeleteTextures(1, &m_texture);
    glDeleteBuffers(1, &m_buffer);
}

void Table::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, m_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, m_format, m_buffer);
}

Texture::Texture(QImage image, Use use) {
    const bool isSprite = use == Use::Sprite;
    image.convertTo(formatFor(use));
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (image.width() > largest || image.height() > largest)
        image = image.scaled(image.size().boundedTo({largest, largest}));
    glGenTextures(1, &m_id);
    // On a unit that no shader reads, so that what is bound for drawing stays.
    bind(7);
    glTexImage2D(GL_TEXTURE_2D, 0, use == Use::Surface ? GL_SRGB8_ALPHA8 : GL_RGBA8, image.width(), image.height(),
                 0, GL_RGBA, GL_UNSIGNED_BYTE, image.constBits());
    // A software driver compiles a shader for this, which a scene with no images should not wait for.
    if (image.width() > 1 || image.height() > 1)
        glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    if (!isSprite)
        return;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    // Small mipmaps are soft, and mix in a frame's neighbours on its sheet.
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.7F);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, m_id);
}

void Texture::setSharp(bool isSharp) const {
    if (std::exchange(m_isSharp, isSharp) == isSharp)
        return;
    bind(7);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, isSharp ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, isSharp ? GL_NEAREST : GL_LINEAR);
}

Sampler::Sampler(const TextureMapping& mapping) {
    // By Wrap, and by TextureFilter.
    constexpr std::array wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    constexpr std::array filters{GL_LINEAR,
                                 GL_NEAREST,
                                 GL_NEAREST_MIPMAP_NEAREST,
                                 GL_LINEAR_MIPMAP_NEAREST,
                                 GL_NEAREST_MIPMAP_LINEAR,
                                 GL_LINEAR_MIPMAP_LINEAR};
    glGenSamplers(1, &m_id);
    glSamplerParameteri(m_id, GL_TEXTURE_WRAP_S, wraps.at(std::size_t(mapping.wrapS)));
    glSamplerParameteri(m_id, GL_TEXTURE_WRAP_T, wraps.at(std::size_t(mapping.wrapT)));
    glSamplerParameteri(m_id, GL_TEXTURE_MIN_FILTER, filters.at(std::size_t(mapping.minFilter)));
    glSamplerParameteri(m_id, GL_TEXTURE_MAG_FILTER,
                        mapping.magFilter == TextureFilter::Nearest ? GL_NEAREST : GL_LINEAR);
}

} // namespace keyloom::gl
