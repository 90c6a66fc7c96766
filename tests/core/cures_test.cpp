// Cures suit the symptom, work when they are pasted, and are not offered where they do harm.
#include "core/diagnosis/cures.h"
#include "tests/support/logs.h"
#include "tests/support/runner.h"
#include "tests/support/scripts.h"

#include <set>

using namespace ponglab;
using namespace ponglab::test;

namespace {

Prescription forFirstFault(const Scene& start, bool withMaps = false) {
    const Scenario run{.start = start};
    Scene scene = start;
    for (int now = 0; now < 40; ++now) {
        if (const Trace trace = traced(scene, false); !trace.faults.empty()) {
            return prescribe(Complaint{run, start, now, trace.faults.front()}, withMaps);
        }
    }
    return {};
}

Prescription forKind(const Scenario& log, FaultKind kind) {
    const std::vector<Incident>& incidents = logIn(log).ruling.incidents;
    const auto found = std::ranges::find(incidents, kind, &Incident::kind);
    return found == incidents.end() ? Prescription{} : prescribe(log, *found);
}

Prescription forRemark(const Scenario& log, std::string_view kind) {
    const std::vector<Remark>& remarks = logIn(log).ruling.remarks;
    const auto found = std::ranges::find(remarks, kind, &Remark::kind);
    return found == remarks.end() ? Prescription{}
                                  : prescribe(log, *found).value_or(Prescription{});
}

QString namesOf(const Prescription& prescription) {
    QStringList names;
    for (const Cure& cure : prescription.cures) {
        names << QString::fromStdString(nameOf(cure.remedies));
    }
    return names.join(", ");
}

QString firstCodeOf(const Prescription& prescription) {
    return QString::fromStdString(
        codeFor(prescription.cures.at(0).remedies, Language::Python, prescription.site));
}

// A box overlap at upright paddles, with places for a cure.
std::string gameWith(const std::string& move, const std::string& bounce) {
    const std::string tests =
        "for _, paddle in ipairs(paddles) do\n"
        "local hit = math.abs(ball.x - paddle.x) < 16 and math.abs(ball.y - paddle.y) < 56\n" +
        bounce + "\nend\n";
    return updating(QString::fromStdString(move)
                        .replace("-- Your wall and paddle tests go here, inside the loop.",
                                 QString::fromStdString(tests))
                        .toStdString());
}

const std::string plainMove = "ball.x = ball.x + ball.vx * dt\nball.y = ball.y + ball.vy * dt\n"
                              "-- Your wall and paddle tests go here, inside the loop.\n";
const std::string negate = "if hit then ball.vx = -ball.vx end";

std::string withCurePasted(CureKind kind, const std::string& code) {
    switch (kind) {
    case CureKind::Substeps: return gameWith(code, negate);
    case CureKind::SpeedCap: return gameWith(code + plainMove, negate);
    case CureKind::Snap:
        return gameWith(plainMove, "if hit then ball.vx = -ball.vx\n" + code + "end");
    default: return gameWith(plainMove, code);
    }
}

} // namespace

class CuresTest : public QObject {
    Q_OBJECT

private slots:
    // A direction check ends the zigzag, but the ball still flies on through the paddle's end.
    void aStickyLogIsCuredByASnapOrAPushOut() {
        const Prescription found =
            forKind(openLog(ownConventions + ownHeader + rowsWithStandingPaddles(stickyShot(), 40)),
                    FaultKind::Stuck);
        QCOMPARE(found.patient, Patient::Sort::Fitted);
        QCOMPARE(namesOf(found), "snap, push out of the side that was hit");
        QCOMPARE(found.failures[0].leaves, FaultKind::WrongNormal);
        QVERIFY(firstCodeOf(found).endsWith(
            "if ball.vx > 0:\n    ball.x = paddle.x + 10\nelse:\n    ball.x = paddle.x - 10\n"));
    }

    // From the back of a paddle that is 40 thick, a snap would set the ball down 56 px away.
    void aSnapThatWouldBeSeenIsNotOffered() {
        const Prescription found =
            forFirstFault(withScript(rightPaddle({"paddle.0.size=40,96", "ball.0.position=770,230",
                                                  "ball.0.velocity=60,360"}),
                                     QString::fromStdString(gameWith(plainMove, negate))
                                         .replace("< 16", "< 28")
                                         .toStdString()));
        QCOMPARE(namesOf(found), "push out of the side that was hit");
        QVERIFY(describeTrials(found).find("snap (the ball would be seen to jump)") !=
                std::string::npos);
    }

