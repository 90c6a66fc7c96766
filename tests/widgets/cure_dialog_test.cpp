// From a fault at a ball, a brick or a floor to its cure, by two clicks in the real window.
#include "tests/support/ailments.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"

#include <QLabel>
#include <QListWidget>

using namespace ponglab;
using namespace ponglab::test;

class CureDialogTest : public WindowTest {
    Q_OBJECT

    // The first tick that shows one, or the last that was looked at.
    Tick seekFault(Tick last) {
        session().seek(0);
        while (session().frame().trace.faults.empty() && session().cursor() < last) {
            session().seek(session().cursor() + 1);
        }
        return session().cursor();
    }

    void cureAndUndo(const Scene& ill, const QString& cure, Tick ticks) {
        window->documents().adopt({.start = ill}, {});
        const Tick faulty = seekFault(ticks);
        QVERIFY(faulty < ticks);
        find<QPushButton>("cures")->click();
        auto* cures = find<QListWidget>("cure list");
        QTRY_VERIFY_WITH_TIMEOUT(!find<QLabel>("trials")->text().isEmpty(), 600'000);
        QVERIFY(cures->count() > 0);
        QCOMPARE(cures->item(0)->text(), cure);
        find<QPushButton>("try cure")->click();
        QCOMPARE(seekFault(ticks), ticks);
        session().undoStack().undo();
        QCOMPARE(seekFault(ticks), faulty);
    }

private slots:
    void ballsThatCling() { cureAndUndo(clingingBalls(), "Direction check", 30); }
    void aCornerOfABrick() { cureAndUndo(throughACorner(), "Test the whole ball", 30); }
    void aBounceThatGainsHeight() {
        cureAndUndo(droppedBall(1), "Move by the average velocity", 300);
    }
};

PONGLAB_TEST(CureDialogTest)
#include "cure_dialog_test.moc"
