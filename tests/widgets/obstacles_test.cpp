// Obstacles, balls that meet and gravity in the Lab, by real key and mouse events.
#include "tests/support/largest_scene.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"
#include "tests/support/window.h"
#include "widgets/panels/event_list.h"
#include "widgets/panels/parameter_row.h"
#include "widgets/panels/plots.h"
#include "widgets/play/games.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

using namespace ponglab;
using namespace ponglab::test;

class ObstaclesTest : public WindowTest {
    Q_OBJECT

    const Obstacles& obstacles() { return scene().parameters.obstacles; }
    QPoint onScreen(Vec2 place) { return court().camera().toScreen(place).toPoint(); }
    void clickAt(Vec2 place) { QTest::mouseClick(&court(), Qt::LeftButton, {}, onScreen(place)); }
    void undo() { tap(Qt::Key_Z, Qt::ControlModifier); }
    void openPaused(const QString& preset) {
        window->documents().open(preset);
        session().seek(0);
    }

private slots:
    void aPlainPongShowsNothingOfThem() {
        for (const char* name :
             {"impulse", "broad-phase", "separating-axes", "question 0", "question 1"}) {
            QVERIFY2(!find<QWidget>(name)->isVisible(), name);
        }
        QVERIFY(find<QWidget>("choose obstacle") == nullptr);
        QVERIFY(!find<QAction>("remove-obstacle")->isVisible());
        QVERIFY((plotsOf(scene()) == std::vector{TimelinePlot::Speed, TimelinePlot::AiError}));
    }

    // A new one is 60 × 20, at (400, 150).
    void oneIsAddedDraggedSizedTurnedAndRemovedAndEachIsUndone() {
        tap(Qt::Key_O);
        QVERIFY(!session().playing() && obstacles().count() == 1);
        std::vector<Obstacle> stages{obstacles()[0]};
        drag(&court(), onScreen({410, 150}), onScreen({310, 350}));
        const Vec2 center = obstacles()[0].position;
        QVERIFY(isNear(center, Vec2{300, 350}, 2));
        stages.push_back(obstacles()[0]);

        drag(&court(), onScreen(center + Vec2{34, 14}), onScreen(center + Vec2{84, 29}));
        QVERIFY(isNear(obstacles()[0].size, Vec2{160, 50}, 4) && obstacles()[0].position == center);
        stages.push_back(obstacles()[0]);

        // The knob goes from straight above the center to 30° clockwise of that.
        drag(&court(), onScreen(center) + QPoint(0, onScreen({0, -25}).y() - onScreen({}).y() - 28),
             onScreen(center + Vec2{100, -173}));
        QVERIFY(isNear(obstacles()[0].angle, 30.0, 1.5));
        stages.push_back(obstacles()[0]);

        tap(Qt::Key_Delete);
        QVERIFY(obstacles().empty());
        for (; !stages.empty(); stages.pop_back()) {
            undo();
            QVERIFY(obstacles().count() == 1 && obstacles()[0] == stages.back());
        }
        undo();
        QVERIFY(isPlainPong(scene().parameters) && !session().undoStack().canUndo());
    }

    // Obstacle 2 is 90 × 14 at (240, 390), turned by 30°. Obstacle 0 is a circle of radius 36.
    void aTurnedBoxIsSizedAlongItsOwnSidesAndACircleByItsRim() {
        openPaused("bumpers");
        const auto at = [](double x, double y) {
            const double cosine = std::sqrt(3.0) / 2;
            return Vec2{240 + x * cosine - y / 2, 390 + x / 2 + y * cosine};
        };
        clickAt(at(20, 0));
        drag(&court(), onScreen(at(49, 11)), onScreen(at(99, 11)));
        QVERIFY(isNear(obstacles()[2].size, Vec2{190, 14}, 4));
        clickAt({400, 130});
        drag(&court(), onScreen({440, 130}), onScreen({460, 130}));
        QVERIFY(isNear(obstacles()[0].radius, 56.0, 2));
        clickAt({150, 100});
        tap(Qt::Key_Delete);
        QCOMPARE(obstacles().count(), 4);
    }

    void theKeysAloneDoItAll() {
        openPaused("bumpers");
        tap(Qt::Key_Q);
        QCOMPARE(window->view().selectedObstacle(), 3);
        tap(Qt::Key_Right, Qt::ShiftModifier);
        tap(Qt::Key_Up, Qt::ShiftModifier);
        tap(Qt::Key_Down, Qt::ShiftModifier | Qt::ControlModifier);
        tap(Qt::Key_PageDown, Qt::ShiftModifier);
        QVERIFY(
            (obstacles()[3] == Obstacle{.position = {565, 205}, .size = {90, 19}, .angle = 35}));
        QVERIFY(std::ranges::none_of(scene().parameters.paddles, isHuman));
        tap(Qt::Key_E);
        tap(Qt::Key_Delete);
        tap(Qt::Key_Delete);
        QVERIFY((obstacles().count() == 3 && obstacles()[0].position == Vec2{400, 470}));

        tap(Qt::Key_E);
        tap(Qt::Key_Space); // now nothing shows what is selected
        tap(Qt::Key_Delete);
        QCOMPARE(obstacles().count(), 3);
    }

