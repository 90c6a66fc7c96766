#include "core/explain/verdicts.h"

#include "core/explain/numbers.h"
#include "core/explain/words.h"

namespace ponglab {
namespace {

std::string px(double distance) {
    return showNumber(distance, 3) + " px";
}

std::string trueContact(const Contact& exact, const Parameters& parameters) {
    const bool corner = exact.normal.x != 0 && exact.normal.y != 0;
    return phrase("The ball met the {}{} {}% into this tick", nameOf(exact.surface, parameters),
                  translated(corner ? "'s corner" : ""),
                  showFixed(100 * exact.time * parameters.tickRate, 0));
}

} // namespace

Choice nameOf(FaultKind kind) {
    constexpr std::array<Choice, 6> names{{{"tunneled", "tunneled"},
                                           {"missed", "missed"},
                                           {"phantom", "phantom hit"},
                                           {"wrong-normal", "wrong normal"},
                                           {"stuck", "stuck"},
                                           {"escaped", "escaped"}}};
    return names[static_cast<int>(kind)];
}

Choice nameOf(MissCause cause) {
    constexpr std::array<Choice, 5> names{{{"wrong-belief", "wrong belief"},
                                           {"too-slow", "too slow"},
                                           {"deadzone", "deadzone"},
                                           {"on-purpose", "on purpose"},
                                           {"player", "player"}}};
    return names[static_cast<int>(cause)];
}

std::string nameOf(Surface surface, const Parameters& parameters) {
    const std::string_view border = parameters.court.isWall(surface.side) ? "wall" : "goal";
    return phrase("{} {}", translated(nameOf(surface.side)),
                  translated(surface.isPaddle() ? "paddle" : border));
}

std::string explain(const Fault& fault, const Parameters& parameters) {
    const std::string surface = nameOf(fault.surface, parameters);
    switch (fault.kind) {
    case FaultKind::Tunneled:
        if (fault.exact && fault.exact->time > 0) {
            return phrase("{}. The method stepped {} and saw nothing.",
                          trueContact(*fault.exact, parameters), px(fault.distance));
        }
        return phrase("The ball began this tick in the {}. The method stepped {} to clear it, "
                      "and never saw a hit.",
                      surface, px(fault.distance));
    case FaultKind::Missed:
        return phrase("The ball ends {} deep in the {}, and the method did nothing.",
                      px(fault.distance), surface);
    case FaultKind::Phantom:
        return phrase("The method bounced, but the ball was {} clear of the {}.",
                      px(fault.distance), surface);
    case FaultKind::WrongNormal:
        return phrase("{}, where n = {}. The method used {}, which is {}° off.",
                      trueContact(*fault.exact, parameters), showPair(fault.exact->normal, 2),
                      showPair(fault.claimed->normal, 2),
                      showFixed(degreesBetween(fault.exact->normal, fault.claimed->normal), 0));
    case FaultKind::Stuck:
        return phrase("The method bounced the ball off the {} on this tick, and bounced it on "
                      "the one before too. It moved {}.",
                      surface, px(fault.distance));
    case FaultKind::Escaped: break;
    }
    return phrase("The ball ends wholly beyond the {}, by {}.", surface, px(fault.distance));
}

std::string explain(const Miss& miss, const Parameters& parameters) {
    const PaddleSettings& paddle = parameters.paddles[miss.paddle];
    const Axis along = alongAxis(paddle.side);
    const double ball = miss.position[along];
    const std::string passed =
        phrase("The ball passed at {} = {}", along == Axis::X ? "x" : "y", showFixed(ball, 0));
    const std::string toTarget = px(std::abs(miss.target - miss.center));
    switch (miss.cause) {
    case MissCause::WrongBelief:
        return phrase("{}. The AI believed in {}, which is {} off.", passed,
                      showFixed(miss.target, 0), px(std::abs(miss.target - ball)));
    case MissCause::TooSlow:
        return phrase("{}. The paddle was still {} away, at {}.", passed,
                      px(std::abs(ball - miss.center)), showFixed(miss.center, 0));
    case MissCause::Deadzone:
        return phrase(
            "{}. The paddle rested, since its target was only {} away: inside its deadzone.",
            passed, toTarget);
    case MissCause::OnPurpose:
        return phrase("{}. The AI had planned to miss, and aimed at {}.", passed,
                      showFixed(miss.target, 0));
    case MissCause::Player: break;
    }
    return phrase("{}, {} beyond the paddle's end.", passed,
                  px(std::abs(ball - miss.center) - paddle.halfLength()));
}

int stepAtFault(const Trace& trace, const Fault& fault) {
    int found = nobody;
    for (int index = 0; index < std::ssize(trace.steps); ++index) {
        const Step& step = trace.steps[index];
        if (step.ball != fault.ball || step.surface != fault.surface) {
            continue;
        }
        if (step.stage == Stage::Response) {
            break; // the test before it caused the bounce
        }
        found = step.stage == Stage::Test || step.answer == false ? index : found;
    }
    return found;
}

int stepAtFault(const Trace& trace, const Miss& miss) {
    int found = nobody;
    for (int index = 0; index < std::ssize(trace.steps); ++index) {
        const Step& step = trace.steps[index];
        if (step.stage != Stage::Decision || !step.surface || step.surface->paddle != miss.paddle) {
            continue;
        }
        found = index;
        if (step.title == "Belief" && miss.cause != MissCause::TooSlow &&
            miss.cause != MissCause::Deadzone) {
            break;
        }
    }
    return found;
}

int keyStep(const Trace& trace) {
    if (!trace.faults.empty()) {
        return stepAtFault(trace, trace.faults.front());
    }
    const auto isResponse = [](const Step& step) { return step.stage == Stage::Response; };
    // The first response step only splits the velocity; the one after it gives the result.
    if (const auto split = std::ranges::find_if(trace.steps, isResponse);
        split != trace.steps.end() && split + 1 != trace.steps.end()) {
        return static_cast<int>(split - trace.steps.begin()) + 1;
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
