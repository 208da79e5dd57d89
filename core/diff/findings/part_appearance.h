#pragma once

#include "core/diff/findings/findings.h"
#include "core/diff/findings/texels.h"

namespace keyloom::diff {

/// Compares what two parts have as wholes: drawing state, manipulator, material, textures and data.
class PartAppearance {
public:
    using Issues = QList<std::pair<FindingKind, QString>>;
    struct Verdict {
        Issues issues;
        /// Where another format has packed colours and textures into an atlas, what differs between them. It counts
        /// only if showAlike() fails on some face.
        Issues ifRepainted;
    };

    explicit PartAppearance(const Evidence& evidence);

    const Verdict& verdictOn(int partA, int partB);
    /// Whether these two places have the same colour and glow.
    bool showAlike(const Part& a, const Vec2& uvA, const Part& b, const Vec2& uvB);

private:
    bool isRepacked(const Material& a, const Material& b);

    const Scene& m_a;
    const Scene& m_b;
    DataComparer& m_data;
    std::array<Texels, 2> m_texels;
    std::map<std::pair<int, int>, Verdict> m_verdicts;
};

} // namespace keyloom::diff
