// The drag that moves, scales, duplicates or ripples the selection.
#include "core/base/number_text.h"
#include "core/base/sentence.h"
#include "core/base/tr.h"
#include "core/edit/keys/keying.h"
#include "widgets/curves/canvas_hints.h"
#include "widgets/curves/key_canvas.h"
#include "widgets/style/theme.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace keyloom {
namespace {

constexpr double finePace = 0.1;
/// A scale that starts nearer its pivot than this many pixels would be too quick to steer.
constexpr double leastLever = 40;

QString labelOf(KeyTransform kind, bool isOfHandles) {
    switch (kind) {
    case KeyTransform::Move: return isOfHandles ? Tr::tr("Move Handles") : Tr::tr("Move Keys");
    case KeyTransform::Scale: return isOfHandles ? Tr::tr("Scale Handles") : Tr::tr("Scale Keys");
    case KeyTransform::Duplicate: return Tr::tr("Duplicate Keys");
    case KeyTransform::Ripple: break;
    }
    return Tr::tr("Ripple Retime");
}

QList<HandleRef> draggedHandles(const KeyCanvas& canvas, KeyTransform kind) {
    return canvas.hasValues() && kind <= KeyTransform::Scale ? canvas.context().handles() : QList<HandleRef>();
}

/// The selection's bounds on one curve, or its end key, as the pivot asks; in the curve's own units.
Point ownPivot(const Curve& curve, const KeyMask& keys, KeyPivot pivot) {
    const std::size_t first = std::find(keys.begin(), keys.end(), true) - keys.begin();
    const std::size_t last = keys.rend() - std::find(keys.rbegin(), keys.rend(), true) - 1;
    if (pivot == KeyPivot::FirstKey || pivot == KeyPivot::LastKey)
        return curve.point(pivot == KeyPivot::FirstKey ? first : last);
    const Range values = selectedValues(curve, keys);
    return {0, pivot == KeyPivot::Playhead ? 0 : std::midpoint(values.first, values.last)};
}

class TransformDrag final : public CanvasDrag {
public:
    TransformDrag(KeyCanvas& canvas, KeyTransform kind, std::optional<QPointF> start, std::optional<KeyRef> grabbed)
        : m_canvas(canvas),
          m_context(canvas.context()),
          m_kind(kind),
          m_tracks(canvas.tracks()),
          m_grabbed(grabbed ? *grabbed : firstSelectedKey(m_context.state().keys).value_or(KeyRef())),
          m_pointer(start.value_or(canvas.rect().center())),
          m_steered(m_pointer) {
        const EditState& state = m_context.state();
        m_handles = draggedHandles(canvas, kind);
        for (const TrackId id : state.keys.keys())
            m_factors.insert(m_factors.cend(), id,
                             m_scales.insert(m_scales.cend(), id, canvas.scaleOf(id))->factor);
        if (start)
            m_start = canvas.view().fromPixel(*start);
        if (kind == KeyTransform::Scale)
            findPivots();
        if (kind == KeyTransform::Ripple)
            m_span = rippleSpan(state, m_tracks);
        m_readout = labelOf(kind, !m_handles.isEmpty());
    }

    void move(const DragInput& input) override {
        if (!m_start) {
            m_start = m_canvas.view().fromPixel(input.position);
            m_pointer = m_steered = input.position;
        }
        m_steered += (input.position - m_pointer) *
                     (m_context.mouse().isHeld(MouseGesture::Fine, input.modifiers) ? finePace : 1);
        m_pointer = input.position;
        m_modifiers = input.modifiers;
        preview();
    }

    void type(const QKeyEvent& event) override {
        QString& typed = m_typed.at(m_field);
        if ((event.key() == Qt::Key_X || event.key() == Qt::Key_Y) && hasTwoAxes()) {
            const Qt::Orientation axis = event.key() == Qt::Key_X ? Qt::Horizontal : Qt::Vertical;
            m_lock = m_lock == axis ? std::nullopt : std::optional(axis);
        } else if (event.key() == Qt::Key_Tab && hasTwoAxes()) {
            m_field = 1 - m_field;
            m_lock.reset();
        } else if (event.key() == Qt::Key_Backspace) {
            typed.chop(1);
        } else if (event.key() == Qt::Key_Minus && !typed.endsWith('e')) {
            typed = typed.startsWith('-') ? typed.mid(1) : '-' + typed;
        } else if (event.text().size() == 1 && QStringView(u"0123456789.,e-").contains(event.text()) &&
                   typed.size() < 30) {
            typed += event.text();
        } else {
            return;
        }
        preview();
    }

