// The classic methods among obstacles, under gravity and between balls. The referee's words and its
// silence are held against the method's own bounces, and against geometry that is not core's.
#include "core/explain/verdicts.h"
#include "tests/core/own_physics.h"
#include "tests/core/physics_runs.h"
#include "tests/support/runner.h"

#include <QRegularExpression>

#include <map>
#include <numeric>

using namespace ponglab;
using namespace ponglab::test;

namespace {

constexpr int ticksOfAGame = 150;

std::vector<Contact> bouncesIn(const Trace& trace, int ball, std::optional<ColliderId> collider) {
    std::vector<Contact> found;
    std::ranges::copy_if(trace.contacts, std::back_inserter(found), [&](const Contact& contact) {
        return contact.ball == ball && contact.collider == collider.value_or(contact.collider);
    });
    return found;
}

// The balls are round, and there is no paddle.
double gapTo(const Scene& scene, int ball, ColliderId collider) {
    const Footprint own = footprintOfBall(scene, ball);
    if (collider.isSide()) {
        return depthInside(scene.parameters.court.box(), allSides[collider.index], own.center) -
               own.rounding;
    }
    return gapBetween(own, collider.isBall()
                               ? footprintOfBall(scene, collider.ball())
                               : footprintOf(scene.parameters.obstacles[collider.obstacle()]));
}

struct Judged {
    const Scene& before;
    const Scene& after;
    const Trace& trace;
    const Trace& previous;
    const Fault& fault;

    std::vector<Contact> bounces() const { return bouncesIn(trace, fault.ball, fault.collider); }
    double gapIn(const Scene& scene) const { return gapTo(scene, fault.ball, *fault.collider); }

    // Had every ball flown on for this share of the tick.
    double gapAfter(double share) const {
        Scene then = before;
        const double t = share * then.parameters.tickLength();
        for (Ball& ball : then.state.balls) {
            ball.position += ball.velocity * t + then.parameters.gravity * (t * t / 2);
        }
        return gapIn(then);
    }

