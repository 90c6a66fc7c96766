#include "core/diagnosis/cures.h"

#include "core/diagnosis/cure_trials.h"
#include "core/diagnosis/physics_cures.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/game/tick_context.h"
#include "core/judge/remarks.h"
#include "core/judge/replay.h"
#include "core/parameters/input_error.h"
#include "core/referee/visibility.h"

#include <fmt/ranges.h>

namespace ponglab {
namespace {

constexpr double mostSubsteps = 64;

// A step that clears only this shot would be luck.
Remedies shorterSteps(const Complaint& complaint, const CureSite& site) {
    const Parameters& parameters = complaint.before.parameters;
    const double safeStep = site.safeStep();
    const Vec2 otherStep =
        site.betweenBalls
            ? complaint.before.state.balls[complaint.fault.collider->ball()].velocity *
                  parameters.tickLength()
            : Vec2{};
    const double needed = std::ceil(length(complaint.fault.step - otherStep) / safeStep);
    const int substeps = complaint.fault.substeps;
    Remedies remedies;
    if (needed > substeps && needed <= mostSubsteps) {
        remedies.push_back({CureKind::Substeps, needed});
    }
    if (needed > substeps && !site.atBrick && !site.betweenBalls) {
        const double rate = sourceOf(complaint.before).usualTickRate(parameters);
        remedies.push_back(
            {CureKind::SpeedCap, std::max(std::floor(safeStep * substeps * rate), 1.0)});
    }
    return remedies;
}

// Changes to the bounce that suit the symptom, the smallest first.
Remedies betterBounces(FaultKind kind, bool atPaddle) {
    using enum CureKind;
    const Remedy anew{atPaddle ? PushOut : Mirror};
    switch (kind) {
    case FaultKind::Stuck:
    case FaultKind::WrongNormal: return {{DirectionCheck}, {Snap}, anew};
    case FaultKind::Missed:
    case FaultKind::Phantom:
    case FaultKind::WrongReach: return atPaddle ? Remedies{{WholeBall}, anew} : Remedies{anew};
    default: return {anew};
    }
}

// A snap takes a ball that came in by an end across the whole paddle.
bool snapIsSeen(const Complaint& complaint, const CureSite& site) {
    const double farthest = site.game.paddleSize[site.axis] + site.game.ballSize;
    return site.atPaddle &&
           farthest > visibleJump(complaint.before.parameters.court, site.game.ballSize / 2) +
                          length(complaint.fault.step);
}

class Clinic {
public:
    Clinic(const Complaint& complaint, const Patient& patient, bool withMaps)
        : complaint_(complaint), patient_(patient), withMaps_(withMaps),
          hasShot_(complaint.last >= complaint.before.state.tick), alike_(shotsLike(complaint)),
          untreated_(patient.editsFor({}).value()),
          tally_(tallyFamilies(complaint, untreated_, maxBallSpeed, nullptr)),
          found_{
              complaint.before.state.tick, patient.sort, patient.name, patient.site, tally_.shots,
              tally_.allFailed()} {
        // From outside, as a game of one's own is judged, unless the fault shows only from inside.
        hearsMethod_ =
            patient.sort == Patient::Sort::BuiltIn &&
            (isBeyondPong(complaint) || replayShot(complaint, untreated_, false).isClear());
        // A short jump fails no family, so a cure for that habit need only do no harm.
        isIll_ = hasShot_ ? !replayShot(complaint, untreated_, hearsMethod_).isClear()
                          : complaint.fault.kind == FaultKind::Jumped;
        found_.clearsShot = hasShot_ && isIll_;
        found_.shotsAlike = static_cast<int>(alike_.size());
        found_.failedAlike = failuresAmong(alike_, complaint, untreated_);
    }

