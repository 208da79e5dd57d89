#pragma once

#include "core/scene/mesh.h"

#include <QByteArray>

#include <bitset>

namespace keyloom::obj8 {

/// Which areas of a texture let anything through, on a coarse grid.
class Translucency {
public:
    /// An object with no texture, which is opaque.
    Translucency() = default;
    /// An image that is missing or cannot be read might be translucent anywhere.
    explicit Translucency(const QByteArray& imageBytes);

    bool isKnown() const { return m_isKnown; }
    bool showsThrough(const Mesh& mesh) const;

private:
    static constexpr int side = 128;
    std::bitset<std::size_t(side) * side> m_cells;
    bool m_isKnown = true;
};

} // namespace keyloom::obj8
