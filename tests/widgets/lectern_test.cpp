// What an instructor does in front of a class.
#include "app/window/presenter.h"
#include "core/files/presets.h"
#include "core/parameters/input_error.h"
#include "lessons/library.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"
#include "widgets/experiments/compare_experiment.h"
#include "widgets/experiments/experiments_page.h"
#include "widgets/lectern/glass.h"
#include "widgets/lectern/playlist_dialog.h"
#include "widgets/lectern/speaker_notes.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/lessons/progress.h"
#include "widgets/overlays/catalog.h"
#include "widgets/play/screens.h"

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>

using namespace ponglab;
using namespace ponglab::test;

class LecternTest : public WindowTest {
    Q_OBJECT

    Presenter& presenter() { return window->presenter(); }
    Experiment& experiment() { return window->findChild<ExperimentsPage*>()->current(); }
    bool finishes() {
        return QTest::qWaitFor([&] { return !experiment().busy(); }, 120'000);
    }
    void choose(const QString& label) {
        const Menu menu = menuOf(window->arcade()).value();
        std::ranges::find(menu.items, label, &MenuItem::label)->choose();
    }
    QString problemWith(const QByteArray& text) {
        QFile file(scratch.filePath("bad.toml"));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) < 0 || !file.flush()) {
            return {};
        }
        try {
            loadPlaylist(file.fileName(), overlayIds());
        } catch (const InputError& error) {
            return error.what();
        }
        return {};
    }

