#include "core/formats/obj8/translucency.h"

#include "core/image/image_codec.h"

namespace keyloom::obj8 {

Translucency::Translucency(const QByteArray& imageBytes) {
    const Result<QImage> image = decodeImage(imageBytes);
    m_isKnown = image.has_value();
    if (!image) {
        m_cells.set();
        return;
    }
    const auto cellsOf = [](int pixel, int size) {
        return std::pair(qint64(pixel) * side / size, (qint64(pixel + 1) * side - 1) / size);
    };
    for (int y = 0; y < image->height(); ++y) {
        const uchar* row = image->constScanLine(image->height() - 1 - y);
        for (int x = 0; x < image->width(); ++x) {
            if (row[4 * x + 3] == 255)
                continue;
            const auto [bottom, top] = cellsOf(y, image->height());
            const auto [left, right] = cellsOf(x, image->width());
            for (qint64 v = bottom; v <= top; ++v) {
                for (qint64 u = left; u <= right; ++u)
                    m_cells.set(v * side + u);
            }
        }
    }
}

bool Translucency::showsThrough(const Mesh& mesh) const {
    if (m_cells.none() || mesh.uvs.empty())
        return m_cells.any() && mesh.triangleCount() > 0;
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const auto uv = [&](std::size_t corner) { return mesh.uvs[mesh.indices[3 * triangle + corner]]; };
        const glm::vec2 low = glm::min(uv(0), glm::min(uv(1), uv(2)));
        const glm::vec2 extent = glm::min(glm::max(uv(0), glm::max(uv(1), uv(2))) - low, glm::vec2(1));
        // The texture repeats, so only the fraction counts.
        const glm::ivec2 first(glm::fract(low) * float(side));
        const glm::ivec2 last((glm::fract(low) + extent) * float(side));
        for (int v = first.y; v <= last.y; ++v) {
            for (int u = first.x; u <= last.x; ++u) {
                if (m_cells[v % side * side + u % side])
                    return true;
            }
        }
    }
    return false;
}

} // namespace keyloom::obj8
