// A verdict's sentence must not lie: each claim in it is held against the method's own trace.
#include "core/explain/verdicts.h"
#include "core/parameters/value.h"
#include "tests/core/watched_runs.h"
#include "tests/support/clearance.h"
#include "tests/support/runner.h"

#include <QRegularExpression>

#include <map>

using namespace ponglab;
using namespace ponglab::test;

namespace {

// One ball's tick, as the method wrote it down.
struct Record {
    const Scene& before;
    const Trace& trace;
    const Trace& previous;
    int ball = 0;
    ColliderId collider; // the one that the sentence names

    const Path& path() const { return trace.balls[ball].path; }
    double duration() const { return before.parameters.tickLength(); }
    double step() const { return length(before.state.balls[ball].velocity) * duration(); }

    double gap(Vec2 center, double time) const {
        const BallSettings& body = before.parameters.balls[ball];
        return collider.isPaddle()
                   ? gapBetween(body, center, trace.paddles[collider.paddle()].at(time))
                   : gapToSide(before.parameters.court, body, center,
                               sideOf(before.parameters, collider));
    }
    double endGap() const { return gap(path().back().position, duration()); }

    std::vector<Contact> bounces(const Trace& in) const {
        std::vector<Contact> found;
        std::ranges::copy_if(in.contacts, std::back_inserter(found), [&](const Contact& contact) {
            return contact.ball == ball && contact.collider == collider;
        });
        return found;
    }

    // A ball that is in a paddle and a wall at once turns at both, whichever of them did it.
    bool turnsThere(const Trace& in) const {
        return !bounces(in).empty() || (collider.isPaddle() && endGap() < 0 &&
                                        std::ranges::count(in.contacts, ball, &Contact::ball) > 0);
    }

    // All that the method moved the ball in no time at all.
    double pushes() const {
        Vec2 sum;
        for (std::size_t i = 1; i < path().size(); ++i) {
            sum += path()[i].time == path()[i - 1].time
                       ? path()[i].position - path()[i - 1].position
                       : Vec2{};
        }
        return length(sum);
    }
};

using Numbers = std::vector<double>;

// Sentences give three digits.
bool agrees(double said, double real) {
    return std::abs(said - real) <= 0.006 * std::abs(real) + 1e-5;
}

struct Claim {
    const char* pattern; // # stands for a number
    bool (*holds)(const Record&, const Numbers&);
};

const std::array claims{
    Claim{"met the .* #% into this tick",
          [](const Record& r, const Numbers& n) {
              // Unless a wall is in the way, the ball is clear a little earlier and not yet far
              // off.
              const Ball& ball = r.before.state.balls[r.ball];
              const double time = n[0] / 100 * r.duration();
              const Vec2 then = ball.position + ball.velocity * time;
              const double rounding =
                  0.005 *
                  (r.step() +
                   2 *
                       length(r.trace.paddles[r.collider.isPaddle() ? r.collider.paddle() : 0]
                                  .velocity) *
                       r.duration());
              return !contains(grown(r.before.parameters.court.box(),
                                     -r.before.parameters.balls[r.ball].radius),
                               then) ||
                     std::abs(r.gap(then, time)) <= rounding + 1e-5;
          }},
    Claim{"It stepped # px",
          [](const Record& r, const Numbers& n) {
              return r.before.parameters.collision.patches.substeps == 1 && agrees(n[0], r.step());
          }},
    Claim{"It took # steps of # px",
          [](const Record& r, const Numbers& n) {
              return n[0] == r.before.parameters.collision.patches.substeps &&
                     agrees(n[1], r.step() / n[0]);
          }},
    Claim{"was pushed # px more",
          [](const Record& r, const Numbers& n) { return agrees(n[0], r.pushes()); }},
    Claim{"came out on the far side",
          [](const Record& r, const Numbers&) { return r.endGap() > -1e-5; }},
    Claim{"began this tick in the",
          [](const Record& r, const Numbers&) { return r.gap(r.path().front().position, 0) < 0; }},
    Claim{"(no|not) bounce off it",
          [](const Record& r, const Numbers&) { return r.bounces(r.trace).empty(); }},
    Claim{"bounced|It turned|method used",
          [](const Record& r, const Numbers&) { return !r.bounces(r.trace).empty(); }},
    Claim{"to and fro",
          [](const Record& r, const Numbers&) { return r.bounces(r.trace).size() > 1; }},
    Claim{"# px deep", [](const Record& r, const Numbers& n) { return agrees(n[0], -r.endGap()); }},
    Claim{"# px clear",
          [](const Record& r, const Numbers& n) {
              const std::vector<Contact> made = r.bounces(r.trace);
              return !made.empty() && agrees(n[0], r.gap(made[0].center, made[0].time));
          }},
    Claim{"method used \\(#, #\\)",
          [](const Record& r, const Numbers& n) {
              return length(r.bounces(r.trace).at(0).normal - Vec2{n[0], n[1]}) < 0.01;
          }},
    Claim{"on this tick, and on the one before too. It moved # px",
          [](const Record& r, const Numbers& n) {
              return r.turnsThere(r.trace) && r.turnsThere(r.previous) &&
                     agrees(n[0], length(r.path().back().position - r.path().front().position));
          }},
    Claim{"has not moved for two ticks",
          [](const Record& r, const Numbers&) {
              return length(r.previous.balls[r.ball].path.front().position -
                            r.path().back().position) < 1e-6;
          }},
    Claim{"wholly beyond the .*, by # px",
          [](const Record& r, const Numbers& n) {
              return agrees(n[0], -r.endGap() - 2 * r.before.parameters.balls[r.ball].radius);
          }},
};

class Checker {
public:
    Checker() {
        for (const Claim& claim : claims) {
            patterns_.emplace_back(
                QString(claim.pattern).replace("#", "(?<![0-9.])(−?[0-9]+(?:\\.[0-9]+)?)"));
        }
    }

