// Someone's own game, beside the court: the question whether to run it, and then its findings, its
// source at the line at fault, and the patch.
#pragma once

#include "widgets/games/game_runner.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QTabWidget;

namespace ponglab {

class CodeView;
class SightingForm;

class GamePanel : public QWidget {
    Q_OBJECT

public:
    GamePanel();

    // Shows it, and starts nothing.
    void offer(GameFolder folder, const GameOptions& options);

    void test();
    void watch();
    void cancel();
    // False if the finding on show has no patch.
    bool showPatch();
    // The Lab has been edited, so it shows neither shot any more.
    void releaseShot();

signals:
    void shotChosen(const ponglab::Scenario& shot);
    void logStarted(const QString& path);
    void watchFailed();

private:
    QPushButton* addButton(const char* name, const QString& text,
                           const std::function<void()>& action);
    bool prepareRun();
    void savePatch();
    void takeReport(const std::shared_ptr<const probe::GameReport>& report);
    void showSource(const probe::Place& place);
    void showFinding(bool patched);
    void showControls();
    const probe::GameFinding* finding() const;

    GameFolder folder_;
    GameOptions options_;
    std::shared_ptr<const probe::GameReport> report_;
    bool isBusy_ = false;
    bool isFollowed_ = false; // the Lab shows its log

    QLabel* title_;
    QLabel* status_;
    QProgressBar* progress_;
    QListWidget* findings_;
    QLabel* story_;
    SightingForm* sighting_;
    QTabWidget* tabs_;
    CodeView* source_;
    CodeView* diff_;
    QPushButton* before_;
    QPushButton* after_;
    QPushButton* test_;
    QPushButton* watch_;
    QPushButton* cancel_;
    QPushButton* savePatch_;
    std::unique_ptr<GameRunner> runner_;
};

} // namespace ponglab