    // 40 px a tick at a paddle 16 thick takes 3 substeps, or 16 × 60 px/s.
    void tunnelingIsCuredByShorterSteps() {
        const Prescription found = forFirstFault(
            rightPaddle({"collision.method=box-overlap", "collision.direction_check=true",
                         "ball.0.position=660,300", "ball.0.velocity=2400,0"}),
            true);
        QCOMPARE(namesOf(found), "3 substeps, speed cap of 960 px/s");
        QVERIFY(found.map.shareOf(Verdict::Tunneled) > 0);
        QCOMPARE(found.cures[1].map.shareOf(Verdict::Tunneled), 0);
    }

    void tunnelingInAGameThatTestsFirstIsCuredInItsOwnUnits() {
        const Prescription found =
            forKind(openLog(ownSizes + ownHeader +
                            OwnGame{.speedUp = 1.2, .testsFirst = true, .aimError = 10}.rows(3000)),
                    FaultKind::Tunneled);
        QVERIFY2(namesOf(found).endsWith("substeps, speed cap of 600 px/s"),
                 describeTrials(found).c_str());
        QVERIFY(
            codeFor(found.cures[1].remedies, Language::Python, found.site).find("if speed > 10:") !=
            std::string::npos);
    }

    void pastedSubstepsKeepUpWithABallThatSpeedsUp() {
        const auto shotAt = [](int speed) {
            return rightPaddle({"ball.0.shape=square", "ball.0.position=660,300",
                                fmt::format("ball.0.velocity={},0", speed)});
        };
        const Prescription found =
            forFirstFault(withScript(shotAt(2400), gameWith(plainMove, negate)));
        const std::string cured = withCurePasted(
            CureKind::Substeps, codeFor(found.cures.at(0).remedies, Language::Lua, found.site));
        for (int speed = 2400; speed <= 9600; speed += 300) {
            Scene scene = withScript(shotAt(speed), cured);
            run(scene, 3);
            QCOMPARE(scene.state.balls[0].velocity.x, -speed);
        }
    }

    void aCureThatIsHeldBackSaysWhatItNeeds() {
        const std::string rows =
            ownHeader +
            OwnGame{.style = Style::Negates, .speed = 3.3, .aimError = 70, .lunges = true}.rows(
                9000);
        const Prescription bare = forKind(openLog(rows), FaultKind::Stuck);
        QVERIFY(describeTrials(bare).find("State court, ball_size") != std::string::npos);
        QVERIFY(describeTrials(bare).find("None") == std::string::npos);
        QVERIFY(namesOf(forKind(openLog("# ball_size = 10\n# paddle_size = [10, 80]\n" + rows),
                                FaultKind::Stuck))
                    .contains("push out"));
    }

    // The ball's box overlaps the paddle's corner by 1 px each way, and its circle is 1.9 px clear.
    void aBoxTestOnARoundBallIsSaidToBeThat() {
        const Prescription found = forFirstFault(
            withScript(rightPaddle({"ball.0.position=735,245", "ball.0.velocity=60,0"}),
                       gameWith(plainMove, "if hit then ball.vx = -math.abs(ball.vx) end")));
        QVERIFY(describeTrials(found).find("This ball is round") != std::string::npos);
    }

    void aWallCrawlIsCuredByADirectionCheckFirst() {
        QVERIFY(namesOf(forFirstFault(
                            rightPaddle({"collision.method=box-overlap", "ball.0.position=400,2",
                                         "ball.0.velocity=300,-60"})))
                    .startsWith("direction check, snap"));

        // An int is cut toward 0, so half a pixel never takes it off the wall.
        std::string text = ownConventions + ownHeader;
        double vy = -0.5;
        for (int tick = 0, y = 12; tick < 40; ++tick) {
            text += fmt::format("{},{},{},-5,{},30,200,600,200\n", tick, 500 - 5 * tick, y, vy);
            y = static_cast<int>(y + vy);
            vy = y <= 0 ? -vy : vy;
        }
        const Prescription found = forKind(openLog(text), FaultKind::Stuck);
        QVERIFY(firstCodeOf(found).endsWith(
            "if hit and (ball.y - 235) * ball.vy > 0:\n    ball.vy = -ball.vy\n"));
    }

