// The real main window, in Play.
#pragma once

#include "core/game/serve.h"
#include "tests/support/window.h"
#include "widgets/play/play_page.h"
#include "widgets/play/prompts.h"

namespace ponglab::test {

class PlayWindowTest : public WindowTest {
protected:
    Arcade& arcade() { return window->arcade(); }
    Session& match() { return arcade().match(); }
    PlayPage& page() { return *window->findChild<PlayPage*>(); }

    const MenuItem& item(const QString& label) {
        return *std::ranges::find(page().menu()->items, label, &MenuItem::label);
    }

    bool offers(const QString& label) {
        return std::ranges::count(page().menu().value().items, label, &MenuItem::label) > 0;
    }

    QPoint rowOf(const QString& label) {
        const Menu& menu = page().menu().value();
        const auto found = std::ranges::find(menu.items, label, &MenuItem::label);
        return menuRow(page().size(), menu, static_cast<int>(found - menu.items.begin()))
            .center()
            .toPoint();
    }

    void click(const QString& label) {
        QVERIFY2(offers(label), qPrintable(label));
        QTest::qWait(arcade().screen() == Screen::GameOver ? 520 : 0); // it is deaf at first
        QTest::mouseClick(&page(), Qt::LeftButton, {}, rowOf(label));
    }

    QString prompts() {
        QStringList all;
        for (const Prompt& prompt : promptsOf(arcade(), page().steering())) {
            all << prompt.text;
        }
        return all.join("|");
    }

    Vec2 paddle(int index) { return match().scene().state.paddles[index].position; }
    const Ball& ball() { return match().scene().state.balls[0]; }

    void begin(const Game& game) {
        window->modes().setMode(Mode::Play);
        arcade().start(game);
    }

    void begin(const std::string& id) { begin(presetGame(id)); }

    void finishCountdown() {
        while (arcade().screen() == Screen::Resuming) {
            arcade().countDown();
        }
    }

    // The players only serve.
    void playIdly(int frames) {
        if (aimOf(match().scene().parameters, ball())) {
            match().press(ball().lastHitter);
        }
        play(match(), frames);
    }
    void playUntilAGoal() {
        while (match().scene().state.goals == 0 && match().playing()) {
            playIdly(1);
        }
    }
    void playToTheEnd() {
        for (int turn = 0; turn < 7200 && match().playing(); ++turn) {
            playIdly(31);
        }
    }
};

} // namespace ponglab::test
