// A seeded monkey at the real window. PONGLAB_MONKEY_ACTIONS and PONGLAB_MONKEY_SEED set its run.
#include "core/files/presets.h"
#include "lessons/library.h"
#include "tests/support/heap.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"
#include "tests/support/window.h"
#include "widgets/lessons/lessons_page.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFile>
#include <QMenu>
#include <QSlider>
#include <QTabBar>
#include <QThreadPool>
#include <QWheelEvent>

using namespace ponglab;
using namespace ponglab::test;

class MonkeyTest : public WindowTest {
    Q_OBJECT

    Dice dice_{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("PONGLAB_MONKEY_SEED"))};

    template <typename Widget>
    Widget* some() {
        QList<Widget*> usable = window->findChildren<Widget*>();
        usable.removeIf(
            [](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return usable.isEmpty() ? nullptr : usable[dice_.below(usable.size())];
    }

    QPoint somePlaceIn(const QWidget* widget) {
        return {1 + dice_.below(widget->width() + 1), dice_.below(widget->height() + 1)};
    }

    void pressAKey() {
        constexpr std::array keys{Qt::Key_Space,       Qt::Key_Period, Qt::Key_Comma,
                                  Qt::Key_N,           Qt::Key_B,      Qt::Key_BracketRight,
                                  Qt::Key_BracketLeft, Qt::Key_Home,   Qt::Key_End,
                                  Qt::Key_W,           Qt::Key_S,      Qt::Key_Up,
                                  Qt::Key_Down,        Qt::Key_Left,   Qt::Key_Right,
                                  Qt::Key_H,           Qt::Key_Y,      Qt::Key_T,
                                  Qt::Key_Escape,      Qt::Key_Return, Qt::Key_PageDown,
                                  Qt::Key_PageUp,      Qt::Key_Plus,   Qt::Key_F,
                                  Qt::Key_Tab,         Qt::Key_6,      Qt::Key_7,
                                  Qt::Key_8,           Qt::Key_9,      Qt::Key_0,
                                  Qt::Key_Z,           Qt::Key_R,      Qt::Key_O,
                                  Qt::Key_E,           Qt::Key_Delete, Qt::Key_K};
        tap(keys[dice_.below(keys.size())]);
    }

    void useAControl() {
        const int kind = dice_.below(5);
        if (auto* slider = kind == 0 ? some<QSlider>() : nullptr) {
            slider->setValue(
                std::array{0, slider->maximum(), dice_.below(slider->maximum())}[dice_.below(3)]);
        } else if (auto* box = kind == 1 ? some<QComboBox>() : nullptr;
                   box != nullptr && box->count() > 0) {
            box->setCurrentIndex(dice_.below(box->count()));
            emit box->activated(box->currentIndex());
        } else if (auto* field = kind == 2 ? some<QLineEdit>() : nullptr) {
            field->selectAll();
            QTest::keyClicks(field, std::array{"0", "-1", "1e9", "nan", "3/8", "7", "250", "10000",
                                               "0.5"}[dice_.below(9)]);
            QTest::keyClick(field, Qt::Key_Return);
        } else if (auto* tabs = kind == 3 ? some<QTabBar>() : nullptr) {
            tabs->setCurrentIndex(dice_.below(tabs->count()));
        } else if (auto* button = some<QAbstractButton>()) {
            button->click();
        }
    }

    // On whatever lies there: a court, the timeline, a chart, the math, a lesson's card.
    void useTheMouse() {
        const QPointer<QWidget> widget = window->childAt(somePlaceIn(window.get()));
        if (widget == nullptr || widget->inherits("QDockWidget") || widget->inherits("QMenuBar")) {
            return;
        }
        const QPoint place = somePlaceIn(widget);
        if (dice_.below(4) == 0) {
            QWheelEvent wheel(place, widget->mapToGlobal(place), {},
                              {0, 120 * (dice_.below(9) - 4)}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(widget, &wheel);
            return;
        }
        const QPoint to = somePlaceIn(widget);
        moveMouse(widget, place);
        QTest::mousePress(widget, Qt::LeftButton, {}, place);
        if (widget != nullptr) {
            moveMouse(widget, to, Qt::LeftButton);
            QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
        }
    }

    void doSomethingRare() {
        const QString path = scratch.filePath("monkey.toml");
        const std::vector<std::string> presets = presetIds();
        switch (dice_.below(12)) {
        case 0: window->documents().saveRun(path); break;
        case 1: window->documents().saveMoment(path); break;
        case 2: window->documents().open(QFile::exists(path) ? path : "lab"); break;
        case 3: window->documents().open(qs(presets[dice_.below(presets.size())])); break;
        case 4: tap(Qt::Key_R, Qt::ControlModifier); break;
        case 5: dice_.below(10) == 0 ? tap(Qt::Key_F5) : tap(Qt::Key_F3); break;
        case 6: tap(Qt::Key_F2); break;
        case 7: tap(Qt::Key_F4); break;
        default: window->modes().setMode(Mode::Lab);
        }
    }

    void act() {
        const int kind = dice_.below(100);
        if (kind < 30) {
            pressAKey();
        } else if (kind < 58) {
            useAControl();
        } else if (kind < 78) {
            useTheMouse();
        } else if (kind < 86) {
            tap(dice_.below(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
        } else if (kind < 96) {
            for (Session* running : sessions()) {
                play(*running, 5);
            }
        } else {
            doSomethingRare();
        }
    }

    std::array<Session*, 3> sessions() {
        return {&session(), &window->arcade().match(), &window->lessons().tutor().session()};
    }

    // Whatever pops up is dismissed; unsaved edits are discarded. Nothing it saved may fail to
    // open.
    void dismiss() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        } else if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            told =
                box->text().contains("cannot be opened") || box->text().contains("does not replay")
                    ? box->text()
                    : told;
            box->button(QMessageBox::Discard) != nullptr
                ? box->button(QMessageBox::Discard)->click()
                : box->reject();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        }
    }

private slots:
    void nothingBreaks() {
        QApplication::setQuitOnLastWindowClosed(false);
        QThreadPool::globalInstance()->setMaxThreadCount(1); // leave the monkey a core
        QTimer janitor;
        connect(&janitor, &QTimer::timeout, this, &MonkeyTest::dismiss);
        janitor.start(1);
        const int actions = std::max(qEnvironmentVariableIntValue("PONGLAB_MONKEY_ACTIONS"), 2000);
        for (int action = 0; action < actions; ++action) {
            if (!window->isVisible() || !window->isActiveWindow()) { // it may have chosen Quit
                window->show();
                window->activateWindow();
            }
            act();
            dismiss();
            QApplication::processEvents();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            for (const Session* running : sessions()) {
                const Checkpoint seen = checkpointOf(running->frame().next);
                QVERIFY2(
                    std::isfinite(std::accumulate(seen.balls.begin(), seen.balls.end(), 0.0) +
                                  std::accumulate(seen.paddles.begin(), seen.paddles.end(), 0.0)),
                    qPrintable(QString::number(action)));
            }
            QVERIFY2(told.isEmpty(), qPrintable(told));
        }
    }

    // PONGLAB_SOAK_HOURS sets how long. The history keeps its samples for plots to a fixed number.
    void hoursOfPlayLeaveMemoryBounded() {
        const double before = heapMegabytes();
        const int hours = std::max(qEnvironmentVariableIntValue("PONGLAB_SOAK_HOURS"), 2);
        session().playback().setRate(fastestPlayback);
        for (int frame = 0; scene().state.time < 3600.0 * hours; ++frame) {
            session().playback().elapse(longestFrame);
            if (frame % 100 == 0) {
                QApplication::processEvents();
            }
        }
        const double grown = heapMegabytes() - before;
        qInfo("%.1f MB", grown);
        QCOMPARE_LT(grown, 15.0);
        QCOMPARE(session().history().chronicle().samples().front().tick, 0);
    }
};

PONGLAB_TEST(MonkeyTest)
#include "monkey_test.moc"