    void droppedFractionsAreKept() {
        const Scenario log =
            openLog(ownSizes + ownHeader + OwnGame{.speed = 3.5, .wholePixels = true}.rows(600));
        QVERIFY(firstCodeOf(forKind(log, FaultKind::WrongFlight))
                    .contains("rest_x = rest_x + ball.vx\nball.x = ball.x + round(rest_x)"));
        const Scene floors =
            withScript(rightPaddle({"ball.0.position=300,300", "ball.0.velocity=100,50"}),
                       updating("ball.x, ball.y = math.floor(ball.x + ball.vx * dt), "
                                "math.floor(ball.y + ball.vy * dt)"));
        QCOMPARE(namesOf(forFirstFault(floors)), "keep the fractions");
    }

    void aJumpToTheFaceIsCuredByAPushOut() {
        // A paddle 40 thick, which turns a ball whose x is from 551 to 599.
        const auto comingFrom = [](double x) {
            std::string text = ownConventions + ownHeader;
            Vec2 ball{x, 170};
            double vx = 4;
            for (int tick = 0; tick < 14; ++tick) {
                text += fmt::format("{},{},{},{},4,30,200,560,200\n", tick, ball.x, ball.y, vx);
                ball += {vx, 4};
                if (ball.x > 550 && ball.x < 600 && ball.y > 190) {
                    ball.x = 550;
                    vx = -4;
                }
            }
            return openLog(text, {{"paddle_size", "[40, 80]"}});
        };
        QCOMPARE(namesOf(forKind(comingFrom(575), FaultKind::Jumped)),
                 "push out of the side that was hit");
        // A jump of 20 px is only a remark.
        QCOMPARE(faultKindsIn(comingFrom(550)), "");
        QCOMPARE(namesOf(forRemark(comingFrom(550), "end-as-face")),
                 "push out of the side that was hit");
    }

    void habitsGetCuresToo() {
        const OwnGame steady{.aims = true, .aimError = 20};
        OwnGame center = steady;
        center.reach = -5;
        QVERIFY(firstCodeOf(forRemark(openLog(ownConventions + ownHeader + center.rows(4000)),
                                      "wrong-reach"))
                    .endsWith("dx = ball.x - paddle.x\ndy = ball.y - paddle.y - 35\nhit = abs(dx) "
                              "< 10 and abs(dy) < 45\n"));
        const Scenario perFrame =
            openLog(ownSizes + "dt," + ownHeader +
                    OwnGame(steady).rows(500, "0.00694,{},{},{},{},{},{},{},{},{}\n"));
        QVERIFY(firstCodeOf(forRemark(perFrame, "frame-rate"))
                    .contains("ball.x = ball.x + ball.vx * dt * 144\n"));
    }

    void theLuaOfEachCureClearsItsShot() {
        std::set<CureKind> tried;
        for (const Assignments& shot :
             {Assignments{"ball.0.position=660,300", "ball.0.velocity=2400,0"},
              Assignments{"ball.0.position=758,230", "ball.0.velocity=60,360"},
              Assignments{"ball.0.position=754,300", "ball.0.velocity=60,0"}}) {
            const Prescription found = forFirstFault(withScript(
                with(rightPaddle(shot), {"ball.0.shape=square"}), gameWith(plainMove, negate)));
            QCOMPARE(found.patient, Patient::Sort::OwnScript);
            for (const Cure& cure : found.cures) {
                if (cure.remedies.size() > 1) {
                    continue;
                }
                const CureKind kind = cure.remedies[0].kind;
                const std::string cured =
                    withCurePasted(kind, codeFor(cure.remedies, Language::Lua, found.site));
                Scene scene = withScript(with(rightPaddle(shot), {"ball.0.shape=square"}), cured);
                QVERIFY2(collect(scene, 15, &Trace::faults).empty(), cured.c_str());
                QVERIFY(scene.state.balls[0].velocity.x < 0 || scene.state.balls[0].velocity.y < 0);
                tried.insert(kind);
            }
        }
        QCOMPARE(tried.size(), 5U);
    }
};

PONGLAB_TEST(CuresTest)
#include "cures_test.moc"
