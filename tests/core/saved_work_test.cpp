// What a file keeps beside a run: the editor's text, part of a log, and a person's own writing.
#include "core/files/handwriting.h"
#include "core/files/presets.h"
#include "core/files/scenario_file.h"
#include "core/judge/excerpt.h"
#include "core/parameters/input_error.h"
#include "tests/support/logs.h"
#include "tests/support/own_balls.h"
#include "tests/support/own_breakout.h"
#include "tests/support/runner.h"

#include <QTest>

#include <fmt/ranges.h>

using namespace ponglab;
using namespace ponglab::test;

class SavedWorkTest : public QObject {
    Q_OBJECT

    static Scenario throughFile(const Scenario& scenario) {
        return readScenario(writeScenario(scenario), "saved.toml");
    }

    // All that the Lab shows of a tick, in words and to the last bit.
    static std::string shownAt(History& history, Tick at) {
        history.extendTo(at);
        Scene scene = history.sceneAt(at);
        const Parameters parameters = scene.parameters;
        Trace trace;
        tick(scene, &trace);
        const Checkpoint after = checkpointOf(scene.state);
        std::string text = fmt::format("{} | {} | {}", fmt::join(after.balls, " "),
                                       fmt::join(after.paddles, " "), fmt::join(after.score, " "));
        for (int index = 0; index < parameters.obstacles.count(); ++index) {
            const Vec2 place = parameters.obstacles.all()[index].position;
            text += stands(scene, index) ? fmt::format(" ({}, {})", place.x, place.y) : "";
        }
        text += fmt::format(" {} {}", parameters.gravity.y, trace.contacts.size());
        for (const Fault& fault : trace.faults) {
            text += " " + explain(fault, parameters);
        }
        return text;
    }

