#pragma once

#include "core/base/diagnostic.h"
#include "core/scene/mesh.h"

#include <QImage>

#include <epoxy/gl.h>

/// Owners of OpenGL objects. Each must be made, used and destroyed with its context current.
namespace keyloom::gl {

class Program {
public:
    Program() : m_id(glCreateProgram()) {}
    ~Program() { glDeleteProgram(m_id); }
    Q_DISABLE_COPY_MOVE(Program)

    /// From NAME.vert and NAME.frag in the resources.
    Status build(const QString& name) const;
    void use() const { glUseProgram(m_id); }

    void set(const char* name, int value) const { glUniform1i(location(name), value); }
    void set(const char* name, double value) const { glUniform1f(location(name), float(value)); }
    void set(const char* name, const Vec2& value) const { glUniform2fv(location(name), 1, &glm::vec2(value)[0]); }
    void set(const char* name, const Vec3& value) const { glUniform3fv(location(name), 1, &glm::vec3(value)[0]); }
    void set(const char* name, const Vec4& value) const { glUniform4fv(location(name), 1, &glm::vec4(value)[0]); }
    void set(const char* name, const Mat3& value) const {
        glUniformMatrix3fv(location(name), 1, GL_FALSE, &glm::mat3(value)[0][0]);
    }
    void set(const char* name, const Mat4& value) const {
        glUniformMatrix4fv(location(name), 1, GL_FALSE, &glm::mat4(value)[0][0]);
    }

private:
    GLint location(const char* name) const { return glGetUniformLocation(m_id, name); }

    GLuint m_id;
};

class MeshBuffers {
public:
    MeshBuffers();
    ~MeshBuffers();
    Q_DISABLE_COPY_MOVE(MeshBuffers)

    void upload(const Mesh& mesh, GLenum usage);
    void draw() const;

private:
    GLuint m_vertexArray = 0;
    std::array<GLuint, 5> m_buffers{};
    GLenum m_mode = GL_TRIANGLES;
    GLsizei m_indexCount = 0;
};

class Texture {
public:
    /// `image` holds sRGB colours as straight-alpha RGBA.
    explicit Texture(QImage image);
    ~Texture() { glDeleteTextures(1, &m_id); }
    Q_DISABLE_COPY_MOVE(Texture)

    void bind(int unit) const;

private:
    GLuint m_id = 0;
};

inline void setEnabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

} // namespace keyloom::gl