    bool canFinish() const override { return document().worker().isRunning() || document().previewReport(); }

    void cancel() override {
        const Result<EditReport> report = document().previewReport();
        document().cancelGesture();
        if (!report)
            m_context.announce(asSentence(report.error().message));
    }

    void finish() override {
        const bool isUnchanged = document().gestureStart() && !document().worker().isRunning() &&
                                 document().scene() == document().committedScene();
        // A word from the command itself takes the place of this one.
        if (isUnchanged && m_kind == KeyTransform::Duplicate)
            m_context.announce(Tr::tr("The copies were not moved off their keys, so nothing changed."));
        document().commitGesture();
    }
    QString hint() const override { return transformHint(m_context, m_kind, m_canvas.hasValues()); }

    void paint(QPainter& painter) const override {
        const GraphView& view = m_canvas.view();
        const auto paintUpright = [&](double x) {
            if (std::abs(x) < 1e5)
                painter.drawLine(QLineF(x, view.plot.top(), x, view.plot.bottom()));
        };
        painter.setPen(QPen(theme::selection, 1, Qt::DotLine));
        const QPointF anchor = view.toPixel(m_kind == KeyTransform::Scale ? m_pivot : m_start.value_or(Point()));
        if (m_kind == KeyTransform::Ripple)
            paintUpright(view.input.toPixel(m_span.first));
        if (m_kind == KeyTransform::Scale || m_lock == Qt::Vertical)
            paintUpright(anchor.x());
        if (hasTwoAxes() && (m_kind == KeyTransform::Scale || m_lock == Qt::Horizontal) &&
            std::abs(anchor.y()) < 1e5)
            painter.drawLine(QLineF(view.plot.left(), anchor.y(), view.plot.right(), anchor.y()));

        const Result<EditReport> report = document().previewReport();
        QStringList lines{m_readout, report ? report->message : asSentence(report.error().message)};
        lines.removeAll(QString());
        QRectF box(m_pointer + QPointF(16, -20), painter.fontMetrics().size(0, lines.join('\n')) + QSize(12, 6));
        box.moveTo(std::max(0.0, std::min(box.x(), view.plot.right() - box.width())),
                   std::max<double>(std::min<double>(box.y(), view.plot.bottom()) - box.height(), view.plot.top()));
        painter.fillRect(box, theme::ruler);
        painter.setPen(report ? theme::text : theme::invalid);
        painter.drawText(box.adjusted(6, 0, 0, 0), Qt::AlignVCenter, lines.join('\n'));
    }

private:
    Document& document() const { return m_context.document(); }
    bool hasTwoAxes() const { return m_canvas.hasValues() && m_kind != KeyTransform::Ripple; }
    bool isTyping() const { return !m_typed[0].isEmpty() || !m_typed[1].isEmpty() || m_field == 1; }
    bool snaps() const {
        return m_handles.isEmpty() &&
               m_context.options().snaps != m_context.mouse().isHeld(MouseGesture::InvertSnapping, m_modifiers);
    }