    Prescription treat() {
        const Fault& fault = complaint_.fault;
        if (isBeyondPong(complaint_)) {
            return treatBeyondPong();
        }
        if (!fault.collider) {
            if (fault.symptom == Symptom::IgnoredGravity || fault.symptom == Symptom::OffTheArc) {
                tryCure({{CureKind::AverageVelocity}});
            } else if (fault.kind == FaultKind::WrongFlight) {
                tryCure({{fault.symptom == Symptom::Veered ? CureKind::FrameTime
                                                           : CureKind::KeepFractions}});
            }
            if (found_.cures.empty() && fault.symptom == Symptom::OffCourse) {
                tryCure({{CureKind::FrameTime}});
            }
            return found_;
        }
        found_.wantsSquareBall = wantsSquareBall();
        const Remedies bounces = betterBounces(fault.kind, patient_.site.atPaddle);
        const Remedies steps = hasShot_ ? shorterSteps(complaint_, patient_.site) : Remedies{};
        const bool stepIsTheCause = fault.kind == FaultKind::Tunneled ||
                                    fault.kind == FaultKind::Escaped ||
                                    fault.kind == FaultKind::Missed;
        if (fault.kind != FaultKind::Tunneled || steps.empty()) {
            std::ranges::for_each(bounces, [&](Remedy each) { tryCure({each}); });
        }
        if (stepIsTheCause) {
            std::ranges::for_each(steps, [&](Remedy each) { tryCure({each}); });
        }
        if (found_.cures.empty()) {
            tryPairs(bounces, steps);
        }
        if (withMaps_ && !found_.cures.empty()) {
            found_.map = mapOf(complaint_, untreated_, maxBallSpeed);
        }
        return found_;
    }

private:
    // A cure may clear one shot by luck, so the search goes on while shots like it still fail. A
    // larger change is offered only if it leaves at most half as many as the smaller ones.
    Prescription treatBeyondPong() {
        const Remedies steps = shorterSteps(complaint_, patient_.site);
        for (const std::vector<Remedies>& round : roundsOfCures(complaint_, patient_.site, steps)) {
            if (found_.cures.empty() || found_.cures.front().failedAlike > 0) {
                std::ranges::for_each(round, [&](const Remedies& each) { tryCure(each); });
                std::ranges::stable_sort(found_.cures, {}, &Cure::failedAlike);
                mayLeave_ = found_.cures.empty() ? mayLeave_ : found_.cures.front().failedAlike / 2;
            }
        }
        if (withMaps_ && !found_.cures.empty()) {
            found_.sketch = sketchOf(complaint_, {});
        }
        return found_;
    }

    void tryPairs(const Remedies& bounces, const Remedies& steps) {
        if (includes(bounces, CureKind::Snap)) {
            tryCure({{CureKind::DirectionCheck}, {CureKind::Snap}});
        }
        for (const Remedy step : steps) {
            std::ranges::for_each(bounces, [&](Remedy bounce) { tryCure({bounce, step}); });
        }
    }

    // A box test hits a round ball's corners, where there is nothing.
    bool wantsSquareBall() const {
        const Fault& fault = complaint_.fault;
        std::vector<Edit> squared = untreated_;
        squared.push_back({fmt::format("ball.{}.shape", fault.ball), std::string("square")});
        return fault.kind == FaultKind::Phantom && isIll_ && !logOf(complaint_.before) &&
               replayShot(complaint_, squared, hearsMethod_).isClear();
    }

    // Lines with guessed sizes in them would do harm. Only a wall's lines depend on the court.
    bool canBeWritten(const Remedies& remedies) const {
        const Ref<GameLog> log = logOf(complaint_.before);
        if (patient_.site.atBrick || patient_.site.betweenBalls) {
            return true;
        }
        using enum CureKind;
        const bool needsSizes =
            includesAny(remedies, {Snap, Substeps, SpeedCap, WholeBall, PushOut, Mirror});
        const bool areGuessed = log && ((log->sides.empty() ? log->reading.guesses("ball_size")
                                                            : log->reading.guessesSizes()) ||
                                        (log->reading.guesses("court") && !patient_.site.atPaddle));
        return !needsSizes || !areGuessed;
    }