private slots:
    // The ball is at x = 32 + 50 n, and steps over the paddle's 244 to 276 in tick 4.
    void theLectureOpensOnAQuestion() {
        tap(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(presenter().presenting() && window->view().withholds());
        tap(Qt::Key_PageDown);
        play(1000);
        QCOMPARE(session().cursor(), 4);
        QVERIFY(!find<QLabel>("verdict")->text().contains("tunneled"));
        tap(Qt::Key_Right);
        QVERIFY(find<QLabel>("verdict")->text().contains("tunneled"));
        tap(Qt::Key_PageUp);
        QCOMPARE(session().cursor(), 0);
        tap(Qt::Key_F5);
    }

    void aClickerGivesAWholeLectureAndLeavesProgressAlone_data() {
        QTest::addColumn<QString>("lesson");
        QTest::newRow("lecture") << "tunneling";
        QTest::newRow("ai-lecture") << "chasing";
        QTest::newRow("physics-lecture") << "two-circles";
    }
    void aClickerGivesAWholeLectureAndLeavesProgressAlone() {
        QFETCH(const QString, lesson);
        presenter().dialog().load(QTest::currentDataTag());
        tap(Qt::Key_F7);
        tap(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!find<QWidget>("code")->isVisible());
        const Playlist& slides = presenter().dialog().playlist();
        const auto place = [&] { return find<QLabel>("slide number")->text(); };
        std::set<int> seen;
        std::set<int> entered;
        for (int click = 0; click < 100 && place() != "The end"; ++click) {
            seen.insert(presenter().index());
            QCOMPARE(place(), QString("Slide %1 of %2").arg(seen.size()).arg(slides.size()));
            const Slide& slide = slides.at(presenter().index());
            QCOMPARE(find<QPlainTextEdit>("notes on show")->toPlainText(), qs(slide.notes));
            QCOMPARE(find<QWidget>("text slide")->isVisible(), slide.text.has_value());
            if (!slide.lesson.isEmpty()) {
                QCOMPARE(window->modes().mode(), Mode::Lessons);
                QVERIFY(!find<QPushButton>("next")->isVisible());
                if (window->lessons().tutor().done() &&
                    entered.insert(presenter().index()).second) {
                    tap(Qt::Key_Return);
                }
                QCOMPARE(window->lessons().tutor().step().id, slide.step);
            } else if (!slide.experiment.empty()) {
                QCOMPARE(window->modes().mode(), Mode::Experiments);
                QVERIFY(finishes() && !experiment().encode("csv").isEmpty());
            }
            tap(Qt::Key_PageDown);
        }
        QVERIFY(!entered.empty());
        QVERIFY(seen.size() == slides.size() && place() == "The end");
        QVERIFY(find<QWidget>("text slide")->isVisible());
        QVERIFY(std::ranges::none_of(progressOf(loadLesson(lessonFolder(lesson))),
                                     &StepProgress::done));
        tap(Qt::Key_F5);
        QVERIFY(!presenter().presenting() && !window->view().asksFirst());
    }

    void oneFileHoldsAMomentAStepAndAnExperiment() {
        openCase("box-overlap-tunnels");
        window->view().isolateStep(1);
        presenter().addWhatIsOnShow();
        QTRY_VERIFY(find<QLineEdit>("caption")->hasFocus());
        QTest::keyClicks(find<QLineEdit>("caption"), R"(Why? "<b>" \ ''')");
        window->modes().setMode(Mode::Lessons);
        window->lessons().open(loadLesson(lessonFolder("walls")), 2);
        presenter().addWhatIsOnShow();
        window->modes().setMode(Mode::Experiments);
        window->findChild<ExperimentsPage*>()->choose("compare");
        experiment().applySettings({{"key", "collision.direction_check"}});
        presenter().addWhatIsOnShow();
        const QString path = scratch.filePath("talk.toml");
        QVERIFY(presenter().dialog().save(path));

        openWindow();
        window->documents().open(path);
        presenter().start();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
        QCOMPARE(find<QLabel>("slide caption")->text(), R"(Why? "<b>" \ ''')");
        QCOMPARE(session().frame().trace.faults.at(0).kind, FaultKind::Tunneled);
        QCOMPARE(window->view().isolatedStep(), 1);
        tap(Qt::Key_PageDown);
        QCOMPARE(window->lessons().tutor().index(), 2);
        for (int click = 0; click < 9 && presenter().index() < 2; ++click) {
            tap(Qt::Key_PageDown);
        }
        QVERIFY(finishes());
        const CompareChart& chart = window->findChild<CompareExperiment*>()->chart();
        QCOMPARE(chart.nameOfRun(0) + ", " + chart.nameOfRun(1),
                 "Direction check off, Direction check on");
        find<QAction>("projector")->trigger();
    }

    void aComparisonOnASlideKeepsItsOutcomeUntilItIsPlayed() {
        presenter().dialog().load("lecture");
        find<QListWidget>("slides")->setCurrentRow(8);
        presenter().start();
        QVERIFY(finishes());
        const CompareChart& chart = window->findChild<CompareExperiment*>()->chart();
        QVERIFY(chart.cursor == 0 && chart.withholds());
        find<QAction>("projector")->trigger();
    }

    void textSlidesAndNotesAreSavedAsTyped() {
        const QString typed = "<b>Größe</b> \"\"\" \\ '''\n  second line\n";
        presenter().dialog().show();
        find<QPushButton>("add text slide")->click();
        find<QPlainTextEdit>("slide text")->insertPlainText(typed);
        find<QPlainTextEdit>("slide notes")->insertPlainText("\n" + typed.repeated(20));
        const QString path = scratch.filePath("words.toml");
        QVERIFY(presenter().dialog().save(path));
        const Playlist slides = loadPlaylist(path, overlayIds());
        QCOMPARE(qs(slides.at(0).text.value_or("")), typed);
        QCOMPARE(qs(slides.at(0).notes), "\n" + typed.repeated(20));
        QVERIFY(handoutOf(slides).startsWith("%PDF"));
    }

    void aMistakeInAPlaylistIsNamed() {
        const QByteArray start = "format = 2\n[[slide]]\n";
        QCOMPARE(problemWith(start + "scene = 'lab'"), "");
        QVERIFY(problemWith(start + "lesson = 'walls'\nstep = 'x'").contains("bad.toml:4: step"));
        QVERIFY(problemWith(start + "scene = 'lab'\ntik = 1").contains("did you mean \"tick\""));
        QVERIFY(problemWith(start + "scene = '../lab.toml'").contains("its own folder"));
        QVERIFY(problemWith(start + "scene = 'lab'\nplay_from = 3").contains("after the tick"));
    }

    void typeKeepsItsShareOfTheScreenAndHasKeys() {
        QCOMPARE(projectorScale({1920, 1080}), 1.5 * projectorScale({1280, 720}));
        for (const Mode mode : {Mode::Lab, Mode::Play, Mode::Lessons, Mode::Experiments}) {
            window->modes().setMode(mode);
            tap(Qt::Key_Equal, Qt::ControlModifier);
            QVERIFY(magnification() > 1);
            tap(Qt::Key_0, Qt::ControlModifier);
            QCOMPARE(magnification(), 1.0);
        }
    }

    void slowMotionAndThePenHaveKeys() {
        tap(Qt::Key_Less);
        tap(Qt::Key_Less);
        QCOMPARE(session().playback().rate(), 0.25);
        session().playback().setPlaying(false);
        auto* glass = window->findChild<Glass*>();
        const auto middle = [&] {
            return window->grab().toImage().pixelColor(glass->pos() + QPoint(500, 200));
        };
        tap(Qt::Key_P, Qt::ControlModifier);
        drag(glass, {400, 200}, {600, 200});
        QCOMPARE(middle(), colors::fake);
        tap(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(middle() != colors::fake);
    }

    void playsMenusReachEveryModeAndTheSettings() {
        for (const auto& [label, mode] :
             {std::pair{"Lessons", Mode::Lessons}, {"Experiments", Mode::Experiments}}) {
            window->modes().setMode(Mode::Play);
            choose(label);
            QCOMPARE(window->modes().mode(), mode);
        }
        window->modes().setMode(Mode::Play);
        choose("Two players");
        window->arcade().pause();
        choose("Settings");
        choose("Back");
        QCOMPARE(window->arcade().screen(), Screen::Paused);
    }

    void theLabHasPlaysKeysEvenOverAShortcut() {
        Preferences changed = window->arcade().preferences();
        bindKey(changed.keys, 0, 0, Qt::Key_R);
        window->arcade().prefer(changed);
        QVERIFY(find<QLabel>("verdict")->text().contains("R / S"));
        press(Qt::Key_R);
        play(2); // a playing game takes a key from the next tick on
        QCOMPARE(scene().state.paddles[0].input.move, -1);
        release(Qt::Key_R);
        QVERIFY(!window->view().overlays().contains("reach"));
        tap(Qt::Key_R, Qt::ShiftModifier);
        QVERIFY(window->view().overlays().contains("reach"));
    }

    void aLongRecordingCanBeCanceledAndTheSceneStays() {
        Scenario endless = loadPreset("multiball");
        endless.view.tick = maxTicks;
        QTimer canceler;
        connect(&canceler, &QTimer::timeout, this, [] {
            if (auto* progress =
                    qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                progress->cancel();
            }
        });
        canceler.start(10);
        bool adopted = false;
        window->documents().adopt(endless, {}, [&] { adopted = true; });
        QVERIFY(!adopted);
        QCOMPARE(window->documents().source(), "lab");
    }
};

PONGLAB_TEST(LecternTest)
#include "lectern_test.moc"
