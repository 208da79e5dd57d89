#include "core/render/gl_objects.h"

#include "core/base/tr.h"

#include <QFile>

namespace keyloom::gl {
namespace {

template <typename Vector>
void uploadAttribute(GLuint attribute, GLuint buffer, const std::vector<Vector>& array, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(array.size() * sizeof(Vector)), array.data(), usage);
    glVertexAttribPointer(attribute, Vector::length(), GL_FLOAT, GL_FALSE, 0, nullptr);
    (array.empty() ? glDisableVertexAttribArray : glEnableVertexAttribArray)(attribute);
}

} // namespace

Status Program::build(const QString& name) const {
    std::array<char, 1024> log{};
    for (const auto& [stage, suffix] :
         {std::pair(GL_VERTEX_SHADER, ".vert"), std::pair(GL_FRAGMENT_SHADER, ".frag")}) {
        QFile file(":/shaders/" + name + suffix);
        const QByteArray source = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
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
        return fail(Tr::tr("the graphics driver refused the shader '%1': %2").arg(name, log.data()));
    return {};
}

MeshBuffers::MeshBuffers() {
    glGenVertexArrays(1, &m_vertexArray);
    glGenBuffers(GLsizei(m_buffers.size()), m_buffers.data());
}

MeshBuffers::~MeshBuffers() {
    glDeleteVertexArrays(1, &m_vertexArray);
    glDeleteBuffers(GLsizei(m_buffers.size()), m_buffers.data());
}

void MeshBuffers::upload(const Mesh& mesh, GLenum usage) {
    glBindVertexArray(m_vertexArray);
    uploadAttribute(0, m_buffers[0], mesh.positions, usage);
    uploadAttribute(1, m_buffers[1], mesh.normals, usage);
    uploadAttribute(2, m_buffers[2], mesh.uvs, usage);
    uploadAttribute(3, m_buffers[3], mesh.colours, usage);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_buffers[4]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(mesh.indices.size() * sizeof(std::uint32_t)),
                 mesh.indices.data(), usage);
    m_mode = std::array<GLenum, 3>{GL_TRIANGLES, GL_LINES, GL_POINTS}[std::size_t(mesh.primitive)];
    m_indexCount = GLsizei(mesh.indices.size());
}

void MeshBuffers::draw() const {
    glBindVertexArray(m_vertexArray);
    // For the attributes that the mesh lacks: no normal, so that it is shaded flat, and white.
    glVertexAttrib3f(1, 0, 0, 0);
    glVertexAttrib2f(2, 0, 0);
    glVertexAttrib4f(3, 1, 1, 1, 1);
    glDrawElements(m_mode, m_indexCount, GL_UNSIGNED_INT, nullptr);
}

Texture::Texture(QImage image) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (image.width() > largest || image.height() > largest)
        image = image.scaled(image.size().boundedTo({largest, largest}));
    glGenTextures(1, &m_id);
    bind(0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.constBits());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, m_id);
}

} // namespace keyloom::gl
