#include "widgets/compare/compare_stage.h"

#include "core/base/number_text.h"
#include "core/render/picking.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"
#include "widgets/views/scene_view.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QPainter>

namespace keyloom {
namespace {

QColor colourOf(const Vec3& colour) {
    return QColor::fromRgbF(float(colour.r), float(colour.g), float(colour.b));
}

/// A chip with the side's letter, and its name. Returns the line below.
int paintSide(QPainter& painter, const QRect& area, int top, int side, const QString& name) {
    const QRect chip(10, top, 20, painter.fontMetrics().height() + 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 21, 24, 170));
    painter.drawRoundedRect(
        chip.adjusted(0, 0, std::min(painter.fontMetrics().horizontalAdvance(name) + 16, area.width() - 36), 0), 4,
        4);
    painter.setBrush(sideColour(side));
    painter.drawRoundedRect(chip, 4, 4);
    painter.setPen(theme::viewportShadow);
    painter.drawText(chip, Qt::AlignCenter, side == 0 ? "A" : "B");
    painter.setPen(theme::viewportText);
    painter.drawText(QRect(38, top, area.width() - 48, chip.height()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(name, Qt::ElideLeft, area.width() - 48));
    return chip.bottom() + 5;
}

} // namespace

QColor sideColour(int side) {
    return colourOf(side == 0 ? colourOfA : colourOfB);
}

class CompareStage::Picture final : public SceneView {
public:
    Picture(CompareStage& stage, int side) : m_stage(stage), m_side(side) {
        setObjectName(side == 0 ? "comparePictureA" : "comparePictureB");
        setAccessibleName(side == 0 ? CompareStage::tr("Picture of A") : CompareStage::tr("Picture of B"));
    }

    View view() const override { return m_stage.viewFor(*this, m_side); }

protected:
    void paintOver(QPainter& painter, const View& /*view*/) override {
        m_stage.paintCaptions(painter, rect(), m_side);
    }
    void clicked(const Vec2& pixel, Qt::KeyboardModifiers /*modifiers*/) override {
        m_stage.pick(view(), m_side, pixel);
    }

private:
    CompareStage& m_stage;
    int m_side;
};

CompareStage::CompareStage(CompareSession& session, QWidget* parent) : QWidget(parent), m_session(session) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    addPictures();
    connect(&session, &CompareSession::changed, this, [this](CompareSession::Change change) {
        const Comparison* comparison = m_session.comparison();

        refresh();
        if (change == CompareSession::Change::Pair && comparison && m_pictures[0]) {
            for (Picture* picture : m_pictures)
                picture->setFlat(comparison->a.isFlat && comparison->b.isFlat);
            m_pictures[0]->setCamera({});
            frame(true);
        } else if (change == CompareSession::Change::Finding && m_session.finding()) {
            frame(false);
        }
    });
}

void CompareStage::addPictures() {
    if (!SceneView::isSupported()) {
        QLabel* label = plainLabel(tr("Pictures need OpenGL 3.3, which this system does not offer."), "dim");
        label->setAlignment(Qt::AlignCenter);
        return layout()->addWidget(label);
    }
    m_pictures = {new Picture(*this, 0), new Picture(*this, 1)};
    for (const int side : {0, 1}) {
        layout()->addWidget(m_pictures[side]);
        connect(m_pictures[side], &SceneView::cameraChanged, this, [this, side] {
            if (std::exchange(m_isSharingCamera, true))
                return;
            // A mere resize of the second must not make the first forget what it has framed.
            const Camera& camera = m_pictures[side]->camera();
            const Camera& first = m_pictures[0]->camera();
            if (side == 0 || camera.target != first.target || camera.yaw != first.yaw ||
                camera.pitch != first.pitch || (camera.distance != first.distance && m_pictures[1]->underMouse()))
                m_pictures[1 - side]->setCamera(camera);
            m_isSharingCamera = false;
        });
    }
    setMode(m_mode);
}

void CompareStage::setMode(Mode mode) {
    m_mode = mode;
    if (m_pictures[1])
        m_pictures[1]->setVisible(mode == Mode::SideBySide);
    refresh();
}

void CompareStage::setDisplay(const DisplayOptions& display) {
    m_display = display;
    refresh();
}

void CompareStage::setIsolating(bool isolates) {
    m_isolates = isolates;
    refresh();
}

void CompareStage::frame(bool all) {
    if (!m_session.comparison() || !m_pictures[0])
        return;
    const Finding* finding = all ? nullptr : m_session.finding();
    if (finding)
        m_pictures[0]->setCamera(facingFinding(m_pictures[0]->camera(), *finding));
    m_pictures[0]->frame(findingBounds(*m_session.comparison(), m_session.poses(), finding));
}

double CompareStage::heatScale() const {
    double scale = m_session.comparison()->tolerance;
    for (const Finding& finding : m_session.comparison()->findings)
        scale = std::max(scale, finding.kind > FindingKind::Rate ? finding.distance : 0);
    const Finding* chosen = m_session.finding();
    return m_isolates && chosen && chosen->distance > 0 ? chosen->distance : scale;
}

void CompareStage::refresh() {
    m_poses = m_session.poses();
    m_heat.clear();
    const Comparison* comparison = m_session.comparison();
    if (comparison && m_mode == Mode::Heat) {
        m_heat = heatOf(*comparison, m_poses, heatScale());
        QList<NodeId> removed;
        for (const Finding& finding : comparison->findings)
            removed += finding.kind == FindingKind::Removed ? finding.affectedA : QList<NodeId>();
        showOnly(comparison->a, m_removed = m_poses.a, removed);
    }
    if (const Finding* finding = m_session.finding();
        finding && m_isolates && finding->affectedA.size() + finding->affectedB.size() > 0) {
        showOnly(comparison->a, m_poses.a, finding->affectedA);
        showOnly(comparison->b, m_poses.b, finding->affectedB);
    }
    for (Picture* picture : m_pictures) {
        if (picture)
            picture->update();
    }
}

