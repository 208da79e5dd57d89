#pragma once

#include "widgets/curves/graph.h"
#include "widgets/curves/pixel_band.h"

#include <span>

/// Strokes curves straight into an image, at a cost set by its size rather than by a path. Beyond its keys a curve
/// is drawn fainter.
namespace keyloom {

struct CurveStroke {
    const PlottedCurve* plotted = nullptr;
    QColor colour;
    double width = 1.5;
    bool isDashed = false;
};

/// With a round, antialiased pen.
void strokeSmoothly(const PixelBand& band, const CurveStroke& stroke);

/// For hundreds of curves: one pixel wide, and the last on top. It keeps its picture, so that a drag pays only for
/// the columns that it changes.
class CurveLayer {
public:
    /// What the strokes' curves were made from.
    struct Sources {
        QList<Shared<Curve>> owners; ///< Of the strokes' curves, and of `starts`.
        /// By stroke, a curve that has the same shape outside `reach`, and that lasts from step to step of a drag.
        std::vector<const Curve*> starts;
        Range reach;
    };

    /// Call it before drawing an image's bands. A colour's alpha mixes it with `background`.
    void prepare(const QImage& image, std::span<const CurveStroke> strokes, Sources sources,
                 const QColor& background);
    void draw(const PixelBand& band, std::span<const CurveStroke> strokes);
    /// Thousands of curves, or many millions of keys, are drawn over several paintings, so that something
    /// shows soon.
    bool isComplete() const { return m_endLine == m_lines.size(); }
    /// How many strokes, from the first, the present painting shows.
    std::size_t shownCount() const { return m_endLine; }

private:
    struct Line {
        Axis input;
        Axis value;
        bool isDashed = false;
        bool isCovered = false;
        std::uint8_t ink = 0;
        std::uint8_t faintInk = 0;
        bool operator==(const Line&) const = default;
    };

    Range staleColumns(std::span<const CurveStroke> strokes, const Sources& sources) const;
    void trace(const PixelBand& band, std::span<const CurveStroke> strokes);

    std::vector<Line> m_lines;
    std::vector<const Curve*> m_curves;
    Sources m_sources;                   ///< Held, so that no new curve can take an old one's address.
    std::vector<QRgb> m_inks;            ///< Ink 0 is none.
    std::vector<std::uint8_t> m_picture; ///< An ink for each pixel, by row.
    QSize m_size;
    double m_ratio = 0;
    // What the present painting traces.
    Range m_staleColumns;
    std::size_t m_firstLine = 0;
    std::size_t m_endLine = 0;
};

} // namespace keyloom
