#include "core/formats/fbx/fbx_words.h"

#include <QCborArray>

#include <glm/gtc/type_ptr.hpp>
#include <zlib.h>

namespace keyloom::fbx {

void keep(FormatData& data, const char* key, const QCborValue& value) {
    QCborMap entries = data.take(QLatin1String("fbx")).toMap();
    if (value.isUndefined() || (value.isMap() && value.toMap().isEmpty()) ||
        (value.isArray() && value.toArray().isEmpty()) || (value.isString() && value.toString().isEmpty()))
        entries.remove(QLatin1String(key));
    else
        entries.insert(QLatin1String(key), value);
    if (!entries.isEmpty())
        data.insert(QLatin1String("fbx"), entries);
}

qint64 topologyStamp(const Mesh& mesh) {
    return qint64(crc32_z(uLong(mesh.positions.size()), reinterpret_cast<const Bytef*>(mesh.indices.data()),
                          mesh.indices.size() * sizeof(std::uint32_t)));
}

std::vector<double> numbersOf(const Mat4& matrix) {
    return {glm::value_ptr(matrix), glm::value_ptr(matrix) + 16};
}

std::optional<Mat4> matrixOf(const std::vector<double>& numbers) {
    if (numbers.size() != 16 || !std::ranges::all_of(numbers, [](double each) { return std::isfinite(each); }))
        return std::nullopt;
    return glm::make_mat4(numbers.data());
}

} // namespace keyloom::fbx
