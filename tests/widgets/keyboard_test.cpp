// The Lab and the lessons with no mouse.
#include "lessons/library.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/look/key_router.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSlider>

using namespace ponglab;
using namespace ponglab::test;

class KeyboardTest : public WindowTest {
    Q_OBJECT

    QStringList firedActions;

    Tutor& tutor() { return window->lessons().tutor(); }

    bool tabTo(const QWidget* control) {
        for (int taps = 0; taps < 200 && !control->hasFocus(); ++taps) {
            tap(Qt::Key_Tab);
        }
        return control->hasFocus();
    }

    QPlainTextEdit& focusedEditor() {
        auto* editor = new QPlainTextEdit(window->findChild<LabPage*>());
        keepTypingKeys(editor);
        editor->setLineWrapMode(QPlainTextEdit::NoWrap);
        editor->show();
        editor->setFocus();
        return *editor;
    }

    // The names of the actions that fire from now on.
    const QStringList& spyOnActions() {
        firedActions.clear();
        for (const QAction* action : window->findChildren<QAction*>()) {
            connect(action, &QAction::triggered, this,
                    [this, action] { firedActions << action->objectName(); });
        }
        return firedActions;
    }

    void openFirst(StepKind kind) {
        window->modes().setMode(Mode::Lessons);
        for (const Lesson& lesson : loadCourse()) {
            if (const auto step = std::ranges::find(lesson.steps, kind, &LessonStep::kind);
                step != lesson.steps.end()) {
                window->lessons().open(lesson);
                tutor().goTo(static_cast<int>(step - lesson.steps.begin()));
                QTest::qWait(10);
                return;
            }
        }
    }

private slots:
    void enterPressesWhatTabReaches() {
        openCase("box-overlap-tunnels");
        QVERIFY(tabTo(find<QPushButton>("rerun")));
        tap(Qt::Key_Return);
        QCOMPARE(scene().parameters.collision.method->id, "swept");

        QVERIFY(tabTo(find<QWidget>("more overlays")));
        tap(Qt::Key_Return);
        auto* overlay = find<QCheckBox>("velocity");
        const bool before = overlay->isChecked();
        QVERIFY(tabTo(overlay));
        tap(Qt::Key_Return);
        QCOMPARE(overlay->isChecked(), !before);

        QVERIFY(tabTo(find<QLabel>("fake-ball note")));
        tap(Qt::Key_Return);
        QVERIFY(session().onDetour());
        QVERIFY(tabTo(find<QWidget>("back to my scene")));
        tap(Qt::Key_Return);

        QVERIFY(tabTo(within<QComboBox>("chosen collision.method")));
        tap(Qt::Key_Return);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QVERIFY(!session().playing());
        QWindow* list = QApplication::activePopupWidget()->windowHandle();
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
        QCOMPARE(scene().parameters.collision.method->id, "point-in-rect");
    }

