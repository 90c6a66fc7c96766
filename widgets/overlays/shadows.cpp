#include "widgets/overlays/shadows.h"

namespace ponglab {
namespace {

Vec2 valueOfTerm(const Step& step, std::string_view name) {
    const auto term = std::ranges::find(step.terms, name, &Term::name);
    return term == step.terms.end() ? Vec2{} : term->value;
}

} // namespace

bool triesAxes(const Parameters& parameters) {
    const auto isIt = [](const Ref<Method>& method) {
        return method && method->id == separatingAxes;
    };
    return isIt(parameters.collision.method) ||
           std::ranges::any_of(parameters.paddles, isIt, &PaddleSettings::method);
}

bool isShadowStep(const Step& step) {
    return !step.code && step.shapes.size() >= 2 &&
           std::ranges::count(step.terms, "mid_1", &Term::name) > 0;
}

std::vector<ShadowTest> shadowTestsIn(const Trace& trace) {
    std::vector<ShadowTest> tests;
    std::string_view firstTitle; // every test of one pair starts with the same axis
    for (const Step& step : trace.steps) {
        if (!step.collider || !isShadowStep(step)) {
            continue;
        }
        if (tests.empty() || tests.back().index != step.ball ||
            tests.back().collider != *step.collider || step.title == firstTitle) {
            tests.push_back({step.ball, *step.collider, step.shapes[1], step.shapes[0], {}});
            firstTitle = step.title;
        }
        const auto number = [&](std::string_view name) { return valueOfTerm(step, name).x; };
        tests.back().axes.push_back({valueOfTerm(step, "u"),
                                     {number("mid_1"), number("reach_1")},
                                     {number("mid_2"), number("reach_2")},
                                     number("overlap")});
    }
    return tests;
}

} // namespace ponglab
