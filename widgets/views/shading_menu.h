#pragma once

#include "core/render/view.h"

#include <QMenu>

#include <functional>

class QToolBar;

namespace keyloom {

/// The choice of shading, for any view of a scene.
class ShadingMenu final : public QMenu {
    Q_OBJECT

public:
    struct Target {
        std::function<DisplayOptions()> display;
        std::function<void(const DisplayOptions&)> setDisplay;
        /// As attributeSetCount(), for what the view shows.
        std::function<int(Shading)> setCount;
    };

    /// The actions belong to `owner`, where their shortcuts work. Their names start with `prefix`.
    ShadingMenu(QByteArray prefix, Target target, QWidget* owner);

    /// A button that switches between Plain and Material, with an arrow for the menu.
    QAction* addButtonTo(QToolBar* bar);
    /// Call it when the display has changed in another way.
    void follow();

    /// Names the input that is shown; empty for Plain and Material.
    static QString inputCaption(const DisplayOptions& display);

private:
    QAction* addChoice(const char* name, const QString& text, Shading shading);
    void addSetMenu(const QString& title, Shading shading);
    void addOption(const char* name, const QString& text, bool DisplayOptions::*option);
    void choose(Shading shading, int set = 0);

    QByteArray m_prefix;
    Target m_target;
    QWidget* m_owner;
    QAction* m_material = nullptr;
    QList<std::pair<QAction*, Shading>> m_choices;
    QList<std::pair<QAction*, bool DisplayOptions::*>> m_options;
};

} // namespace keyloom
