#include "widgets/cockpit/try_out_tool.h"

#include "core/base/number_text.h"
#include "core/render/picking.h"

namespace keyloom {
namespace {

/// As in the simulator, a surface with no manipulator does not shield those behind it.
std::optional<PartHit> clickAreaAt(const Pointer& pointer) {
    return pickPart(pointer.view, pointer.pixel, [](const Part& part) { return !part.manipulator.kind.isEmpty(); });
}

} // namespace

void TryOutTool::set(const ControlValues& values) {
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        if (!m_before.contains(entry.key()))
            m_before.insert(entry.key(), m_document.moment().controls.value(entry.key()));
        m_document.setControl(entry.key(), entry.value());
        Q_EMIT m_document.announced(entry.key() + " = " + shortText(entry.value()));
    }
}

bool TryOutTool::press(const Pointer& pointer) {
    const std::optional<PartHit> hit = m_worksControls ? clickAreaAt(pointer) : std::nullopt;
    if (!hit)
        return false;
    m_before.clear();
    m_pressedAt = pointer.pixel;
    const bool forwards = !(pointer.modifiers & Qt::ShiftModifier);
    const ManipulatorTrial& trial = m_trial.emplace(m_document.scene(), m_document.scene().parts[hit->part],
                                                    m_document.moment().controls, hit->point);
    set(trial.press(forwards));
    if (const QString command = trial.command(forwards); !command.isEmpty())
        Q_EMIT m_document.announced(tr("Sends the command %1").arg(command));
    return true;
}

void TryOutTool::drag(const Pointer& pointer) {
    if (m_trial)
        set(m_trial->drag(m_pressedAt, pointer.pixel,
                          [camera = pointer.view.camera](const Vec3& point) { return camera.pixelOf(point); }));
}

void TryOutTool::release(const Pointer& /*pointer*/) {
    if (const std::optional<ManipulatorTrial> trial = std::exchange(m_trial, std::nullopt))
        set(trial->release());
}

void TryOutTool::cancel() {
    if (std::exchange(m_trial, std::nullopt))
        set(ControlValues(m_before));
}

void TryOutTool::click(const Pointer& pointer) {
    const std::optional<PartHit> hit = clickAreaAt(pointer);
    const NodeId node = hit ? m_document.scene().parts[hit->part].node : pickNode(pointer.view, pointer.pixel);
    QList<NodeId> nodes = pointer.modifiers & Qt::ShiftModifier ? m_document.state().nodes : QList<NodeId>();
    if (node != NodeId::None && !nodes.removeOne(node))
        nodes.append(node);
    m_document.selectNodes(nodes);
}

bool TryOutTool::hover(const Pointer& pointer) {
    const int part = clickAreaAt(pointer).value_or(PartHit{-1}).part;
    if (std::exchange(m_hovered, part) == part)
        return false;
    Q_EMIT m_document.hinted(hint());
    return true;
}

std::vector<Highlight> TryOutTool::highlights() const {
    std::vector<Highlight> areas;
    const QList<Part>& parts = m_document.scene().parts;
    for (int index = 0; index < parts.size(); ++index) {
        const QString& kind = parts[index].manipulator.kind;
        const Vec3 colour = kind == "noop"            ? Vec3(0.9, 0.3, 0.3)
                            : kind.startsWith("drag") ? Vec3(0.25, 0.6, 1)
                                                      : Vec3(0.2, 0.85, 0.4);
        if (!kind.isEmpty())
            areas.push_back({index, Vec4(colour, index == m_hovered ? 0.75 : (m_worksControls ? 0.25 : 0.5))});
    }
    return areas;
}

QString TryOutTool::hint() const {
    if (const Manipulator under = m_document.scene().parts.value(m_hovered).manipulator; !under.kind.isEmpty())
        return QStringList{under.tooltip, under.kind, under.values.mid(1).filter("/").join(", ")}
            .join("   ")
            .trimmed();
    return m_worksControls
               ? tr("Click or drag a tinted part to work it. Shift+click turns a knob or switch the other way.")
               : tr("Click areas are green, drags blue, and blockers red. Click one to select it.");
}

} // namespace keyloom