    void aNewOneHidesNoOtherAndIsListedInWords() {
        openPaused("breakout");
        const int bricks = obstacles().count();
        find<QAction>("add-round-obstacle")->trigger();
        tap(Qt::Key_O);
        QCOMPARE(obstacles()[bricks].shape, ObstacleShape::Circle);
        for (const int added : {bricks, bricks + 1}) {
            for (int other = 0; other < added; ++other) {
                QVERIFY(!overlap(obstacles().outline(added).bounds(),
                                 obstacles().outline(other).bounds()));
            }
        }
        const QString row = window->findChild<EventList*>()->model()->index(0, 0).data().toString();
        QVERIFY2(row.contains(QString("An obstacle is added; Obstacle %1: position").arg(bricks)),
                 qPrintable(row));
    }

    void theParametersShowOneOfManyAtATime() {
        window->documents().adopt({.start = largestScene()}, {});
        session().seek(0);
        openPanel("parameters");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(find<QWidget>("parameters")->findChildren<ParameterRow*>().size() < 80);

        clickAt(obstacles()[262].position);
        QCOMPARE(find<QComboBox>("choose obstacle")->currentText(), "Obstacle 262");
        QTRY_VERIFY(!find<QWidget>("obstacle.262.hits")->visibleRegion().isEmpty());
        typeInto("obstacle.262.hits", "3");
        QVERIFY(obstacles()[262].hits == 3 && obstacles()[0].hits == 0);

        emit find<QComboBox>("choose ball")->activated(63);
        typeInto("ball.63.mass", "4");
        QVERIFY(scene().parameters.balls[63].mass == 4 && scene().parameters.balls[0].mass == 1);
        find<QToolButton>("remove ball")->click();
        QCOMPARE(find<QComboBox>("choose ball")->currentText(), "Ball 62");
        QCOMPARE(within<QLineEdit>("ball.62.mass")->text(), "1");

        tap(Qt::Key_O);
        QCOMPARE(obstacles().count(), maxObstacles);
        QVERIFY(std::ranges::any_of(window->findChildren<QLabel*>(), [](QLabel* label) {
            return label->isVisible() && label->text().contains("0 to 500 obstacles");
        }));
    }

    // They meet with their centers 3 : 4 : 5 apart, so n = (−0.8, −0.6). Of v = (500, 0), 400 lies
    // along that. The impulse is 2 × 400 / (1/1 + 1/3).
    void aMeetingShowsItsLineItsPartsAndItsImpulse() {
        openPaused("newtons-cradle");
        session().edit({{"ball.0.position", Vec2{100, 100}},
                        {"ball.0.velocity", Vec2{500, 0}},
                        {"ball.1.position", Vec2{142, 128.8}},
                        {"ball.1.mass", 3.0}},
                       {});
        window->view().setOverlays({"impulse"});
        emit session().eventReached();
        for (const char* label :
             {"line of centers", "(320, 240)", "(180, −240)", "impulse j = 600"}) {
            QVERIFY2(labels().contains(label), qPrintable(labels()));
        }
    }

    // One ball of mass 1 at 240 px/s, far from any wall for the first second.
    void momentumAndEnergyArePlottedWhereTheyTell() {
        window->documents().open("newtons-cradle");
        QVERIFY((plotsOf(scene()) == std::vector{TimelinePlot::Speed, TimelinePlot::MomentumX,
                                                 TimelinePlot::MomentumY, TimelinePlot::Energy}));
        play(60);
        const std::deque<TotalsSample>& totals = session().history().chronicle().totals();
        QVERIFY(totals.size() >= 60 && scene().state.balls[4].velocity.x > 0);
        for (const TotalsSample& sample : totals) {
            QVERIFY(sample.momentumX == 240 && sample.momentumY == 0 && sample.energy == 28'800);
        }
        window->documents().open("bouncing-ball");
        QVERIFY((plotsOf(scene()) == std::vector{TimelinePlot::Speed, TimelinePlot::Energy}));
    }

    // Five balls make ten pairs. Only neighbors in the row share a small cell.
    void theBroadPhaseCountsItsPairs() {
        openPaused("newtons-cradle");
        tap(Qt::Key_K);
        typeInto("chosen collision.cell_size", "10");
        QVERIFY2(labels().contains("3 of 10 pairs tested"), qPrintable(labels()));
        typeInto("chosen collision.cell_size", "800");
        QVERIFY2(labels().contains("10 of 10 pairs tested"), qPrintable(labels()));
    }

    void playOffersOnlyWhatHasAPaddle() {
        const std::vector<std::string> ids = variantIds();
        QCOMPARE(std::ranges::count(ids, "bumpers"), 1);
        for (const char* id : {"billiards", "bouncing-ball", "newtons-cradle"}) {
            QCOMPARE(std::ranges::count(ids, id), 0);
        }
    }
};

PONGLAB_TEST(ObstaclesTest)
#include "obstacles_test.moc"
