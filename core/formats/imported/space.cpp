#include "core/formats/imported/space.h"

#include "core/base/number_text.h"

namespace keyloom::imported {
namespace {

void applyOverrides(const Options& options, Space& space) {
    const QMap<QString, double> units{{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}, {"ft", 0.3048}};
    if (options.has("units"))
        space.metresPerUnit = options.number("units").value_or(units.value(options.text("units")));
    if (const QString name = options.text("up-axis"); !name.isEmpty()) {
        const Vec3 up = Mat3(1)[name.back().toLatin1() - 'x'] * (name.startsWith('-') ? -1.0 : 1.0);
        const Vec3 right = up.x == 0 ? Vec3(1, 0, 0) : Vec3(0, -up.x, 0);
        space.axes = glm::transpose(Mat3(right, up, glm::cross(right, up)));
    }
}

QString upAxisName(const Mat3& axes) {
    for (int axis = 0; axis < 3; ++axis) {
        if (axes[axis].y != 0)
            return QString(axes[axis].y < 0 ? '-' : '+') + "XYZ"[axis];
    }
    return {};
}

} // namespace

void setSpace(Scene& scene, Space ofFile, const Options& options) {
    applyOverrides(options, ofFile);
    scene.toWorld = Mat4(ofFile.axes * ofFile.metresPerUnit);
    scene.source.facts.insert("units", shortText(ofFile.metresPerUnit, 7) + " m");
    scene.source.facts.insert("up_axis", upAxisName(ofFile.axes));
}

std::optional<RotationForm> eulerOrderOf(const QList<int>& axes) {
    for (int form = 0; isEuler(RotationForm(form)); ++form) {
        const std::array<int, 3> order = eulerAxes(RotationForm(form));
        QList<int> used(order.begin(), order.end());
        used.removeIf([&](int axis) { return !axes.contains(axis); });
        if (std::ranges::equal(used, axes))
            return RotationForm(form);
    }
    return std::nullopt;
}

void setMatrix(Node& node, const Mat4& matrix) {
    const Decomposition parts = decompose(matrix);
    if (parts.shear() > 1e-5)
        node.offset = matrix;
    else
        node.rest = {parts.location, channelsOf(glm::quat_cast(parts.rotation)), parts.scale()};
}

} // namespace keyloom::imported
