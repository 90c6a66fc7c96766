#include "app/window/presentation_menu.h"

#include "widgets/look/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace ponglab {

PresentationMenu::PresentationMenu(QWidget* window)
    : QObject(window), menu(new QMenu(tr("&Lectern"), window)), window_(window) {
    menu->setProperty("keysTitle", tr("Lectern"));
    projector =
        menu->addAction(tr("&Projector Mode"), Qt::Key_F5, this, &PresentationMenu::project);
    projector->setCheckable(true);
    fullScreen = menu->addAction(tr("&Full Screen"), Qt::Key_F11, this, [window] {
        window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
    });
    window->addAction(fullScreen); // Play has no menu bar
    menu->addSeparator();
    addThemes();
    menu->addSeparator();
    exportView = menu->addAction(tr("&Export…"), tr("Ctrl+Shift+E"));
    copyView = menu->addAction(tr("&Copy Picture"), QKeySequence::Copy);
    for (QAction* action : menu->actions()) {
        action->setAutoRepeat(false);
    }
}

void PresentationMenu::applySavedTheme() {
    const auto* const saved =
        std::ranges::find(themeIds, QSettings().value("window/theme").toString().toStdString());
    applyTheme(saved == themeIds.end() ? Theme::Dark
                                       : static_cast<Theme>(saved - themeIds.begin()));
}

void PresentationMenu::addThemes() {
    auto* group = new QActionGroup(this);
    for (int index = 0; index < std::ssize(themeIds); ++index) {
        const auto theme = static_cast<Theme>(index);
        QAction* action =
            menu->addAction(tr("&%1 Theme").arg(themeNames()[index]), this, [this, theme, index] {
                applyTheme(theme, projector->isChecked());
                QSettings().setValue("window/theme", qs(themeIds[index]));
            });
        action->setObjectName("theme-" + qs(themeIds[index]));
        action->setCheckable(true);
        action->setChecked(theme == themeInUse());
        group->addAction(action);
    }
}

void PresentationMenu::project(bool on) {
    const bool fills = on || wasFullScreen_;
    wasFullScreen_ = window_->isFullScreen();
    if (on) {
        emit projectorSwitched(true); // first, while the panels still have their usual sizes
    }
    applyTheme(themeInUse(), on);
    window_->setWindowState(window_->windowState().setFlag(Qt::WindowFullScreen, fills));
    if (!on) {
        emit projectorSwitched(false);
    }
}

} // namespace ponglab
