#include "core/parameters/input_error.h"
#include "core/timeline/frame.h"
#include "tests/support/heap.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

using namespace ponglab;
using namespace ponglab::test;

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void seekingToEveryTickGivesTheForwardRun() {
        const std::vector<Edit> edits{
            {"paddle.0.controller", "player", EditKind::Set, 0},
            {"ball_speed", 900.0, EditKind::Set, 100},
            {"ball", {}, EditKind::Add, 511},
            {"tick_rate", 144.0, EditKind::Set, 512},
            {"collision.method", "center-line", EditKind::Set, 513},
            {"paddle.1.size", Vec2{40, 200}, EditKind::Set, 900},
            {"ball.0", {}, EditKind::Remove, 1200},
        };
        History history(loadPreset("lab"));
        Scene scene = history.scenario().start;
        std::vector<State> forward;
        for (Tick now = 0; now <= 1500; ++now) {
            history.extendTo(now);
            for (const Edit& edit : std::ranges::equal_range(edits, now, {}, &Edit::tick)) {
                history.edit(edit);
                applyEdit(scene, edit);
            }
            if (now % 37 == 0) {
                scene.state.paddles[0].input = {static_cast<double>(now % 3) - 1};
                history.steer({now, 0, scene.state.paddles[0].input});
            }
            forward.push_back(scene.state);
            tick(scene);
        }
        for (Tick now = 1500; now >= 0; --now) {
            QVERIFY2(history.sceneAt(now).state == forward[now], qPrintable(QString::number(now)));
        }
    }

    void aTraceChangesNothing() {
        for (const std::string& id : presetIds()) {
            Scene plain = preset(id);
            Scene watched = plain;
            for (int step = 0; step < 1500; ++step) {
                tick(plain);
                traced(watched);
            }
            QVERIFY2(plain.state == watched.state, id.c_str());
        }
    }

    void anEditInThePastStartsANewFuture() {
        History history(loadPreset("lab"));
        history.edit({"ball.0.radius", 20.0, EditKind::Set, 700});
        const State before = history.sceneAt(99).state;
        history.edit({"ball.0.radius", 4.0, EditKind::Set, 100});
        QCOMPARE(history.lastTick(), 100);
        QVERIFY(history.chronicle().marks().back().tick <= 100);
        QVERIFY(history.sceneAt(99).state == before);
        history.extendTo(800);
        QCOMPARE(history.sceneAt(800).parameters.balls[0].radius, 4.0);
    }

    void aWrongEditLosesNothing() {
        History history(loadPreset("lab"));
        history.extendTo(300);
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 history.edit({"ball.0.radius", -1.0, EditKind::Set, 100}));
        QCOMPARE(history.lastTick(), 300);
    }

    void aFrameIsTheSameByStepsAndByASeek() {
        History history(loadPreset("lab"));
        history.extendTo(1000);
        Frame stepped;
        for (Tick now = 0; now <= 1000; ++now) {
            showTick(stepped, history, now);
            if (now % 50 == 0) {
                Frame sought;
                showTick(sought, history, now);
                QVERIFY(sought.next == stepped.next);
                QCOMPARE(sought.contacts.size(), stepped.contacts.size());
                QVERIFY(sought.trails == stepped.trails);
            }
        }
    }

    void theHeapsCountSeesSmallAndLargeBlocks() {
        const double before = heapMegabytes();
        for (const int blocks : {1, 40'000}) {
            std::vector<QByteArray> held(blocks);
            std::ranges::generate(held, [&] { return QByteArray(40'000'000 / blocks, 'x'); });
            QCOMPARE_GE(heapMegabytes() - before, 39.9);
            QCOMPARE_LT(heapMegabytes() - before, 45.0);
        }
        QCOMPARE_LT(heapMegabytes() - before, heapSlackMegabytes);
    }

    void anHourTakesUnderFiftyMegabytes() {
        const double before = heapMegabytes();
        History history(loadPreset("lab"));
        history.edit({"paddle.0.controller", "player"});
        for (Tick now = 0; now < Tick{60} * 3600; ++now) { // the mouse never rests
            history.steer({now + 1, 0, {.pointer = static_cast<double>(now % 600)}});
            history.extendTo(now + 1);
        }
        const double held = heapMegabytes() - before;
        qInfo("%.1f MB", held);
        QCOMPARE_LT(held, 50.0);
        QVERIFY(history.chronicle().samples().size() > 200'000);
    }
};

PONGLAB_TEST(HistoryTest)
#include "history_test.moc"