    double gapAtBounce() const {
        Scene then = before;
        const Contact claimed = fault.claimed.value_or(Contact{});
        then.state.balls[fault.ball].position = claimed.center;
        if (const int other = fault.collider->ball(); other != nobody) {
            for (const Contact& twin : bouncesIn(trace, other, ballId(fault.ball))) {
                if (twin.time == claimed.time) {
                    then.state.balls[other].position = twin.center;
                }
            }
        }
        return gapIn(then);
    }
};

bool isAbout(double said, double real) {
    return std::abs(said - real) <= 0.006 * std::abs(real) + 1e-4;
}

struct PhysicsClaim {
    const char* pattern; // # stands for a number
    bool (*holds)(const Judged&, double);
};

const std::array physicsClaims{
    PhysicsClaim{"met the .* #% into this tick",
                 [](const Judged& j, double n) {
                     return std::abs(j.gapAfter(n / 100)) < 1 && j.gapAfter((n - 1) / 100) > -0.01;
                 }},
    PhysicsClaim{"(?:no|not) bounce off it|finds nothing",
                 [](const Judged& j, double) { return j.bounces().empty(); }},
    // The bounce may have been off the next brick.
    PhysicsClaim{
        "It turned|was reversed|left the|not leave the",
        [](const Judged& j, double) { return !bouncesIn(j.trace, j.fault.ball, {}).empty(); }},
    PhysicsClaim{"bounced(?! it off the neighbor)|ball turned|This bounce",
                 [](const Judged& j, double) { return !j.bounces().empty(); }},
    PhysicsClaim{"on the one before too",
                 [](const Judged& j, double) {
                     return std::ranges::any_of(bouncesIn(j.previous, j.fault.ball, {}),
                                                [&](const Contact& contact) {
                                                    return contact.collider == j.fault.collider ||
                                                           (contact.collider.isObstacle() &&
                                                            j.fault.collider->isObstacle());
                                                });
                 }},
    PhysicsClaim{"off each|off the neighbor",
                 [](const Judged& j, double) {
                     return !bouncesIn(j.trace, j.fault.ball, j.fault.neighbor).empty();
                 }},
    PhysicsClaim{"(?:ends|is|sunk) # px (?:deep|into)",
                 [](const Judged& j, double n) { return isAbout(n, -j.gapIn(j.after)); }},
    PhysicsClaim{"# px clear",
                 [](const Judged& j, double n) { return n > 0 && isAbout(n, j.gapAtBounce()); }},
    PhysicsClaim{"came out on the far side|through the corner",
                 [](const Judged& j, double) {
                     return std::min(j.gapIn(j.before), j.gapIn(j.after)) > -0.11;
                 }},
    PhysicsClaim{"already parting",
                 [](const Judged& j, double) {
                     return std::ranges::any_of(j.bounces(), [](const Contact& contact) {
                         return dot(contact.incoming - contact.surfaceVelocity, contact.normal) > 0;
                     });
                 }},
    PhysicsClaim{"With nothing near", [](const Judged& j, double) { return j.bounces().empty(); }},
    // The classic impulse is right, whenever it comes.
    PhysicsClaim{"momentum|more energy|two balls parted|still closing|Two balls can push",
                 [](const Judged&, double) { return false; }},
};

// The first claim that is false, if any.
QString falseClaimIn(const Judged& judged, std::map<std::size_t, int>& checked) {
    static const std::vector<QRegularExpression> patterns = [] {
        std::vector<QRegularExpression> all;
        all.reserve(physicsClaims.size());
        for (const PhysicsClaim& claim : physicsClaims) {
            all.emplace_back(QString(claim.pattern).replace("#", "(?<![0-9.])([0-9.]+)"));
        }
        return all;
    }();
    const QString words = explain(judged.fault, judged.before.parameters).c_str();
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        if (const QRegularExpressionMatch match = patterns[index].match(words); match.hasMatch()) {
            ++checked[index];
            if (!physicsClaims[index].holds(judged, match.captured(1).toDouble())) {
                return QString("\"%1\" of: %2").arg(physicsClaims[index].pattern, words);
            }
        }
    }
    return {};
}

// Its center is in an obstacle that it heads farther into, or in the middle of another ball.
bool isPlainlyInside(const Scene& before, const Scene& after, int ball) {
    const double radius = after.parameters.balls[ball].radius;
    const auto sinks = [&](ColliderId collider) {
        const double gap = gapTo(after, ball, collider);
        return gap < -1.5 * radius && gap < gapTo(before, ball, collider) &&
               gapTo(before, ball, collider) < -radius;
    };
    return std::ranges::any_of(
               std::views::iota(0, after.parameters.obstacles.count()),
               [&](int index) { return stands(after, index) && sinks(obstacleId(index)); }) ||
           std::ranges::any_of(std::views::iota(0, ball),
                               [&](int other) { return sinks(ballId(other)); });
}

// It is bounced back into a ball, on this tick and the last.
bool clings(const Scene& before, const Trace& trace, const Trace& previous, int ball) {
    return std::ranges::any_of(bouncesIn(trace, ball, {}), [&](const Contact& contact) {
        return contact.collider.isBall() && gapTo(before, ball, contact.collider) < -0.5 &&
               dot(contact.incoming - contact.surfaceVelocity, contact.normal) > 30 &&
               !bouncesIn(previous, ball, contact.collider).empty();
    });
}

int hitsIn(const Scene& scene) {
    return std::reduce(scene.state.obstacleHits.begin(), scene.state.obstacleHits.end());
}

QString placeOf(int game, int now, const Scene& scene) {
    return QString("game %1, tick %2, %3: ")
        .arg(game)
        .arg(now)
        .arg(scene.parameters.collision.method->id.c_str());
}

} // namespace

class PhysicsVerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void everyClaimIsTrue() {
        std::map<std::size_t, int> checked;
        for (int game = 0; game < sceneCount(800); ++game) {
            Dice dice(game);
            Scene scene = classicScene(dice, std::array{1, 1, 3, 20}[game % 4]);
            Trace previous;
            for (int now = 0; now < ticksOfAGame; ++now) {
                const Scene before = scene;
                Trace trace = traced(scene, false);
                for (const Fault& fault : trace.faults) {
                    const QString lie =
                        falseClaimIn({before, scene, trace, previous, fault}, checked);
                    QVERIFY2(lie.isEmpty(),
                             qPrintable(placeOf(game, now, scene) +
                                        QString("ball %1, %2").arg(fault.ball).arg(lie)));
                }
                previous = std::move(trace);
            }
        }
        QVERIFY(checked.size() >= physicsClaims.size() - 2);
    }

    void noBallSinksInOrClingsUnremarked() {
        int found = 0;
        for (int game = 0; game < sceneCount(800); ++game) {
            Dice dice(game);
            Scene scene = classicScene(dice, 1 + game % 2);
            Trace previous;
            int wrong = nobody;
            int wrongSince = 0;
            for (int now = 0; now < ticksOfAGame && previous.faults.empty(); ++now) {
                const Scene before = scene;
                Trace trace = traced(scene, false);
                for (int ball = 0; ball < scene.parameters.ballCount() && wrong == nobody; ++ball) {
                    if (clings(before, trace, previous, ball) ||
                        isPlainlyInside(before, scene, ball)) {
                        wrong = ball;
                        wrongSince = now;
                        ++found;
                    }
                }
                QVERIFY2(
                    wrong == nobody || now <= wrongSince + 2,
                    qPrintable(placeOf(game, wrongSince, scene) + QString("ball %1").arg(wrong)));
                previous = std::move(trace);
            }
        }
        QVERIFY(found >= sceneCount(10));
    }

    // The ball overlaps the first brick by 1 px in x and 3 px in y.
    void aBounceInASeamIsCalledSo() {
        Scene scene = table();
        put(scene, {.position = {400, 300}, .size = {80, 24}});
        put(scene, {.position = {480, 300}, .size = {80, 24}});
        put(scene, {450, 323}, {-60, -240});
        scene = with(scene, {"collision.method=least-penetration", "collision.one_brick=true"});
        const Trace trace = traced(scene);
        const Fault& fault = trace.faults.at(0);
        QVERIFY(fault.collider == obstacleId(1) && isNear(fault.trueNormal, {0, 1}));
        QVERIFY(explain(fault, scene.parameters).find("buried in the seam") != std::string::npos);
        QVERIFY(trace.steps.at(stepAtFault(trace, fault)).collider == obstacleId(0));
    }

    // A script tells of no bounce, and its bricks must go all the same.
    void fromOutsideTheSameBricksAreHit() {
        int hits = 0;
        for (int game = 0; game < sceneCount(100); ++game) {
            Dice dice(game);
            Scene counted = table();
            counted.parameters.court.size = {360, 300};
            putBricks(counted, 4.0 * (game % 2), 2);
            put(counted, {dice.real(20, 340), 250}, dice.heading(dice.real(150, 350)), {6});
            Scene watched = under(counted, {});
            counted = under(counted, {.countsHits = true});
            for (int now = 0; now < 600; ++now) {
                const int before = hitsIn(counted);
                tick(counted);
                traced(watched, false);
                // At a seam either brick is right, and two pushes may look like one.
                QVERIFY2(hitsIn(watched) <= hitsIn(counted) &&
                             hitsIn(watched) >= std::min(hitsIn(counted), before + 1),
                         qPrintable(placeOf(game, now, watched)));
                watched.state.obstacleHits = counted.state.obstacleHits;
            }
            hits += hitsIn(counted);
        }
        QVERIFY(hits > sceneCount(300));
    }
};

PONGLAB_TEST(PhysicsVerdictsTest)
#include "physics_verdicts_test.moc"