    void tryCure(const Remedies& remedies) {
        if (!canBeWritten(remedies)) {
            found_.needsSizes = true;
            return;
        }
        const std::optional<std::vector<Edit>> edits = patient_.editsFor(remedies);
        if (!edits) {
            return;
        }
        if (includes(remedies, CureKind::Snap) && snapIsSeen(complaint_, patient_.site)) {
            found_.failures.push_back({remedies, {}, translated("the ball would be seen to jump")});
            return;
        }
        // A slower ball may find that a logged paddle has moved on.
        const bool mayMiss =
            includes(remedies, CureKind::SpeedCap) && sourceOf(complaint_.before).isRecorded();
        if (const ReplayedShot outcome =
                hasShot_ ? replayShot(complaint_, *edits, hearsMethod_) : ReplayedShot{{}, true};
            outcome.leaves || !(outcome.bounced || mayMiss)) {
            found_.failures.push_back({remedies, outcome.leaves});
            return;
        }
        const int failedAlike = failuresAmong(alike_, complaint_, *edits);
        if (failedAlike > 0 && failedAlike >= found_.failedAlike) {
            found_.failures.push_back(
                {remedies, {}, translated("shots like this one would fail as often")});
            return;
        }
        if (failedAlike > mayLeave_) {
            return;
        }
        const double cap = amountOf(remedies, CureKind::SpeedCap, maxBallSpeed);
        const FamilyTally tally = tallyFamilies(complaint_, *edits, cap, &tally_);
        if (const std::string harm = harmOf(tally_, tally); !harm.empty()) {
            found_.failures.push_back({remedies, {}, harm});
        } else if (isIll_ || tally.allFailed() < tally_.allFailed() ||
                   failedAlike < found_.failedAlike) {
            found_.cures.push_back({remedies, *edits, tally.allFailed(),
                                    withMaps_ ? mapOf(complaint_, *edits, cap) : FailureMap{},
                                    patient_.sort == Patient::Sort::BuiltIn &&
                                        !replayShot(complaint_, *edits, true).isClear(),
                                    failedAlike,
                                    withMaps_ ? sketchOf(complaint_, *edits) : ShotSketch{}});
        }
    }