    void findPivots() {
        const EditState& state = m_context.state();
        const KeyPivot pivot = m_context.options().pivot;
        const Range inputs = selectedInputs(state).value_or(Range());
        const bool sharesValue =
            pivot == KeyPivot::SelectionCentre && m_context.options().valueView == ValueView::Absolute;
        Range shared{infinity, -infinity};
        auto scale = m_scales.cbegin(); // It has the same tracks as the selection.
        for (auto mask = state.keys.cbegin(); mask != state.keys.cend(); ++mask, ++scale) {
            const Curve& curve = *state.curve(mask.key());
            if (sharesValue) {
                const Range values = selectedValues(curve, *mask);
                shared = shared.united({scale->toAxis(values.first), scale->toAxis(values.last)});
            } else {
                m_ownPivots.insert(m_ownPivots.cend(), mask.key(), ownPivot(curve, *mask, pivot).value);
            }
        }
        for (scale = m_scales.cbegin(); scale != m_scales.cend() && sharesValue; ++scale)
            m_ownPivots.insert(m_ownPivots.cend(), scale.key(),
                               scale->fromAxis(std::midpoint(shared.first, shared.last)));
        const std::array places{std::midpoint(inputs.first, inputs.last), std::midpoint(inputs.first, inputs.last),
                                m_context.document().playhead(), inputs.first, inputs.last};
        m_pivot = m_handles.isEmpty() ? Point{places.at(std::size_t(pivot)), m_ownPivots[m_grabbed.track]}
                                      : state.curve(m_grabbed.track)->point(m_grabbed.index);
        m_pivot.value = m_scales[m_grabbed.track].toAxis(m_pivot.value);
    }

    /// The offset on the axes, or the two factors of a scale.
    Point pointerAmount(const Clip& clip) const {
        const GraphView& view = m_canvas.view();
        const QPointF start = m_start ? view.toPixel(*m_start) : m_steered;
        QPointF step = m_steered - start;
        std::optional<Qt::Orientation> lock = hasTwoAxes() ? m_lock : Qt::Horizontal;
        if (!lock && m_context.mouse().isHeld(MouseGesture::OneAxis, m_modifiers))
            lock = std::abs(step.x()) >= std::abs(step.y()) ? Qt::Horizontal : Qt::Vertical;
        // The trip through the axes and back must not count as a move.
        const auto free = [&](QPointF vector) {
            return QPointF(lock == Qt::Vertical ? 0 : roundedTo(vector.x(), 6),
                           lock == Qt::Horizontal ? 0 : roundedTo(vector.y(), 6));
        };
        step = free(step);
        if (m_kind != KeyTransform::Scale) {
            // Snapping the move, not the key, keeps a key between frames from jumping when only its value is
            // dragged.
            const double input = step.x() / view.input.pixelsPerUnit;
            return {snaps() ? snappedInput(input, clip, view.input) : input, step.y() / view.value.pixelsPerUnit};
        }
        QPointF lever = free(start - view.toPixel(m_pivot));
        if (lever.isNull())
            lever = free({1, -1});
        const double length = std::hypot(lever.x(), lever.y());
        const double factor = 1 + QPointF::dotProduct(step, lever) / length / std::max(length, leastLever);
        return {lock == Qt::Vertical ? 1 : factor, lock == Qt::Horizontal ? 1 : factor};
    }

    /// As pointerAmount(), but an offset is in the units that people read.
    std::optional<Point> typedAmount() const {
        const bool scales = m_kind == KeyTransform::Scale;
        const double neutral = scales ? 1 : 0;
        const auto read = [&](const QString& text) {
            return text.isEmpty() || text == "-" ? (text.isEmpty() ? neutral : -neutral) : parseTypedNumber(text);
        };
        const std::optional<double> first = read(m_typed[0]);
        const std::optional<double> second = read(m_typed[1]);
        if (!first || !second)
            return std::nullopt;
        Point amount{*first, *second};
        if (m_lock)
            amount =
                m_lock == Qt::Horizontal ? Point{*first, neutral} : Point{neutral, m_field == 0 ? *first : *second};
        else if (scales && hasTwoAxes() && m_field == 0 && m_typed[1].isEmpty())
            amount.value = *first;
        return scales ? amount : Point{m_context.units().fromShown(amount.input), amount.value};
    }

    void previewBy(const Clip& clip, Point amount) const {
        if (m_kind == KeyTransform::Ripple) {
            const double least = std::min(m_span.length(), clip.isTimed() ? 1 : m_span.length() / 100);
            const double growth =
                isTyping() || least == 0 ? amount.input : std::max(amount.input, least - m_span.length());
            return document().preview("rippleKeys", {{"time", growth}, {"tracks", m_tracks}});
        }
        Arguments arguments{{"time", amount.input}, {"value", amount.value}, {"handles", Opaque{m_handles}}};
        if (m_kind == KeyTransform::Scale) {
            arguments.insert({{"timePivot", m_pivot.input},
                              {"valuePivots", m_ownPivots},
                              {"rounds", amount.input != 1 && snaps() && clip.isTimed()}});
            return document().preview("scaleKeys", arguments);
        }
        if (!isTyping())
            arguments.insert("scales", m_factors);
        document().preview(m_kind == KeyTransform::Duplicate ? "duplicateKeys" : "moveKeys", arguments);
    }

