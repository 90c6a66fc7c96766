#include "core/explain/verdicts.h"

#include "core/explain/numbers.h"
#include "core/explain/physics_verdicts.h"
#include "core/explain/script_lines.h"
#include "core/explain/words.h"
#include "core/model/tick_source.h"

namespace ponglab {
namespace {

std::string stepsTaken(const Fault& fault) {
    const std::string steps =
        fault.substeps == 1
            ? phrase("It stepped {}", showLength(fault.distance))
            : phrase("It took {} steps of {}", fault.substeps, showLength(fault.distance));
    if (fault.claimed) {
        return phrase("{} and bounced, but came out on the far side.", steps);
    }
    return fault.pushed > 0
               ? phrase("{}, was pushed {} more, and came out on the far side.", steps,
                        showLength(fault.pushed))
               : phrase("{} and came out on the far side, with no bounce off it.", steps);
}

std::string wrongNormal(const Fault& fault, const Parameters& parameters) {
    const std::string touch =
        phrase("{}, where n = {}.", trueTouch(fault, parameters), showPair(fault.trueNormal, 2));
    if (fault.symptom == Symptom::StillHeadsIn) {
        return phrase("{} It turned, but is {} deep and still heads into that surface.", touch,
                      showLength(fault.distance)) +
               rightBounce(fault);
    }
    return phrase("{} The method used {}, which is {}° off.", touch,
                  showPair(fault.claimed->normal, 2),
                  showFixed(degreesBetween(fault.trueNormal, fault.claimed->normal), 0));
}

std::string turnInTheOpen(const Fault& fault, const Parameters& parameters) {
    const std::string collider = nameOf(*fault.collider, parameters);
    if (fault.distance <= 0) {
        return phrase("The ball turned at the {}, where there was nothing to hit.", collider);
    }
    return fault.claimed
               ? phrase("The method bounced, but the ball was {} clear of the {}.",
                        showLength(fault.distance), collider)
               : phrase("The ball turned with nothing in reach. It was {} clear of the {}.",
                        showLength(fault.distance), collider);
}

// A step about two balls may be written down under either of them.
bool concerns(const Step& step, const Fault& fault) {
    if (step.ball == fault.ball) {
        return !fault.collider || step.collider == fault.collider;
    }
    return step.collider == ballId(fault.ball) && fault.collider == ballId(step.ball);
}

bool blamesTheTest(const Fault& fault) {
    constexpr std::array bounces{Symptom::PushedAskew,  Symptom::ChangedMomentum,
                                 Symptom::GainedEnergy, Symptom::WrongRestitution,
                                 Symptom::GainedHeight, Symptom::Jitters};
    return std::ranges::count(bounces, fault.symptom) == 0;
}

int testAtFault(const Trace& trace, const Fault& fault) {
    int found = nobody;
    for (int index = 0; index < std::ssize(trace.steps); ++index) {
        const Step& step = trace.steps[index];
        // At a seam, it is the second brick's test that should have said no.
        if (fault.neighbor && step.ball == fault.ball && step.collider == fault.neighbor &&
            step.stage == Stage::Test) {
            found = index;
        }
        if (!concerns(step, fault)) {
            continue;
        }
        if (step.stage == Stage::Response && !fault.neighbor) {
            break; // the test before it caused the bounce
        }
        found = step.stage == Stage::Test || step.answer == false ? index : found;
    }
    return found;
}

int bounceAtFault(const Trace& trace, const Fault& fault) {
    const auto found = std::ranges::find_if(trace.steps, [&](const Step& step) {
        return step.role == StepRole::NewVelocity && concerns(step, fault);
    });
    return found == trace.steps.end() ? testAtFault(trace, fault)
                                      : static_cast<int>(found - trace.steps.begin());
}

} // namespace

std::string explain(const Fault& fault, const Parameters& parameters) {
    const std::string collider = fault.collider ? nameOf(*fault.collider, parameters) : "";
    const std::string distance = showLength(fault.distance);
    switch (fault.symptom) {
    case Symptom::CrossedInOneTick:
        return phrase("{}. {}", trueTouch(fault, parameters), stepsTaken(fault));
    case Symptom::CameOutBehind:
        return phrase("The ball began this tick in the {}. {}", collider, stepsTaken(fault));
    case Symptom::EndsInside:
        return fault.claimed
                   ? phrase("The method bounced, but the ball still ends {} deep in the {}.",
                            distance, collider)
                   : phrase("The ball ends {} deep in the {}, and did not bounce off it.", distance,
                            collider);
    case Symptom::TurnedInTheOpen: return turnInTheOpen(fault, parameters);
    case Symptom::StillHeadsIn:
    case Symptom::NormalIsOff: return wrongNormal(fault, parameters);
    case Symptom::TurnedAgain:
        return phrase("The ball turned at the {} on this tick, and on the one before too. It "
                      "moved {}.",
                      collider, distance);
    case Symptom::BouncedToAndFro:
        return phrase("The method bounced the ball to and fro within this tick. It ends {} deep in "
                      "the {}.",
                      distance, collider);
    case Symptom::StandsStill:
        return phrase("The ball has not moved for two ticks, though its velocity calls for {} a "
                      "tick.",
                      distance);
    case Symptom::PressesOn:
        return phrase("The ball is held at the {} and has not turned. Its velocity still calls for "
                      "{} a tick into it.",
                      collider, distance);
    case Symptom::BeyondWall:
        return phrase("The ball ends wholly beyond the {}, by {}.", collider, distance);
    case Symptom::OffCourse:
        return phrase("With nothing near, the ball moved by {}, but v Δt is {}.",
                      showPair(fault.moved), showPair(fault.step));
    case Symptom::Leaped:
        return phrase("At the {}, the ball jumped {} in one tick. Its step is only {}.", collider,
                      distance, showLength(length(fault.step)));
    case Symptom::StoppedDead:
        return phrase("The ball stopped dead at the {}. {}", collider, velocityChange(fault));
    case Symptom::Slid:
        return phrase("The ball slides along the {}, and does not leave it. {}", collider,
                      velocityChange(fault));
    case Symptom::LeftAskew:
        return phrase("The ball did not leave the {} at the mirror angle. {}", collider,
                      velocityChange(fault)) +
               rightBounce(fault);
    case Symptom::TurnedTooDeep:
        return phrase("The ball turned only once it was {} into the {}. That is later than a step "
                      "explains, so the test leaves out the ball's size.",
                      distance, collider);
    case Symptom::NeverLeft:
        return phrase("The ball must come back from the {}, and did not. {}", collider,
                      velocityChange(fault));
    case Symptom::Veered:
        return phrase("With nothing near, the ball must fly straight on. {}",
                      velocityChange(fault));
    case Symptom::KeptFromGoal:
        return phrase("The {} must let the ball out, and did not. {}", collider,
                      velocityChange(fault));
    case Symptom::Told: return *fault.account;
    case Symptom::WrongSide:
    case Symptom::FlippedTwice:
    case Symptom::CutCorner:
    case Symptom::HitEmptyCorner:
    case Symptom::StruckFromAfar: return explainAtObstacle(fault, parameters);
    case Symptom::Clings:
    case Symptom::PushedAskew:
    case Symptom::ChangedMomentum:
    case Symptom::GainedEnergy: return explainBetweenBalls(fault, parameters);
    case Symptom::IgnoredGravity:
    case Symptom::OffTheArc:
    case Symptom::WrongRestitution:
    case Symptom::GainedHeight:
    case Symptom::Sinks:
    case Symptom::Jitters: return explainFall(fault, parameters);
    case Symptom::CodeFailed: break;
    }
    return fault.error->text();
}

Choice nameOf(FaultKind kind) {
    constexpr std::array<Choice, faultKindCount> names{{{"tunneled", "tunneled"},
                                                        {"missed", "missed"},
                                                        {"phantom", "phantom hit"},
                                                        {"wrong-normal", "wrong normal"},
                                                        {"stuck", "stuck"},
                                                        {"escaped", "escaped"},
                                                        {"wrong-flight", "wrong flight"},
                                                        {"error", "error"},
                                                        {"jumped", "jumped"},
                                                        {"wrong-bounce", "wrong bounce"},
                                                        {"wrong-reach", "wrong reach"}}};
    return names[static_cast<int>(kind)];
}

Choice nameOf(MissCause cause) {
    constexpr std::array<Choice, 6> names{{{"wrong-belief", "wrong belief"},
                                           {"too-slow", "too slow"},
                                           {"deadzone", "deadzone"},
                                           {"on-purpose", "on purpose"},
                                           {"player", "player"},
                                           {"script", "the script did not get there"}}};
    return names[static_cast<int>(cause)];
}

std::string_view nameOf(ColliderKind kind) {
    constexpr std::array<std::string_view, 5> names{"wall", "goal", "paddle", "obstacle", "ball"};
    return names[static_cast<int>(kind)];
}

std::string nameOf(ColliderId id, const Parameters& parameters) {
    if (id.isBall()) {
        return translated("other ball");
    }
    if (id.isObstacle()) {
        const int index = id.obstacle();
        const bool goes =
            index < parameters.obstacles.count() && parameters.obstacles[index].hits > 0;
        return translated(goes ? "brick" : "obstacle");
    }
    const Collider collider = colliderAt(parameters, id);
    return phrase("{} {}", translated(nameOf(collider.side)), translated(nameOf(collider.kind)));
}

std::string numberedName(ColliderId id, const Parameters& parameters) {
    if (id.isBall()) {
        return phrase("ball {}", id.ball());
    }
    return id.isObstacle() ? phrase("{} {}", nameOf(id, parameters), id.obstacle())
                           : nameOf(id, parameters);
}

std::string explain(const Miss& miss, const Parameters& parameters) {
    const PaddleSettings& paddle = parameters.paddles[miss.paddle];
    const Axis along = alongAxis(paddle.side);
    const double ball = miss.position[along];
    const std::string passed =
        phrase("The ball passed at {} = {}", nameOf(along),
               showFixed(parameters.source->conventions().ballInGame(miss.position)[along], 0));
    const std::string toTarget = showLength(std::abs(miss.target - miss.center));
    switch (miss.cause) {
    case MissCause::WrongBelief:
        return phrase("{}. The AI believed in {}, which is {} off.", passed,
                      showFixed(miss.target, 0), showLength(std::abs(miss.target - ball)));
    case MissCause::TooSlow:
        return phrase("{}. The paddle's center was still {} away, at {}.", passed,
                      showLength(std::abs(ball - miss.center)), showFixed(miss.center, 0));
    case MissCause::Deadzone:
        return phrase(
            "{}. The paddle rested, since its target was only {} away: inside its deadzone.",
            passed, toTarget);
    case MissCause::OnPurpose:
        return phrase("{}. The AI had planned to miss, and aimed at {}.", passed,
                      showFixed(miss.target, 0));
    case MissCause::Player:
    case MissCause::Script: break;
    }
    return phrase("{}, {} beyond the paddle's end.", passed,
                  showLength(std::abs(ball - miss.center) - paddle.halfLength()));
}

int stepAtFault(const Trace& trace, const Fault& fault) {
    if (const int line = scriptStepAtFault(trace, fault); line != nobody) {
        return line;
    }
    if (fault.error) {
        return static_cast<int>(trace.steps.size()) - 1; // the tick got no further
    }
    const int found =
        blamesTheTest(fault) ? testAtFault(trace, fault) : bounceAtFault(trace, fault);
    const auto move = std::ranges::find_if(trace.steps, [&](const Step& step) {
        return step.ball == fault.ball && step.stage == Stage::Move;
    });
    const bool blamesTheMove = fault.symptom == Symptom::IgnoredGravity ||
                               fault.symptom == Symptom::OffTheArc ||
                               (found == nobody && fault.collider && fault.collider->bit() == 0);
    return blamesTheMove && move != trace.steps.end() ? static_cast<int>(move - trace.steps.begin())
                                                      : found;
}

int stepAtFault(const Trace& trace, const Miss& miss) {
    int found = nobody;
    for (int index = 0; index < std::ssize(trace.steps); ++index) {
        const Step& step = trace.steps[index];
        if (step.stage != Stage::Decision || !step.collider ||
            step.collider->paddle() != miss.paddle) {
            continue;
        }
        found = index;
        if (step.role == StepRole::Belief && miss.cause != MissCause::TooSlow &&
            miss.cause != MissCause::Deadzone) {
            break;
        }
    }
    return found;
}

int timeOfImpactStep(const Trace& trace) {
    for (int index = 0; !trace.contacts.empty() && index < std::ssize(trace.steps); ++index) {
        const Step& step = trace.steps[index];
        const Contact& contact = trace.contacts.front();
        const auto isItsTime = [&](const Term& term) {
            return term.quantity == Quantity::Number && term.value.x == contact.time;
        };
        if (step.role == StepRole::TimeOfImpact && step.answer == true &&
            step.ball == contact.ball && step.collider == contact.collider &&
            std::ranges::any_of(step.terms, isItsTime)) {
            return index;
        }
    }
    return nobody;
}

int keyStep(const Trace& trace) {
    if (const int step = trace.faults.empty() ? nobody : stepAtFault(trace, trace.faults.front());
        step != nobody) {
        return step;
    }
    if (const auto bounce = std::ranges::find(trace.steps, StepRole::NewVelocity, &Step::role);
        bounce != trace.steps.end()) {
        return static_cast<int>(bounce - trace.steps.begin());
    }
    if (!trace.misses.empty()) {
        return stepAtFault(trace, trace.misses.front());
    }
    const auto move = std::ranges::find(trace.steps, Stage::Move, &Step::stage);
    return trace.steps.empty()         ? nobody
           : move == trace.steps.end() ? 0
                                       : static_cast<int>(move - trace.steps.begin());
}

} // namespace ponglab
