#include "widgets/inspector/control_section.h"

#include "core/scene/controls.h"
#include "widgets/actions/follow.h"
#include "widgets/fields/name_completer.h"
#include "widgets/fields/number_field.h"
#include "widgets/style/labels.h"
#include "widgets/style/message_list.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QPointer>
#include <QToolButton>
#include <QToolTip>

namespace keyloom {
namespace {

NumberField* numberField(const char* name, const QString& label, double value,
                         const std::function<void(double)>& commit) {
    auto* field = new NumberField(label, 6);
    field->setObjectName(name);
    field->setValue(value);
    QObject::connect(field, &NumberField::committed, field, commit);
    return field;
}

QToolButton* button(const char* name, const char* icon, const QString& text,
                    const std::function<void()>& onClicked) {
    auto* made = new QToolButton;
    made->setObjectName(name);
    made->setIcon(theme::icon(icon));
    made->setText(text);
    made->setToolTip(text);
    QObject::connect(made, &QToolButton::clicked, made, onClicked);
    return made;
}

void addRow(QBoxLayout* layout, std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    layout->addLayout(row);
}

} // namespace

ControlSection::ControlSection(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    followWhileShown(this, document, [this](Changes changes) {
        if ((changes & (Change::Selection | Change::Nodes | Change::Curves | Change::Bindings)) &&
            !m_document.gestureStart())
            rebuild();
    });
    hide();
}

void ControlSection::rebuild() {
    // The field that made this change may still be in its own event handler.
    if (QWidget* old = std::exchange(m_rows, nullptr)) {
        for (QWidget* field : old->findChildren<QWidget*>())
            field->blockSignals(true);
        old->hide();
        old->deleteLater();
    }
    const Scene& scene = m_document.scene();
    const QList<NodeId>& selection = m_document.state().nodes;
    setVisible(!selection.isEmpty() && hasControls(scene));
    if (isHidden())
        return;

    m_rows = new QWidget;
    auto* rows = new QVBoxLayout(m_rows);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(3);
    for (NodeId node = selection.back(); node != NodeId::None; node = scene.nodes[node].parent) {
        for (const Clip& clip : scene.clips) {
            if (!clip.isTimed() && !clip.tracksOf(node).empty())
                addDriver(rows, node, clip);
        }
    }
    if (rows->count() > 0)
        rows->insertWidget(0, plainLabel(tr("Moved by"), "heading"));
    addRow(rows, {plainLabel(tr("Hidden and shown by"), "heading"),
                  button("addRule", "add", tr("Add a rule"), [this, node = selection.back()] {
                      m_document.run("setVisibilityRule", {{"node", node}}, {tr("Add Visibility Rule")});
                  })});
    // In the order that they apply: from the root down, and the last that holds wins.
    QList<NodeId> chain;
    for (NodeId node = selection.back(); node != NodeId::None; node = scene.nodes[node].parent)
        chain.prepend(node);
    for (const NodeId node : std::as_const(chain)) {
        for (qsizetype index = 0; index < scene.nodes[node].visibility.size(); ++index)
            addRule(rows, node, index);
    }
    layout()->addWidget(m_rows);
}

QLineEdit* ControlSection::controlField(const QString& name, const char* command, const Arguments& arguments,
                                        const char* parameter) {
    auto* field = new QLineEdit(name);
    field->setAccessibleName(tr("Dataref"));
    field->setToolTip(plainToolTip(name));
    completeNamesOnFocus(field, NameKind::Dataref, m_document.scene());
    const auto explain = [shown = QPointer(field)](const Result<EditResult>& result) {
        if (!result && shown)
            QToolTip::showText(shown->mapToGlobal(shown->rect().bottomLeft()),
                               plainToolTip(asSentence(result.error().message)), shown);
    };
    connect(field, &QLineEdit::editingFinished, field, [=, this] {
        Arguments all = arguments;
        const QString typed = field->text().trimmed();
        all.insert(parameter, typed);
        field->setText(name);
        if (typed != name)
            m_document.run(command, all, {.done = explain});
    });
    return field;
}

void ControlSection::addDriver(QBoxLayout* layout, NodeId node, const Clip& clip) {
    const QString control = clip.control;
    QLineEdit* name = controlField(control, "changeControl", {{"node", node}, {"control", control}}, "to");
    name->setObjectName("driver");
    NumberField* loop =
        numberField("loop", tr("Loop period; 0 for none"), clip.tracksOf(node).front().curve->rules().loopPeriod,
                    [=, this](double period) {
                        m_document.run("setLoopPeriod", {{"node", node}, {"control", control}, {"loop", period}});
                    });
    loop->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    addRow(layout, {name, plainLabel(tr("Loop"), "dim"), loop});
}

void ControlSection::addRule(QBoxLayout* layout, NodeId node, qsizetype index) {
    const VisibilityRule& rule = m_document.scene().nodes[node].visibility[index];
    const auto setter = [=, this](const char* property) {
        return [=, this](const Argument& value) {
            m_document.run("setVisibilityRule", {{"node", node}, {"rule", int(index)}, {property, value}});
        };
    };
    auto* kind = new QComboBox;
    kind->setAccessibleName(tr("Hide or show"));
    kind->addItems({tr("Hide"), tr("Show")});
    kind->setCurrentIndex(rule.shows ? 1 : 0);
    kind->setFocusPolicy(Qt::StrongFocus);
    connect(kind, &QComboBox::activated, kind, [setShows = setter("shows")](int choice) { setShows(choice == 1); });
    QLineEdit* control =
        controlField(rule.control, "setVisibilityRule", {{"node", node}, {"rule", int(index)}}, "control");
    addRow(layout, {kind, control,
                    button("removeRule", "remove", tr("Remove this rule"), [=] { setter("removes")(true); })});
    addRow(layout, {plainLabel(tr("from"), "dim"), numberField("ruleFrom", tr("From"), rule.from, setter("from")),
                    plainLabel(tr("to"), "dim"), numberField("ruleTo", tr("To"), rule.to, setter("to")),
                    plainLabel(tr("Loop"), "dim"),
                    numberField("ruleLoop", tr("Loop period; 0 for none"), rule.loopPeriod, setter("loop"))});
}

} // namespace keyloom
