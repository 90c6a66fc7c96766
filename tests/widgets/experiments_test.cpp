// The experiments in the real window, on real threads.
#include "core/parameters/input_error.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"
#include "widgets/experiments/arena_experiment.h"
#include "widgets/experiments/compare_experiment.h"
#include "widgets/experiments/experiments_page.h"
#include "widgets/experiments/map_chart.h"
#include "widgets/experiments/map_experiment.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTabBar>

using namespace ponglab;
using namespace ponglab::test;

class ExperimentsTest : public WindowTest {
    Q_OBJECT

    template <typename Kind>
    Kind& open(int tab) {
        window->modes().setMode(Mode::Experiments);
        clickTab(find<QTabBar>("experiments"), tab);
        return *window->findChild<Kind*>();
    }
    static void click(const Experiment& experiment, const char* name) {
        QTest::mouseClick(experiment.findChild<QPushButton*>(name), Qt::LeftButton);
    }
    static bool finishes(const Experiment& experiment) {
        return QTest::qWaitFor([&] { return !experiment.busy(); }, 600'000);
    }

private slots:
    void theMapOffersWhatTheSceneHas() {
        window->documents().open("bumpers");
        auto& experiment = open<MapExperiment>(0);
        QCOMPARE(experiment.settings().at("target"), "slanted");
        QCOMPARE(experiment.settings().at("y"), "aim");
        experiment.applySettings({{"target", "bumper"}});
        QVERIFY(finishes(experiment));
        QCOMPARE(experiment.map().plan.shot.target, ShotTarget::Bumper);
        QCOMPARE(experiment.map().plan.shot.thickness, 72.0);

        window->documents().open("lab");
        QTRY_VERIFY(!open<MapExperiment>(0).settings().contains("target"));
        QCOMPARE(experiment.settings().at("y"), "phase");
    }

    void aSliderRedrawsTheMapAndAClickOpensTheShot() {
        window->documents().open("three-zones");
        auto& experiment = open<MapExperiment>(0);
        for (const char* thickness : {"3", "30", "20"}) { // each replaces the one before in mid-run
            typeInto("thickness", thickness);
        }
        QVERIFY(finishes(experiment));
        // The mean of 1 − 1200 / v, where that is positive, over speeds from 100 to 4000.
        const double theory = (2800 - 1200 * std::log(4000.0 / 1200)) / 3900;
        QVERIFY(std::abs(experiment.map().shareOf(Verdict::Tunneled) - theory) < 0.003);
        QCOMPARE(experiment.encode("csv").count('\n'), 1 + 256 * 256);

        const QRectF area = mapArea(experiment.chartView().size());
        QTest::mouseClick(&experiment.chartView(), Qt::LeftButton, {},
                          area.bottomRight().toPoint() - QPoint(20, 20));
        QCOMPARE(window->modes().mode(), Mode::Lab);
        QVERIFY(!session().playing());
        QVERIFY(find<QLabel>("verdict")->text().contains("tunneled"));

        tap(Qt::Key_F4);
        QTest::qWait(10);
        QVERIFY(!experiment.busy()); // the example does not become the subject
        QCOMPARE(experiment.map().plan.shot.thickness, 20.0);
    }

    void tuneAppliesItsValueAndCanBeUndone() {
        auto& arena = open<ArenaExperiment>(2);
        arena.prefer("paddle.1.fake_speed");
        arena.adopt({session().history().scenario(), scene()});
        typeOver(find<QDoubleSpinBox>("rallies"), "200");
        QTest::mouseClick(find<QPushButton>("tune"), Qt::LeftButton);
        QVERIFY(finishes(arena));
        QCOMPARE(scene().parameters.paddles[1].ai.fakeFactor, arena.chart().tuned.value().value);
        session().undoStack().undo();
        QCOMPARE(scene().parameters.paddles[1].ai.fakeFactor, 0.98);
    }

    void cancelStopsALongRun() {
        auto& arena = open<ArenaExperiment>(2);
        typeOver(find<QDoubleSpinBox>("rallies"), QString::number(maxRallies) + "\r");
        auto* cancel = arena.findChild<QPushButton*>("cancel");
        QTRY_VERIFY(cancel->isEnabled());
        QTest::mouseClick(cancel, Qt::LeftButton);
        QVERIFY(finishes(arena));
        QVERIFY(arena.findChild<QLabel*>("status")->text().startsWith("Canceled"));
    }

    void aCanceledRunLeavesNothingToExport_data() {
        QTest::addColumn<int>("tab");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("map") << 0 << "x to" << "3000" << "2000";
        QTest::newRow("compare") << 1 << "ticks" << "30" << "40";
        QTest::newRow("arena") << 2 << "rallies" << "20" << "21";
        QTest::newRow("round robin") << 3 << "matches" << "2" << "3";
    }
    void aCanceledRunLeavesNothingToExport() {
        QFETCH(const int, tab);
        QFETCH(const QString, field);
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        open<Experiment>(tab);
        Experiment& experiment = window->findChild<ExperimentsPage*>()->current();
        const auto enter = [&](const QString& number) {
            auto* box = experiment.findChild<QDoubleSpinBox*>(field);
            box->selectAll();
            QTest::keyClicks(box, number + "\r");
        };
        enter(first);
        QVERIFY(finishes(experiment));
        const QByteArray earlier = experiment.encode("csv");
        const QImage chart = experiment.chartView().grab().toImage();

        enter(second);
        experiment.cancel(); // with no event between, so that the run cannot have ended
        QVERIFY(finishes(experiment));
        QVERIFY(experiment.chartView().grab().toImage() != chart);
        QVERIFY_THROWS_EXCEPTION(InputError, experiment.encode("csv"));
        QGuiApplication::clipboard()->setText("mine");
        const QString path = scratch.filePath(QString("result-%1.csv").arg(tab));
        DialogReplies replies;
        replies.press("OK");
        replies.press("OK");
        replies.chooseFile(path);
        click(experiment, "export");
        QVERIFY(replies.told.contains("nothing to export"));
        experiment.copyFigure();
        QCOMPARE(QGuiApplication::clipboard()->text(), "mine");

        click(experiment, "run again");
        QVERIFY(finishes(experiment));
        click(experiment, "export");
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly) && file.size() > 0 && file.readAll() != earlier);
    }

    void anArenaWithNoAiSaysSo() {
        window->documents().open("two-player");
        auto& arena = open<ArenaExperiment>(2);
        QVERIFY(finishes(arena));
        QVERIFY(arena.findChild<QLabel*>("status")->text().contains("has an AI"));
    }

    void compareOpensWhereTheRunsPart() {
        openCase("box-overlap-tunnels");
        auto& compare = open<CompareExperiment>(1);
        QVERIFY(finishes(compare));
        QCOMPARE(compare.chart().cursor, 0);
        QVERIFY(compare.chart().frames[0].next.balls[0].velocity.x > 0); // box-overlap goes through
        QVERIFY(compare.chart().frames[1].next.balls[0].velocity.x < 0); // swept bounces
        tap(Qt::Key_Period);
        QCOMPARE(compare.chart().frames[3].tick(), 1);
        QVERIFY(compare.encode("pdf").startsWith("%PDF"));
    }
};

PONGLAB_TEST(ExperimentsTest)
#include "experiments_test.moc"
