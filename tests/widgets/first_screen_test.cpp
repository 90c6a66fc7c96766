// What the Lab shows at first sight, and what comes forward later.
#include "core/files/presets.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"
#include "widgets/panels/event_list.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QToolButton>

using namespace ponglab;
using namespace ponglab::test;

class FirstScreenTest : public WindowTest {
    Q_OBJECT

    QStringList openPanels() {
        QStringList names;
        for (const QDockWidget* panel : window->findChildren<QDockWidget*>()) {
            if (panel->isVisible()) {
                names << panel->objectName();
            }
        }
        names.sort();
        return names;
    }
    void pauseOnAHit() {
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Home, Qt::Key_N}) {
            tap(key);
        }
        QVERIFY(session().frame().trace.contacts.at(0).collider.isPaddle());
    }

private slots:
    void theCourtHasNearlyHalfOfASmallScreenAndNoMovingLabel() {
        window->resize(1366, 768);
        QCoreApplication::processEvents();
        const QRectF shown = court().camera().toScreen(scene().parameters.court.box());
        QVERIFY(shown.width() * shown.height() >= 0.45 * 1366 * 768);
        QCOMPARE(openPanels(), QStringList{"overlays"});
        for (int look = 0; look < 40; ++look) {
            play(15);
            QCOMPARE(labels().remove("miss: wrong belief|"), ""); // that one stands still
        }
    }

    void theMathComesForwardAtAnEventAndLeavesWithThePause() {
        pauseOnAHit();
        QCOMPARE(openPanels(), (QStringList{"math", "overlays"}));
        tap(Qt::Key_Space);
        QCOMPARE(openPanels(), QStringList{"overlays"});
        openPanel("parameters");
        pauseOnAHit();
        tap(Qt::Key_Space);
        QCOMPARE(openPanels(), (QStringList{"overlays", "parameters"}));
    }

    void theTimelineCoversNoPanelOnASmallScreen() {
        find<QDockWidget>("close-up")->show();
        openPanel("timeline");
        const QRect timeline = find<QWidget>("timeline")->geometry();
        QVERIFY(!timeline.intersects(find<QWidget>("overlays")->geometry()));
        QVERIFY(!timeline.intersects(find<QWidget>("close-up")->geometry()));
    }

    void eachOverlayAloneIsLabeledOnAHit() {
        pauseOnAHit();
        for (const auto& [id, label] : {std::pair{"normals", "n = "},
                                        {"center-line", "α = "},
                                        {"future-ball", "arrives at"},
                                        {"fake-ball", "fake ball ×"},
                                        {"deadzone", "deadzone ±"}}) {
            window->view().setOverlays({id});
            QVERIFY2(labels().contains(label), qPrintable(id + labels()));
            QVERIFY(court().lastPainted().dimOverlays.empty());
        }
    }

    void inACrowdTheLastChosenIsSpared() {
        pauseOnAHit();
        QVERIFY(!labels().contains("fake ball"));
        tap(Qt::Key_4);
        tap(Qt::Key_4);
        QVERIFY(labels().contains("fake ball") && !labels().contains("deadzone"));
    }

    void pointingLightsAnOverlayAndOneClickShowsItAlone() {
        auto* toggle = find<QCheckBox>("deadzone");
        const QPoint place = toggle->mapTo(window.get(), QPoint(8, toggle->height() / 2));
        QTest::mouseMove(window->windowHandle(), place + QPoint(1, 0));
        QTest::mouseMove(window->windowHandle(), place);
        QVERIFY2(labels().contains("deadzone ±") && !labels().contains("fake"),
                 qPrintable(labels()));
        QTest::mouseClick(find<QToolButton>("only deadzone"), Qt::LeftButton);
        QCOMPARE(window->view().overlays(), OverlaySet{"deadzone"});
        QTest::mouseClick(window->windowHandle(), Qt::LeftButton, Qt::ShiftModifier, place);
        QCOMPARE(window->view().overlays().size(), 5U);
    }

    void anEditIsListedInWords() {
        openPanel("events");
        session().seek(3);
        typeInto("chosen paddle.1.deadzone", "25");
        const QAbstractItemModel* rows = window->findChild<EventList*>()->model();
        QCOMPARE(rows->index(0, 0).data().toString().simplified(), "3 Right paddle: deadzone");
    }

    void askFirstListsNoEventOfThisTick() {
        openPanel("events");
        window->view().setAsksFirst(true);
        openCase("box-overlap-tunnels");
        QCOMPARE(session().frame().trace.faults.size(), 1U);
        const QAbstractItemModel* rows = window->findChild<EventList*>()->model();
        QCOMPARE(rows->rowCount(), 0);
        QVERIFY(court().picture().concealed);
        tap(Qt::Key_V);
        QVERIFY(rows->rowCount() > 0 && !court().picture().concealed);
    }
};

PONGLAB_TEST(FirstScreenTest)
#include "first_screen_test.moc"