    static History stickyLog() {
        return History(
            openLog(ownConventions + ownHeader + rowsWithStandingPaddles(stickyShot(), 40)));
    }

private slots:
    void anyTextSurvivesAsADraft_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("empty") << "";
        QTest::newRow("blank lines") << "\n\n  x = = 1\n\n";
        QTest::newRow("quotes") << "''' \"\"\" \\ \\n '";
        QTest::newRow("control letters") << QString("a\r\n\x01\x1b\x7f\f\tb") + QChar(0) + "c";
        QTest::newRow("a long line") << "x" + QString("é 😀\\\u00a0").repeated(3000);
    }
    void anyTextSurvivesAsADraft() {
        QFETCH(const QString, text);
        for (Scenario scenario : {loadPreset("lab"), stickyLog().scenario()}) {
            scenario.view.drafts = {{"a.lua", text.toStdString()}, {"b.lua", "end"}};
            QVERIFY(throughFile(scenario).view.drafts == scenario.view.drafts);
        }
    }

    void handwritingIsToldFromOurOwn_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("comments");
        QTest::addColumn<QString>("files");
        QTest::newRow("a sign in a text") << "title = 'No. #1'" << false << "";
        QTest::newRow("and a comment") << "title = 'No. #1' # mine" << true << "";
        QTest::newRow("in a list") << "size = [1, # wide\n2]" << true << "";
        QTest::newRow("no TOML") << "size = [ # wide" << true << "";
        QTest::newRow("held") << "collision.method = 'a.lua'\n"
                                 "[[script]]\nname = 'a.lua'\ntext = '''\nn = #t\n'''"
                              << false << "";
        QTest::newRow("named") << "[[paddle]]\ncontroller = 'ai/a.lua'\n"
                                  "[[edit]]\nvalue = 'b.lua'\n"
                                  "[[edit]]\nscript = 'c.lua'\n[[edit]]\nvalue = 'c.lua'"
                               << false << "ai/a.lua b.lua";
        QTest::newRow("slides") << "[[slide]]\nscene = 's.toml'\nset = ['collision.method=a.lua']\n"
                                   "[[slide]]\nscene = '''\nformat = 2 # mine\n'''"
                                << true << "a.lua s.toml";
        QTest::newRow("a saved log")
            << QString::fromStdString(writeScenario(stickyLog().scenario())) << false << "";
    }
    void handwritingIsToldFromOurOwn() {
        QFETCH(const QString, text);
        const Handwriting found = handwritingIn(text.toStdString());
        QTEST(found.hasComments, "comments");
        QTEST(QString::fromStdString(fmt::format("{}", fmt::join(found.namedFiles, " "))), "files");
    }

    void aMomentOfALogShowsWhatTheWholeLogShows_data() {
        QTest::addColumn<QString>("text");
        const auto add = [](const char* name, const std::string& header, OwnGame game,
                            const std::string& pattern) {
            QTest::newRow(name) << QString::fromStdString(ownConventions + header +
                                                          game.rows(6000, pattern));
        };
        const std::string all = "{},{},{},{},{},{},{},{},{}\n";
        add("it sticks", ownHeader, {.style = Style::Negates, .aimError = 90, .lunges = true}, all);
        add("it tunnels", ownHeader, {.speed = 27}, all);
        add("it drops fractions", ownHeader, {.aims = true, .wholePixels = true}, all);
        add("no velocities", "ball_x,ball_y,left_x,left_y,right_x,right_y\n",
            {.style = Style::Negates, .aimError = 90, .lunges = true}, "{1},{2},{5},{6},{7},{8}\n");
        const auto addText = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QString::fromStdString(text);
        };
        addText("bricks", OwnBreakout{.style = BrickStyle::FlipsForEach, .gap = 0}.play(6000));
        addText("gravity", OwnBalls{.gravity = 0.2, .stepping = Stepping::PlaceFirst}.play(6000));
        addText("two balls", OwnBalls{.atBall = AtBall::OnlyFlips,
                                      .balls = {{100, 100, 3, 1, 60}, {400, 200, -2, 3, 50}}}
                                 .play(6000));
    }
    void aMomentOfALogShowsWhatTheWholeLogShows() {
        QFETCH(const QString, text);
        History whole(openLog(text.toStdString()));
        whole.extendTo(5999);
        std::vector<Tick> faults;
        for (const Mark& mark : whole.chronicle().marks()) {
            if (mark.kind == MarkKind::Fault) {
                faults.push_back(mark.tick + mark.length - 1);
            }
        }
        QVERIFY(!faults.empty());
        for (const Tick at : {faults.front(), faults[faults.size() / 2], faults.back(), Tick{0},
                              Tick{5999}, std::min<Tick>(faults.front() + 99, 5999)}) {
            History moment(throughFile(excerptOf(whole, at)));
            const Tick shown = moment.scenario().view.tick.value();

            for (Tick tick = 0; tick < moment.scenario().recordedTicks(); ++tick) {
                const std::string there = shownAt(whole, at - shown + tick);
                const std::string here = shownAt(moment, tick);
                QVERIFY2(here == there, fmt::format("{}\n{}", here, there).c_str());
            }
        }
    }

    void aSavedLogHasItsBricks() {
        History opened(
            openLog(OwnBreakout{.style = BrickStyle::FlipsForEach, .gap = 0}.play(1500)));
        History saved(throughFile(opened.scenario()));
        QCOMPARE(saved.scenario().start.parameters.obstacles.count(), 45);
        QCOMPARE(verdictsOf(saved.scenario()), verdictsOf(opened.scenario()));
        QCOMPARE(shownAt(saved, 1400), shownAt(opened, 1400));
    }

    void aMomentAfterACureHasTheLogsPaddles() {
        OwnGame game;
        History whole(openLog(ownConventions + ownHeader + game.rows(900)));
        whole.edit({"collision.method", "point-in-rect", EditKind::Set, 300});
        whole.edit({"ball.0.radius", 9.0, EditKind::Set, 320});
        for (const Tick at : {300, 700, 1200}) {
            whole.extendTo(at);
            History moment(throughFile(excerptOf(whole, at)));
            for (const Tick later : {0, 50}) {
                QCOMPARE(shownAt(moment, moment.scenario().view.tick.value() + later),
                         shownAt(whole, at + later));
            }
        }
    }

    void aDamagedExcerptIsRefused() {
        const QString text = QString::fromStdString(writeScenario(excerptOf(stickyLog(), 0)));
        for (const auto& [from, to] : {std::pair{"\"right\"]", "\"left\"]"},
                                       {", \"right\"]", "]"},
                                       {"[0, 1, 11, 0,", "[0, 1, 11, 7,"},
                                       {"\nslack", "\nslak"}}) {
            QVERIFY2(text.contains(from), from);
            QVERIFY_THROWS_EXCEPTION(
                InputError, readScenario(QString(text).replace(from, to).toStdString(), "x"));
        }
    }
};

PONGLAB_TEST(SavedWorkTest)
#include "saved_work_test.moc"