    QString readoutOf(const EditState& start, Point amount) const {
        const InputUnits units = m_context.units();
        const QString timeName = start.activeClip().isTimed() ? Tr::tr("Time") : Tr::tr("Control");
        const auto both = [&](const QString& input, const QString& value) {
            return hasTwoAxes() ? Tr::tr("%1 %2    Value %3").arg(timeName, input, value) : timeName + ' ' + input;
        };
        const QString sign(m_kind == KeyTransform::Scale ? QChar(0xD7) : QChar(0x394));
        if (isTyping()) {
            const auto field = [&](std::size_t index) {
                return sign + m_typed.at(index) + (index == m_field ? "|" : "");
            };
            if (m_lock == Qt::Vertical)
                return Tr::tr("Value %1").arg(field(m_field));
            const bool isUniform = m_kind == KeyTransform::Scale && m_field == 0 && m_typed[1].isEmpty();
            return m_lock ? timeName + ' ' + field(0) : both(field(0), field(isUniform ? 0 : 1));
        }
        if (m_kind == KeyTransform::Scale)
            return both(sign + shortText(amount.input), sign + shortText(amount.value));
        const Curve& curve = *start.curve(m_grabbed.track);
        const auto handle =
            std::find_if(m_handles.begin(), m_handles.end(), [&](HandleRef each) { return each.key == m_grabbed; });
        const Point from =
            handle == m_handles.end() ? curve.point(m_grabbed.index) : curve.handle(m_grabbed.index, handle->side);
        const double factor = start.displayFactorOf(m_grabbed.track);
        const double lift = amount.value / m_scales[m_grabbed.track].factor * factor;
        const auto moved = [&](const QString& reached, const QString& by) {
            return QString("%1 (%2%3)").arg(reached, sign, by);
        };
        return both(moved(units.text((m_kind == KeyTransform::Ripple ? m_span.last : from.input) + amount.input),
                          units.text(amount.input)),
                    moved(shortText(from.value * factor + lift), shortText(lift)));
    }

    void preview() {
        const EditState* start = m_context.document().gestureStart();
        if (!start)
            return;
        const std::optional<Point> amount = isTyping() ? typedAmount() : pointerAmount(start->activeClip());
        m_readout = readoutOf(*start, amount.value_or(Point()));
        previewBy(start->activeClip(), amount.value_or(Point{infinity, infinity}));
    }

    KeyCanvas& m_canvas;
    EditorContext& m_context;
    KeyTransform m_kind;
    QList<TrackId> m_tracks;
    QList<HandleRef> m_handles;
    KeyRef m_grabbed;
    ValueScales m_scales;
    ChannelValues m_factors;           ///< Of those scales.
    Point m_pivot;                     ///< On the axes.
    QMap<TrackId, double> m_ownPivots; ///< Each curve's value to scale about.
    Range m_span;                      ///< Of a ripple.

    std::optional<Point> m_start; ///< On the axes, so that the wheel can zoom meanwhile.
    QPointF m_pointer;
    QPointF m_steered; ///< Where the pointer would be, had fine motion slowed it.
    Qt::KeyboardModifiers m_modifiers;
    std::optional<Qt::Orientation> m_lock;
    std::array<QString, 2> m_typed;
    std::size_t m_field = 0;

    QString m_readout;
};

} // namespace

std::unique_ptr<CanvasDrag> dragTransform(KeyCanvas& canvas, KeyTransform kind, std::optional<QPointF> start,
                                          std::optional<KeyRef> grabbed) {
    if (!canvas.context().document().beginGesture({labelOf(kind, !draggedHandles(canvas, kind).isEmpty())}))
        return nullptr;
    return std::make_unique<TransformDrag>(canvas, kind, start, grabbed);
}

} // namespace keyloom
