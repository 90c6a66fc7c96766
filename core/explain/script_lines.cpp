#include "core/explain/script_lines.h"

#include "core/explain/words.h"

#include <fmt/ranges.h>

namespace ponglab {
namespace {

std::string truthOf(bool held) {
    return translated(held ? "true" : "false");
}

template <typename Test>
int lastStepThat(const Trace& trace, const Fault& fault, Test test) {
    for (int index = static_cast<int>(trace.steps.size()) - 1; index >= 0; --index) {
        const Step& step = trace.steps[index];
        const bool ownsTheBall = step.stage != Stage::Response &&
                                 (step.ball == fault.ball || step.collider == ballId(fault.ball));
        if (step.code && (fault.error || ownsTheBall) && test(step)) {
            return index;
        }
    }
    return nobody;
}

// Nothing in a script says which wall a line is about, so it goes by the coordinate that it reads.
bool isAbout(const Step& step, const Fault& fault) {
    if (!fault.collider || !fault.collider->isSide() || step.collider) {
        return step.collider == fault.collider ||
               (step.collider == ballId(fault.ball) && fault.collider == ballId(step.ball));
    }
    const Side side = allSides[fault.collider->index];
    const auto reads = [&](std::string_view field) {
        return step.code->text.find(field) != std::string::npos;
    };
    return acrossAxis(side) == Axis::X
               ? (reads(".x") || reads(".vx")) && (reads("width") || side == Side::Left)
               : (reads(".y") || reads(".vy")) && (reads("height") || side == Side::Top);
}

} // namespace

std::string listed(const std::vector<NamedValue>& values) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const auto& [name, shown] : values) {
        parts.push_back(fmt::format("{} = {}", name, shown));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string summaryOf(const CodeLine& line) {
    std::vector<std::string> parts;
    parts.reserve(line.parts.size());
    for (const ConditionPart& part : line.parts) {
        parts.push_back(fmt::format("{} {}", part.figures.empty() ? part.text : part.figures,
                                    part.held ? "✓" : "✗"));
    }
    for (const std::string& text : line.printed) {
        parts.push_back(phrase("prints {}", text));
    }
    if (!line.written.empty()) {
        parts.push_back("→ " + listed(line.written));
    }
    if (!line.read.empty()) {
        parts.push_back(
            fmt::format(fmt::runtime(parts.empty() ? "{}" : "({})"), listed(line.read)));
    }
    return fmt::format("{}", fmt::join(parts, "   "));
}

std::vector<std::string> detailsOf(const CodeLine& line) {
    std::vector<std::string> details;
    if (!line.read.empty()) {
        details.push_back(listed(line.read));
    }
    for (const ConditionPart& part : line.parts) {
        details.push_back(part.figures.empty() ? phrase("{} is {}", part.text, truthOf(part.held))
                                               : phrase("{}:  {} is {}", part.text, part.figures,
                                                        truthOf(part.held)));
    }
    if (!line.written.empty()) {
        details.push_back(phrase("Now {}", listed(line.written)));
    }
    for (const std::string& text : line.printed) {
        details.push_back(phrase("It prints: {}", text));
    }
    return details;
}

int scriptStepAtFault(const Trace& trace, const Fault& fault) {
    if (fault.error) {
        return lastStepThat(trace, fault, [&](const Step& step) {
            return step.code->script == fault.error->source &&
                   step.code->line <= fault.error->line && fault.error->line <= step.code->lastLine;
        });
    }
    const auto turns = [](const Step& step) { return step.code->turnedBall; };
    const auto moves = [](const Step& step) { return step.code->movedBall; };
    const auto saysNo = [](const Step& step) { return step.answer == false; };
    const auto there = [&](auto test) {
        return lastStepThat(trace, fault,
                            [&](const Step& step) { return test(step) && isAbout(step, fault); });
    };
    const auto anywhere = [&](auto test) { return lastStepThat(trace, fault, test); };
    const auto anyLine = [](const Step&) { return true; };

    std::vector<int> choices;
    if (fault.kind == FaultKind::Tunneled || fault.kind == FaultKind::Missed ||
        fault.kind == FaultKind::Escaped) {
        choices = {there(turns)};
        // The last test is not known if steps are left out, and a wall's is not a paddle's.
        const bool ignoresPaddles =
            fault.collider && !fault.collider->isSide() && there(anyLine) == nobody;
        if (trace.unlistedSteps == 0 && !ignoresPaddles) {
            choices.insert(choices.end(), {there(saysNo), anywhere(saysNo)});
        }
    } else if (fault.kind != FaultKind::WrongFlight) {
        choices = {there(turns), anywhere(turns)};
    }
    choices.insert(choices.end(), {anywhere(moves), anywhere(anyLine)});
    const auto found = std::ranges::find_if(choices, [](int step) { return step != nobody; });
    return found == choices.end() ? nobody : *found;
}

} // namespace ponglab
