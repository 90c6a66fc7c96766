// The panel for someone's own game. It is made when a game is first opened.
#include "app/window/documents.h"
#include "app/window/lab_page.h"
#include "app/window/side_panels.h"
#include "core/parameters/input_error.h"
#include "widgets/export/saving.h"
#include "widgets/games/game_panel.h"
#include "widgets/look/theme.h"

#include <QDockWidget>

namespace ponglab {

void LabPage::addGamePanel() {
    gamePanel_ = new GamePanel;
    game_ = addPanel("game", tr("Your game"), gamePanel_);
    game_->setFeatures(QDockWidget::DockWidgetClosable);
    game_->hide();
    connect(game_->toggleViewAction(), &QAction::triggered, this, &LabPage::showGamePanel);
    connect(gamePanel_, &GamePanel::shotChosen, this, &LabPage::gameShotChosen);
    connect(gamePanel_, &GamePanel::logStarted, this, [this](const QString& path) {
        showGamePanel(false);
        documents_.openLog(path);
    });
    connect(gamePanel_, &GamePanel::watchFailed, this, [this] { showGamePanel(true); });
    game_->installEventFilter(this);
}

// It takes the whole column, and gives it back.
void LabPage::showGamePanel(bool shown) {
    if (game_ == nullptr || showsGame_ == shown) {
        return;
    }
    if (!shown) {
        showsGame_ = false;
        restoreState(std::exchange(beforeGame_, {}));
        game_->hide();
        return;
    }
    setCoding(false);
    sidePanels_->withdraw();
    showsGame_ = true;
    beforeGame_ = saveState();
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        panel->setVisible(panel == timeline_);
    }
    put(Qt::RightDockWidgetArea, {game_});
    resizeDocks({game_}, {std::clamp(width() * 42 / 100, 440, qRound(760 * magnification()))},
                Qt::Horizontal);
}

GamePanel* LabPage::openGame(const QString& path, const GameOptions& options) {
    try {
        GameFolder folder = loadGame(path);
        if (game_ == nullptr) {
            addGamePanel();
        }
        gamePanel_->offer(std::move(folder), options);
        showGamePanel(true);
        return gamePanel_;
    } catch (const InputError& error) {
        showMessage(this, tr("The game cannot be opened."), qs(error.what()));
        return nullptr;
    }
}

} // namespace ponglab