    // The first claim that is false, if any.
    QString falseClaim(const Fault& fault, const Record& record) {
        const QString sentence = QString::fromStdString(explain(fault, record.before.parameters));
        if (fault.collider &&
            !sentence.contains(nameOf(*fault.collider, record.before.parameters).c_str())) {
            return "the surface of: " + sentence;
        }
        for (std::size_t index = 0; index < claims.size(); ++index) {
            const QRegularExpressionMatch match = patterns_[index].match(sentence);
            if (!match.hasMatch()) {
                continue;
            }
            ++checked[index];
            Numbers numbers;
            for (const QString& text : match.capturedTexts().mid(1)) {
                numbers.push_back(parseNumber(text.toStdString()).value_or(0));
            }
            if (!claims[index].holds(record, numbers)) {
                return QString("\"%1\" of: %2").arg(claims[index].pattern, sentence);
            }
        }
        return {};
    }

    std::map<std::size_t, int> checked;

private:
    std::vector<QRegularExpression> patterns_;
};

std::string sentenceFor(Scene scene) {
    return explain(traced(scene).faults.at(0), scene.parameters);
}

} // namespace

class VerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void everyClaimIsTrue() {
        Checker checker;
        for (int game = 0; game < 30'000; ++game) {
            Dice dice(game);
            const std::string& method = classicMethods[game % 5];
            const bool rally = game % 500 < 5;
            Scene scene = rally ? randomRally(dice, method) : randomShot(dice, method);
            const Scene start = scene;
            Trace previous;
            for (int now = 0; now < (rally ? 2000 : 20); ++now) {
                const Scene before = scene;
                Trace trace = traced(scene, false);
                for (const Fault& fault : trace.faults) {
                    const QString lie =
                        checker.falseClaim(fault, {before, trace, previous, fault.ball,
                                                   fault.collider.value_or(ColliderId{})});
                    QVERIFY2(lie.isEmpty(),
                             qPrintable(QString("game %1, tick %2: %3\n%4")
                                            .arg(game)
                                            .arg(now)
                                            .arg(lie, writeScenario(momentOf(start, "")).c_str())));
                }
                previous = std::move(trace);
            }
        }
        QCOMPARE(checker.checked.size(), claims.size());
    }

    // From 740 a step of 25 px ends at 765, past the middle. The way out by the back is to 776.
    void aMethodThatPushesTheBallThroughIsNotCalledBlind() {
        QCOMPARE(sentenceFor(faultCase("referee-saw-nothing").start),
                 "The ball met the right paddle 16% into this tick. It stepped 25 px, was pushed "
                 "11 px more, and came out on the far side.");
    }

    void substepsAreCountedApart() {
        QVERIFY(sentenceFor(rightPaddle({"collision.method=box-overlap", "collision.substeps=4",
                                         "ball.0.position=460,300", "ball.0.velocity=19200,0"}))
                    .find("It took 4 steps of 80 px") != std::string::npos);
    }
};

PONGLAB_TEST(VerdictsTest)
#include "verdicts_test.moc"
