#include "app/window/presentation_menu.h"

#include "widgets/lectern/glass.h"
#include "widgets/look/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace ponglab {

namespace {

constexpr std::array textSizes{0.85, 1.0, 1.15, 1.3, 1.5, 1.75};

} // namespace

PresentationMenu::PresentationMenu(QWidget* window, QWidget* pages)
    : QObject(window), menu(new QMenu(tr("&Lectern"), window)), window_(window) {
    menu->setProperty("keysTitle", tr("Lectern"));
    projector = add("projector", tr("&Projector Mode"), {Qt::Key_F5});
    projector->setCheckable(true);
    connect(projector, &QAction::toggled, this, &PresentationMenu::project);
    fullScreen = add("full-screen", tr("&Full Screen"), {Qt::Key_F11});
    connect(fullScreen, &QAction::triggered, this,
            [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    window->addAction(fullScreen); // Play has no menu bar
    addTextSizes();
    addThemes();
    menu->addSeparator();
    playlist = add("playlist", tr("Pla&ylist…"), {});
    addSlide = add("add-slide", tr("A&dd This to the Playlist"), {tr("Ctrl+Shift+P")});
    present = add("present-playlist", tr("P&resent the Playlist"), {tr("Shift+F5")});
    notes = add("speaker-notes", tr("Spea&ker's Notes"), {});
    menu->addSeparator();
    askFirst = add("ask-first", tr("&Ask First"), {tr("Ctrl+Shift+A")});
    askFirst->setCheckable(true);
    reveal = add("reveal", tr("Re&veal"), {Qt::Key_V, tr("Shift+V")});
    connect(add("slower", tr("Slo&wer"), {Qt::Key_Less}), &QAction::triggered, this,
            [this] { emit playbackStepped(-1); });
    connect(add("faster", tr("Fas&ter"), {Qt::Key_Greater}), &QAction::triggered, this,
            [this] { emit playbackStepped(1); });
    addPointing(new Glass(pages));
    menu->addSeparator();
    exportView = add("export", tr("&Export…"), {tr("Ctrl+Shift+E")});
    copyView = add("picture-to-clipboard", tr("&Copy Picture"), {QKeySequence::Copy});
}

QAction* PresentationMenu::add(const char* id, const QString& text,
                               const QList<QKeySequence>& keys) const {
    QAction* action = menu->addAction(text);
    action->setObjectName(id);
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    return action;
}

void PresentationMenu::addPointing(Glass* glass) {
    QAction* pen = add("pen", tr("Pe&n"), {tr("Ctrl+P")});
    QAction* spotlight = add("spotlight", tr("&Spotlight"), {tr("Ctrl+L")});
    erase = add("erase", tr("Erase the Pen's &Marks"), {tr("Ctrl+Shift+X")});
    pen->setCheckable(true);
    spotlight->setCheckable(true);
    connect(pen, &QAction::toggled, glass, &Glass::setPen);
    connect(spotlight, &QAction::toggled, glass, &Glass::setSpotlight);
    connect(erase, &QAction::triggered, glass, &Glass::erase);
    window_->addActions({pen, spotlight, erase});
}

void PresentationMenu::addTextSizes() {
    const auto addStep = [this](const char* id, const QString& text,
                                const QList<QKeySequence>& keys, int direction) {
        QAction* action = add(id, text, keys);
        window_->addAction(action);
        connect(action, &QAction::triggered, this, [this, direction] {
            const auto now =
                std::ranges::lower_bound(textSizes, typeSize().text) - textSizes.begin();
            const auto next =
                std::clamp<std::ptrdiff_t>(now + direction, 0, std::ssize(textSizes) - 1);
            applyTypeSize(direction == 0 ? 1 : textSizes[next]);
            QSettings().setValue("window/text-size", typeSize().text);
        });
    };
    addStep("larger-text", tr("Lar&ger Text"), {tr("Ctrl++"), tr("Ctrl+=")}, 1);
    addStep("smaller-text", tr("Smaller Te&xt"), {tr("Ctrl+-")}, -1);
    addStep("usual-text", tr("&Usual Text"), {tr("Ctrl+0")}, 0);
}

void PresentationMenu::applyTypeSize(double text) {
    applyTheme(themeInUse(),
               {text, projector->isChecked() ? projectorScale(window_->screen()->size()) : 1});
}

void PresentationMenu::applySavedTheme() {
    const auto* const saved =
        std::ranges::find(themeIds, QSettings().value("window/theme").toString().toStdString());
    const double text = QSettings().value("window/text-size").toDouble();
    applyTheme(saved == themeIds.end() ? Theme::Dark : static_cast<Theme>(saved - themeIds.begin()),
               {std::ranges::count(textSizes, text) > 0 ? text : 1});
}

void PresentationMenu::addThemes() {
    auto* group = new QActionGroup(this);
    QMenu* themes = menu->addMenu(tr("T&heme"));
    for (int index = 0; index < std::ssize(themeIds); ++index) {
        const auto theme = static_cast<Theme>(index);
        QAction* action = themes->addAction("&" + themeNames()[index], this, [theme, index] {
            applyTheme(theme, typeSize());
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
    applyTypeSize(typeSize().text);
    window_->setWindowState(window_->windowState().setFlag(Qt::WindowFullScreen, fills));
    if (!on) {
        emit projectorSwitched(false);
    }
}

} // namespace ponglab
