// The worked math must not lie: each line's numbers really give its result.
#include "core/explain/math.h"
#include "core/explain/symbols.h"
#include "core/explain/verdicts.h"
#include "core/explain/worksheet.h"
#include "tests/core/worked_steps.h"
#include "tests/support/crowds.h"
#include "tests/support/runner.h"

#include <set>

using namespace ponglab;
using namespace ponglab::test;

namespace {

Scene randomGame(Dice& dice) {
    Scene scene = preset("lab", {"serve.delay=0"});
    Parameters& parameters = scene.parameters;
    parameters.seed = dice.below(1000);
    parameters.collision.method = dice.any<Method>();
    parameters.collision.response = dice.any<Response>();
    parameters.balls[0].shape = static_cast<BallShape>(dice.below(2));
    parameters.collision.patches = {dice.below(2) == 0, 3.0 * dice.below(2), 1 + dice.below(2)};
    parameters.collision.shakeEvery = dice.below(3);
    parameters.collision.endGain = 1 + dice.below(2);
    parameters.speedUp = {.rule = static_cast<SpeedUpRule>(dice.below(4)),
                          .perAxis = dice.below(2) == 0,
                          .cap = 1200};
    for (int paddle = 0; paddle < 2; ++paddle) {
        parameters.paddles[paddle].controller = dice.any<Controller>();
        moveToSide(scene, paddle, allSides[paddle + 2 * dice.below(2)]);
    }
    launch(scene, 0, dice.heading(dice.real(500, 1500)));
    return scene;
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormulaOfACrowdAddsUp() {
        Dice dice(6);
        std::set<std::string_view> titles;
        std::map<std::string_view, Quantity> quantities;
        for (int game = 0; game < 24; ++game) {
            Scene scene = table({0, 900.0 * (game % 2)}, (game % 3) / 2.0);
            scene.parameters.court = {.size = {300, 300}, .bottom = Border::Wall};
            addPaddle(scene);
            scene.parameters.paddles[0].controller = dice.any<Controller>();
            for (int count = 0; count < 5; ++count) {
                put(scene, randomObstacle(dice, {300, 300}));
            }
            scatter(scene, dice, 5, 300, true);
            for (int now = 0; now < 150; ++now) {
                for (const Step& step : traced(scene).steps) {
                    if (titles.insert(step.title).second || dice.below(8) == 0) {
                        const auto addsUpHere = [&](const Formula& formula) {
                            return addsUp(step, formula);
                        };
                        QVERIFY2(sentenceOf(step).ends_with('.') &&
                                     hasOneNotation(step, quantities) &&
                                     std::ranges::all_of(step.formulas, addsUpHere),
                                 worksheetText({&step, 1}, scene.parameters).c_str());
                    }
                }
            }
        }
        for (const char* title : {"Impulse", "Rest", "Touches a corner?", "What it cannot see"}) {
            QVERIFY2(titles.contains(title), title);
        }
    }

    // They touch with their centers (−16, 12) apart, and close at 240 px/s. So j = 2 × 240 × 3 / 4.
    void aMeetingReadsLineOfCentersThenSplitThenImpulse() {
        Scene scene = table();
        put(scene, {381, 312}, {300, 0});
        put(scene, {400, 300}, {}, {10, BallShape::Circle, 3});
        const Trace trace = traced(scene);
        QCOMPARE(trace.steps.at(timeOfImpactStep(trace)).title, "Touches the other ball?");
        QCOMPARE(trace.steps.at(keyStep(trace)).title, "Impulse");
        const std::string text = worksheetText(trace.steps, scene.parameters);
        std::size_t at = 0;
        for (const char* part : {"= 0.01\n", "centers are 20 px apart", "= (−0.8, 0.6)\n",
                                 "= (192, −144)\n", "= (108, 144)\n", "line of centers", "= 240\n",
                                 "= 360\n", "= (12, 216)\n", "= (96, −72)\n"}) {
            at = text.find(part, at);
            QVERIFY2(at != std::string::npos, (part + (" in " + text)).c_str());
        }
    }

    void everyFormulaAddsUp() {
        Dice dice(5);
        std::set<std::string_view> titles;
        std::map<std::string_view, Quantity> quantities;
        for (int game = 0; game < 200; ++game) {
            Scene scene = randomGame(dice);
            for (int now = 0; now < 300; ++now) {
                const Trace trace = traced(scene);
                if (trace.contacts.empty() && now % 20 != 0) {
                    continue;
                }
                for (const Step& step : trace.steps) {
                    titles.insert(step.title);
                    QVERIFY(sentenceOf(step).ends_with('.'));
                    QVERIFY2(hasOneNotation(step, quantities),
                             worksheetText({&step, 1}, scene.parameters).c_str());
                    for (const Formula& formula : step.formulas) {
                        QVERIFY2(addsUp(step, formula),
                                 worksheetText({&step, 1}, scene.parameters).c_str());
                    }
                }
            }
        }
        QVERIFY(titles.size() >= 38);
    }

    // The Source tab opens at this line.
    void everyStepPointsAtTheAlgorithmsLineThatAskedForIt() {
        Dice dice(6);
        std::set<std::pair<QString, unsigned>> places;
        for (int game = 0; game < 60; ++game) {
            Scene scene = randomGame(dice);
            for (int now = 0; now < 100; ++now) {
                for (const Step& step : traced(scene).steps) {
                    places.emplace(step.where.file_name(), step.where.line());
                }
            }
        }
        QVERIFY(places.size() >= 30);
        for (const auto& [path, line] : places) {
            QVERIFY2(path.endsWith(".cpp"), qPrintable(path));
            QFile file(SOURCE_DIR "/" + path.mid(path.lastIndexOf("core/")));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray text = file.readAll().split('\n').value(line - 1);
            QVERIFY2(text.trimmed().startsWith("note"), qPrintable(path + ": " + text));
        }
    }

    // r = (13, 53), s = (0, 96) and q − p = (5, 5), so α = 480 / 1248 and β = 200 / 1248.
    void theCenterLineShowsItsMissesAndItsNumbers() {
        Scene scene = rightPaddle(
            {"collision.method=center-line", "ball.0.position=742,238", "ball.0.velocity=300,540"});
        const Trace trace = traced(scene);
        QCOMPARE(
            std::ranges::count_if(
                trace.steps, [](const Step& step) { return step.title.starts_with("Crosses"); }),
            4);
        const Step& step = trace.steps.at(stepAtFault(trace, trace.faults.at(0)));
        QCOMPARE(step.title, "Crosses the left side?");
        const WorkedFormula t = work(step, step.formulas[0]);
        QCOMPARE(toText(t.symbols), "α = (cross(q − p, s)) / (cross(r, s))");
        QCOMPARE(toLatex(t.figures), "= \\frac{\\mathrm{cross}((752, 252) - (747, 247), (0, 96))}"
                                     "{\\mathrm{cross}((13, 53), (0, 96))}");
        QCOMPARE(toText(t.result), "= 0.3846");
        QCOMPARE(toText(work(step, step.formulas[1]).result), "= 0.1603");
        QVERIFY(explain(trace.faults[0], scene.parameters)
                    .find("corner 91% into this tick, where n = (−0.68, −0.73)") !=
                std::string::npos);
    }

    // The gap is 752 − 8 − 724 = 20 px, which 2400 px/s closes in 1/120 s.
    void theTimeOfImpactHasItsStep() {
        Scene scene = rightPaddle({"ball.0.position=724,300", "ball.0.velocity=2400,0"});
        const Trace trace = traced(scene);
        const Step& step = trace.steps.at(timeOfImpactStep(trace));
        QCOMPARE(toText(work(step, step.formulas[0]).figures), "= (−28, 0) · (−1, 0) − 8");
        QCOMPARE(toText(work(step, step.formulas[0]).result), "= 20");
        QCOMPARE(toText(work(step, step.formulas[1]).result), "= 0.008333");
    }

    void aFailedInequalityNeverLooksTrue() {
        Scene scene = rightPaddle({"collision.method=point-in-rect",
                                   "ball.0.position=740.00001,300", "ball.0.velocity=1200,0"});
        const Trace trace = traced(scene);
        const Step& step = trace.steps.at(stepAtFault(trace, trace.faults.at(0)));
        QCOMPARE(toText(work(step, step.formulas[1]).figures), "752 ≤ 768.00001 ≤ 768");
    }
};

PONGLAB_TEST(ExplainTest)
#include "explain_test.moc"
