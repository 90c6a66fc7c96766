#include "app/commands/check_formats.h"

#include "app/commands/junit.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ponglab {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view whySkipped = "this court has no place for such a shot";

const std::string& methodIn(const CheckPlan& plan) {
    return nameForPeople(*plan.scene.parameters.collision.method);
}

std::string speedLimitIn(const CheckPlan& plan, const CheckReport& report) {
    return describe(*report.speedLimit, plan.scene.parameters.tickRate);
}

std::string tally(const FamilyResult& result) {
    return fmt::format("{} of {} shots failed", result.failed, result.shots);
}

// Of a family that failed.
std::string story(const FamilyResult& result, std::string_view separator) {
    if (!result.showedFailure()) {
        return result.whyNotRun();
    }
    const Counterexample& simplest = *result.simplest;
    const std::string text =
        fmt::format("{}{}Tick {}: {}", simplest.shot, separator, simplest.tick, simplest.verdict);
    return result.notRun == 0 ? text : fmt::format("{}{}{}", text, separator, result.whyNotRun());
}

std::ptrdiff_t skippedIn(const CheckReport& report) {
    return std::ranges::count(report.families, 0, &FamilyResult::shots);
}

std::ptrdiff_t failuresIn(const CheckReport& report) {
    return std::ssize(report.families) -
           std::ranges::count(report.families, 0, &FamilyResult::failed);
}

Json pairAsJson(Vec2 pair) {
    return {pair.x, pair.y};
}

Json obstacleAsJson(const Obstacle& obstacle) {
    const bool isBox = obstacle.shape == ObstacleShape::Box;
    Json fields{{"shape", isBox ? "box" : "circle"}, {"position", pairAsJson(obstacle.position)}};
    if (isBox) {
        fields["size"] = pairAsJson(obstacle.size);
        fields["angle"] = obstacle.angle;
    } else {
        fields["radius"] = obstacle.radius;
    }
    fields["hits"] = obstacle.hits;
    return fields;
}

Json shotAsJson(const Counterexample& simplest) {
    const auto& [parameters, state] = simplest.scenario.start;
    Json shot{{"position", pairAsJson(state.balls[0].position)},
              {"velocity", pairAsJson(state.balls[0].velocity)},
              {"tick", simplest.tick},
              {"text", simplest.shot}};
    for (const Obstacle& obstacle : parameters.obstacles.all()) {
        shot["obstacles"].push_back(obstacleAsJson(obstacle));
    }
    if (parameters.ballCount() > 1) {
        shot["mass"] = parameters.balls[0].mass;
        shot["other_ball"] = {{"position", pairAsJson(state.balls[1].position)},
                              {"velocity", pairAsJson(state.balls[1].velocity)},
                              {"radius", parameters.balls[1].radius},
                              {"mass", parameters.balls[1].mass}};
    }
    if (parameters.gravity != Vec2{}) {
        shot["gravity"] = pairAsJson(parameters.gravity);
    }
    if (parameters.collision.restitution != 1) {
        shot["restitution"] = parameters.collision.restitution;
    }
    return shot;
}

} // namespace

std::string checkAsText(const CheckPlan& plan, const CheckReport& report) {
    std::string text;
    for (const FamilyResult& result : report.families) {
        const std::string_view id = result.family->name.id;
        if (result.simplest) {
            constexpr std::string_view indent = "\n      ";
            text += fmt::format("FAIL  {:13} {}: {}{}{}\n", id, tally(result),
                                result.simplest->kind.id, indent, story(result, indent));
        } else if (result.shots == 0) {
            text += fmt::format("skip  {:13} {}\n", id, whySkipped);
        } else {
            text += fmt::format("pass  {:13} {} shots\n", id, result.shots);
        }
    }
    text += "\n";
    if (report.speedLimit) {
        text += speedLimitIn(plan, report) + "\n";
    }
    const std::ptrdiff_t fired = std::ssize(report.families) - skippedIn(report);
    return text + fmt::format("{} passes {} of {} {}.\n", methodIn(plan),
                              fired - failuresIn(report), fired,
                              fired == 1 ? "family" : "families");
}

std::string checkAsJson(const CheckPlan& plan, const CheckReport& report) {
    Json whole{
        {"passed", report.passed()}, {"method", methodIn(plan)}, {"families", Json::array()}};
    for (const FamilyResult& result : report.families) {
        Json family{
            {"id", result.family->name.id}, {"shots", result.shots}, {"failed", result.failed}};
        if (result.notRun > 0) {
            family["not_run"] = result.notRun;
        }
        if (const std::optional<Counterexample>& simplest = result.simplest) {
            family["kind"] = simplest->kind.id;
            family["text"] = simplest->verdict;
            family["shot"] = shotAsJson(*simplest);
        }
        if (result.shots == 0) {
            family["skipped"] = whySkipped;
        }
        whole["families"].push_back(std::move(family));
    }
    if (report.speedLimit) {
        whole["tunneling"] = {{"safe_speed", report.speedLimit->speed},
                              {"found", report.speedLimit->found},
                              {"text", speedLimitIn(plan, report)}};
    }
    return whole.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string checkAsJUnit(const CheckPlan& plan, const CheckReport& report) {
    std::vector<JUnitCase> cases;
    for (const FamilyResult& result : report.families) {
        JUnitCase& each = cases.emplace_back(JUnitCase{std::string(result.family->name.id)});
        if (result.simplest) {
            // To JUnit, a test that could not run to its end is an error and not a failure.
            each = {each.name, result.notRun > 0 ? "error" : "failure",
                    std::string(result.simplest->kind.id), tally(result), story(result, "\n")};
        } else if (result.shots == 0) {
            each = {each.name, "skipped", "", std::string(whySkipped)};
        }
    }
    return asJUnit(methodIn(plan), cases, report.speedLimit ? speedLimitIn(plan, report) : "");
}

} // namespace ponglab