    const Complaint& complaint_;
    const Patient& patient_;
    bool withMaps_;
    bool hasShot_; // a habit has none
    std::vector<Ghost> alike_;
    std::vector<Edit> untreated_;
    FamilyTally tally_;
    Prescription found_;
    int mayLeave_ = std::numeric_limits<int>::max(); // failures among the shots alike
    bool hearsMethod_ = false;
    bool isIll_ = false; // in that shot. If not, a cure must prove itself in the families
};

// A log's ticks do not depend on one another, so there is no need to run up to one.
Scene sceneOfRow(const Scenario& run, Tick tick) {
    Scene scene = run.start;
    scene.state.tick = std::max<Tick>(tick - 1, 0);
    if (tick > 0) {
        TickContext context(scene.parameters);
        sourceOf(scene).advance(scene, context, nullptr);
    }
    return scene;
}

std::string whatWasTried(const Prescription& prescription) {
    switch (*prescription.patient) {
    case Patient::Sort::BuiltIn:
        return phrase("The cures were tried on this shot, from tick {}, and on the test shots.",
                      prescription.tick);
    case Patient::Sort::Twin:
        return phrase("The cures were tried on a copy of {} as a script, which has no patches and "
                      "does its own bouncing at the paddles.",
                      prescription.patientName);
    case Patient::Sort::OwnScript:
        return phrase("The cures were tried on {} itself, in this shot and in the test shots.",
                      prescription.patientName);
    case Patient::Sort::Fitted: break;
    }
    return translated(prescription.shotsAlike == 0
                          ? "The cures were tried on a Pong with this game's habits."
                          : "The cures were tried on a game with this one's habits.");
}

} // namespace

Prescription prescribe(const Complaint& complaint, bool withMaps) {
    Prescription found{complaint.before.state.tick};
    try {
        for (const Patient& patient : patientsFor(complaint)) {
            Prescription next = Clinic(complaint, patient, withMaps).treat();
            if (!found.patient || !next.cures.empty()) {
                found = std::move(next);
            }
            if (!found.cures.empty()) {
                break;
            }
        }
    } catch (const InputError&) {
        return {complaint.before.state.tick};
    }
    return found;
}

Prescription prescribe(const Scenario& run, const Incident& incident, bool withMaps) {
    const GameLog& log = *logOf(run.start);
    Tick start = std::min(incident.first, log.lastTick());
    // A paddle that makes the ball jump has often let it in some ticks before.
    const auto isInPaddle = [&](Tick tick) {
        const int paddle = incident.collider ? incident.collider->paddle() : nobody;
        return paddle != nobody && overlap(boxAround(log.rowOf(incident.ball, tick).position,
                                                     log.conventions.ballSize / 2),
                                           {log.rowAt(tick).paddles[paddle],
                                            run.start.parameters.paddles[paddle].size / 2});
    };
    while (start > 0 && isInPlay(log.rowOf(incident.ball, start - 1).step) &&
           (start > incident.first - 2 || isInPaddle(start))) {
        --start;
    }
    const Scene before = sceneOfRow(run, start);
    return prescribe(Complaint{run, before, incident.last, faultOf(log, incident, incident.tick)},
                     withMaps);
}

std::optional<Prescription> prescribe(const Scenario& run, const Remark& remark) {
    if (!hasCure(remark, *logOf(run.start))) {
        return std::nullopt;
    }
    const Habits& habits = logOf(run.start)->habits;
    Fault fault{.kind = FaultKind::WrongFlight, .symptom = Symptom::Veered};
    if (remark.kind == reachRemark) {
        // The paddles come last, and matter more than the walls.
        for (const Collider collider : collidersOf(run.start.parameters)) {
            fault.collider = habits.reach[collider.id.index] < 0 ? collider.id : fault.collider;
        }
        fault.kind = FaultKind::WrongReach;
        fault.symptom = Symptom::TurnedTooDeep;
    } else if (remark.kind == endRemark) {
        fault = {.kind = habits.snapsAtPaddles ? FaultKind::Jumped : FaultKind::WrongBounce,
                 .symptom = Symptom::StillHeadsIn,
                 .collider = paddleId(0)};
    }
    return prescribe(Complaint{run, run.start, -1, fault});
}

Tick tickBefore(const Scenario& scenario, Tick first, const Fault& fault) {
    const Tick lead = buildsUp(fault) ? longestHopping : 2;
    const auto later = std::ranges::upper_bound(scenario.edits, first, {}, &Edit::tick);
    return std::max<Tick>(first - lead, later == scenario.edits.begin() ? 0 : (later - 1)->tick);
}

std::string effectOf(const Cure& cure, const Prescription& prescription) {
    const std::string others =
        cure.failedShots == prescription.failedShots
            ? translated("It makes no kind of test shot worse.")
            : phrase("Of {} test shots of all kinds, {} fail without it and {} with it. No kind "
                     "gets worse.",
                     prescription.shots, prescription.failedShots, cure.failedShots);
    std::string text = prescription.clearsShot ? translated("It clears this fault.") + " " : "";
    if (prescription.failedAlike > 0) {
        text += phrase("Of {} shots like this one, {} fail without it and {} with it.",
                       prescription.shotsAlike, prescription.failedAlike, cure.failedAlike) +
                " ";
    }
    return text + others;
}

std::string describeTrials(const Prescription& prescription) {
    if (!prescription.patient) {
        return translated("The Lab cannot take over a ball in this state, so no cure was tried.");
    }
    const bool triedAny = !prescription.cures.empty() || !prescription.failures.empty();
    std::string text = triedAny ? whatWasTried(prescription) + " " : "";
    if (prescription.needsSizes) {
        text +=
            translated("State court, ball_size and paddle_size, to get the cures that use them.");
    } else if (prescription.wantsSquareBall) {
        text += translated("This ball is round, and the test takes it for a square. If yours is a "
                           "square, set ball.0.shape to square: this shot is then right.");
    } else if (!triedAny) {
        text += translated("None of the known cures suits this fault.");
    } else if (prescription.cures.empty()) {
        text += translated("None clears it: it takes a better test, such as swept.");
    } else {
        text.pop_back();
    }
    std::vector<std::string> parts;
    for (const auto& [remedies, leaves, harm] : prescription.failures) {
        if (remedies.size() == 1) {
            parts.push_back(fmt::format("{} ({})", nameOf(remedies),
                                        !harm.empty() ? harm
                                        : leaves      ? phrase("leaves {}", nameOf(*leaves).id)
                                                      : translated("no bounce")));
        }
    }
    return parts.empty() ? text
                         : phrase("{} Not offered alone: {}.", text,
                                  fmt::format("{}", fmt::join(parts, ", ")));
}

} // namespace ponglab