View CompareStage::viewFor(const Picture& picture, int side) const {
    static const Comparison none;
    const Comparison& comparison = m_session.comparison() ? *m_session.comparison() : none;
    const Finding* finding = m_session.finding();
    const bool showsB = side == 1 || m_mode == Mode::Heat;
    const Scene& scene = showsB ? comparison.b : comparison.a;
    const bool isBare = comparison.a.parts.isEmpty() || comparison.b.parts.isEmpty();
    View view{.scene = scene,
              .pose = showsB ? m_poses.b : m_poses.a,
              .camera = picture.camera(),
              .display = {.showsGrid = !scene.isFlat,
                          .showsBones = isBare,
                          .showsMarkers = isBare || !scene.lights.isEmpty(),
                          .shading = m_display.shading,
                          .attributeSet = m_display.attributeSet,
                          .usesSceneLights = m_display.usesSceneLights,
                          .showsGroundShadow = m_display.showsGroundShadow},
              .pixelRatio = picture.devicePixelRatio(),
              .heat = m_heat,
              .controls = m_session.moment().a.controls};
    if (m_display.usesSceneLights)
        view.lights = posedLights(Rig(scene), showsB ? m_session.moment().b : m_session.moment().a, m_display);
    if (finding) {
        const QList<NodeId>& nodes = showsB ? finding->affectedB : finding->affectedA;
        for (const Part& part : scene.parts)
            view.display.level = !nodes.isEmpty() && part.node == nodes.front() ? part.level : view.display.level;
        // A tint would hide a difference of colour, which gets an outline.
        if (finding->kind >= FindingKind::Light)
            view.selection = nodes;
        else if (m_mode != Mode::Heat)
            view.highlights = highlightsOf(scene, nodes, showsB ? colourOfB : colourOfA);
    }
    if (m_session.comparison() && m_mode == Mode::Overlay)
        view.ghosts.push_back({comparison.b, m_poses.b, Vec4(colourOfB, 0.42)});
    else if (m_session.comparison() && m_mode == Mode::Heat)
        view.ghosts.push_back({comparison.a, m_removed, Vec4(heatColour(1), 0.4)});
    return view;
}

void CompareStage::paintCaptions(QPainter& painter, const QRect& area, int side) const {
    const ComparePair* pair = m_session.pair();
    if (!pair)
        return;
    // Two versions of one file differ only in their folders.
    const bool isSameName = QFileInfo(pair->a.name).fileName() == QFileInfo(pair->b.name).fileName();
    const auto nameOf = [&](const QString& path) { return isSameName ? path : QFileInfo(path).fileName(); };
    int top = 8;
    if (side == 0 && m_mode != Mode::Heat)
        top = paintSide(painter, area, top, 0, nameOf(pair->a.name));
    if (side == 1 || m_mode != Mode::SideBySide)
        top = paintSide(painter, area, top, 1,
                        m_mode == Mode::Overlay ? tr("%1, see-through").arg(nameOf(pair->b.name))
                                                : nameOf(pair->b.name));
    if (m_mode == Mode::Heat)
        paintLegend(painter, area);

    QStringList others;
    for (const auto& [control, value] : m_session.moment().a.controls.asKeyValueRange()) {
        if (side == 0 && value != m_session.comparison()->opening.a.controls.value(control) &&
            (!m_session.input() || control != m_session.input()->name))
            others.append(control + " = " + shortText(value));
    }
    others.sort();
    painter.setPen(theme::viewportText);
    painter.drawText(QRect(10, top, area.width() - 20, area.height()), Qt::AlignTop, others.mid(0, 6).join('\n'));
}

void CompareStage::paintLegend(QPainter& painter, const QRect& area) const {
    const QRect bar(area.right() - 250, area.bottom() - 34, 230, 10);
    QLinearGradient shades(bar.topLeft(), bar.topRight());
    for (int step = 0; step <= 16; ++step)
        shades.setColorAt(step / 16.0, colourOf(heatColour(step / 16.0)));
    painter.fillRect(bar.adjusted(-10, -26, 10, 26), QColor(20, 21, 24, 190));
    painter.fillRect(bar, shades);
    painter.setPen(theme::viewportText);
    painter.drawText(bar.adjusted(0, -22, 0, -12), Qt::AlignVCenter, tr("Distance from A; grey is the same"));
    const QRect labels = bar.adjusted(0, 12, 0, 22);
    painter.drawText(labels, Qt::AlignVCenter | Qt::AlignLeft, "0");
    painter.drawText(labels, Qt::AlignCenter, lengthText(m_session.comparison()->a, heatScale() / 2));
    painter.drawText(labels, Qt::AlignVCenter | Qt::AlignRight, lengthText(m_session.comparison()->a, heatScale()));
}

/// Each click on a part goes to the next finding that names it.
void CompareStage::pick(const View& view, int side, const Vec2& pixel) {
    const NodeId node = pickNode(view, pixel);
    const QList<Finding> findings = m_session.comparison() ? m_session.comparison()->findings : QList<Finding>();
    for (int step = 1; step <= findings.size(); ++step) {
        const int index = int((m_session.findingIndex() + step) % findings.size());
        if ((side == 1 || m_mode == Mode::Heat ? findings[index].affectedB : findings[index].affectedA)
                .contains(node))
            return m_session.chooseFinding(index);
    }
}

} // namespace keyloom