    void tabVisitsEachPanelOnceAndStaysInSight() {
        openPanel("parameters");
        session().seek(0);
        find<QAction>("add-ball")->trigger(); // the parameters' rows are made anew
        QTest::qWait(10);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
            QStringList visited;
            court().setFocus();
            int taps = 0;
            for (tap(key); !court().hasFocus(); tap(key)) {
                QVERIFY(++taps < 300);
                const QWidget* focus = QApplication::focusWidget();
                QVERIFY2(!focus->visibleRegion().isEmpty(), qPrintable(focus->accessibleName()));
                for (const QDockWidget* dock : window->findChildren<QDockWidget*>()) {
                    if (dock->isAncestorOf(focus) && !visited.endsWith(dock->objectName())) {
                        visited << dock->objectName();
                    }
                }
            }
            QVERIFY(visited.contains("parameters") && visited.contains("overlays"));
            QCOMPARE(visited.removeDuplicates(), 0);
        }
    }

    void aTypedNumberKeepsThePlace() {
        openPanel("parameters");
        session().seek(0);
        tap(Qt::Key_F6);
        QVERIFY(find<QDockWidget>("parameters")->isAncestorOf(QApplication::focusWidget()));
        QVERIFY(tabTo(within<QLineEdit>("tick_rate")));
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_0, Qt::Key_Return}) {
            tap(key);
        }
        QCOMPARE(scene().parameters.tickRate, 30);
        QVERIFY(within<QSlider>("tick_rate")->hasFocus());
    }

    void aHalfTypedNumberKeepsItsKeys() {
        session().seek(0);
        within<QLineEdit>("tick_rate")->setFocus();
        for (const Qt::Key key : {Qt::Key_5, Qt::Key_P, Qt::Key_S}) {
            tap(key);
        }
        QVERIFY(within<QLineEdit>("tick_rate")->text().contains("5ps"));
        QVERIFY(!session().playing() && session().history().scenario().inputs.empty());
    }

    void anEditorKeepsEveryTypingKey() {
        session().seek(5);
        find<QAction>("add-ball")->trigger(); // so that the window has something to undo
        QPlainTextEdit& editor = focusedEditor();
        const QStringList& fired = spyOnActions();

        for (const char letter : std::string_view("wasd pnm.1[f")) {
            QTest::keyClick(window->windowHandle(), letter);
        }
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Tab, Qt::Key_X, Qt::Key_Up, Qt::Key_Home, Qt::Key_Right,
              Qt::Key_H, Qt::Key_Down, Qt::Key_End, Qt::Key_Left, Qt::Key_B}) {
            tap(key);
        }
        QCOMPARE(editor.toPlainText(), "whasd pnm.1[f\n\tbx");
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_C, Qt::Key_End, Qt::Key_V}) {
            tap(key, Qt::ControlModifier);
        }
        QCOMPARE(editor.toPlainText().count("whasd"), 2);
        tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.toPlainText().count("whasd"), 1);
        for (const Qt::Key key : {Qt::Key_Y, Qt::Key_F, Qt::Key_Left, Qt::Key_Up}) {
            tap(key, Qt::ControlModifier);
        }
        tap(Qt::Key_PageDown);

        QCOMPARE(fired, QStringList());
        QVERIFY(editor.hasFocus() && session().history().scenario().inputs.empty());
    }

    void anEditorLeavesCommandsToTheWindow() {
        focusedEditor();
        for (const char* id : {"save", "open"}) {
            find<QAction>(id)->disconnect(SIGNAL(triggered(bool))); // no dialog
        }
        const QStringList& fired = spyOnActions();
        tap(Qt::Key_S, Qt::ControlModifier);
        tap(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(fired, (QStringList{"save", "open"}));
        tap(Qt::Key_F3);
        QCOMPARE(window->modes().mode(), Mode::Lessons);
    }

    void aReadOnlyEditorLeavesTheGameItsKeys() {
        session().seek(0);
        focusedEditor().setReadOnly(true);
        tap(Qt::Key_Space);
        QVERIFY(session().playing());
    }

    void aKeyHeldIntoAnEditorIsStillReleased() {
        session().seek(0);
        press(Qt::Key_W);
        QCOMPARE(session().history().scenario().inputs.back().input.move, -1);
        focusedEditor();
        release(Qt::Key_W);
        const auto& inputs = session().history().scenario().inputs;
        QVERIFY(inputs.empty() || inputs.back().input.move == 0);
    }

    void enterOpensALessonStraightAfterF3() {
        tap(Qt::Key_F3);
        tap(Qt::Key_Return);
        QVERIFY(window->lessons().court() != nullptr);
        QVERIFY(tutor().index() == 0 && !tutor().running()); // the one key did no more
    }

    void aLetterChoosesAndEnterChecksThenGoesOn() {
        openFirst(StepKind::Choice);
        const int step = tutor().index();
        const int right = static_cast<int>(std::get<double>(tutor().task()->answer));
        tap(static_cast<Qt::Key>(Qt::Key_A + right));
        QTRY_VERIFY(tutor().guess().has_value());
        tap(Qt::Key_Return);
        QCOMPARE(tutor().feedback().tone, Feedback::Tone::Right);
        tap(Qt::Key_Return);
        QCOMPARE(tutor().index(), step + 1);
    }

    void theArrowsChooseTheAnswerThatIsMarked() {
        openFirst(StepKind::Choice);
        QVERIFY(tabTo(find<QPushButton>("choice 0")));
        tap(Qt::Key_Return);
        QVERIFY(tabTo(find<QPushButton>("choice 0")));
        tap(Qt::Key_Down);
        QVERIFY(find<QPushButton>("choice 1")->isChecked());
        QVERIFY(tutor().guess() == Value{1.0});
    }

    void pageDownMarksAnAnswerBeforeItReveals() {
        openFirst(StepKind::Number);
        QTest::keyClicks(find<QLineEdit>("answer 0"), "-98765");
        tap(Qt::Key_PageDown);
        QCOMPARE(tutor().feedback().tone, Feedback::Tone::Wrong);
        tap(Qt::Key_PageDown);
        QCOMPARE(tutor().feedback().tone, Feedback::Tone::Shown);

        openFirst(StepKind::Challenge);
        tutor().session().edit(solutionOf(tutor().step(), *tutor().task()), {});
        tap(Qt::Key_PageDown);
        tutor().skipToEnd();
        QCOMPARE(tutor().feedback().tone, Feedback::Tone::Right);
    }
};

PONGLAB_TEST(KeyboardTest)
#include "keyboard_test.moc"
