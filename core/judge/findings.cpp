#include "core/judge/findings.h"

#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/judge/log_view.h"
#include "core/judge/remarks.h"

namespace ponglab {
namespace {

// "a, b and c"
std::string listed(const std::vector<std::string>& items, std::string_view lastJoin) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        text = index == 0                  ? items[index]
               : index + 1 == items.size() ? phrase(lastJoin, text, items[index])
                                           : fmt::format("{}, {}", text, items[index]);
    }
    return text;
}

// What was tried, and what never was.
std::pair<std::string, std::string> coverageInWords(const GameLog& log) {
    struct Part {
        int count;
        std::string_view one, many, place;
    };
    const Coverage& coverage = log.ruling.coverage;
    const bool knowsParts = !log.reading.guessesSizes();
    std::vector<Part> parts{{coverage.faces, knowsParts ? "1 face hit" : "1 paddle hit",
                             knowsParts ? "{} face hits" : "{} paddle hits",
                             knowsParts ? "a paddle's face" : "a paddle"}};
    if (knowsParts) {
        parts.push_back({coverage.ends, "1 end hit", "{} end hits", "a paddle's end"});
        parts.push_back({coverage.corners, "1 corner hit", "{} corner hits", "a paddle's corner"});
    }
    if (needsNoPaddle(log)) {
        parts.clear();
    }
    if (!log.obstacles.empty()) {
        parts.push_back({coverage.obstacles, "1 obstacle hit", "{} obstacle hits", "an obstacle"});
    }
    if (!log.others.empty()) {
        parts.push_back(
            {coverage.balls, "1 meeting of balls", "{} meetings of balls", "another ball"});
    }
    parts.push_back({coverage.walls, "1 wall bounce", "{} wall bounces", "a wall"});
    std::vector<std::string> tried;
    std::vector<std::string> untried;
    for (const Part& part : parts) {
        if (part.count == 0) {
            untried.push_back(translated(part.place));
        } else {
            tried.push_back(part.count == 1 ? translated(part.one) : phrase(part.many, part.count));
        }
    }
    return {listed(tried, "{} and {}"), listed(untried, "{} or {}")};
}

// A game has one piece of code for all its bricks, and one for all its balls.
bool isSamePlace(std::optional<ColliderId> a, std::optional<ColliderId> b) {
    return a == b ||
           (a && b && ((a->isObstacle() && b->isObstacle()) || (a->isBall() && b->isBall())));
}

} // namespace

std::vector<Finding> findingsOf(const GameLog& log) {
    std::vector<Finding> findings;
    for (const Incident& incident : log.ruling.incidents) {
        const auto same = std::ranges::find_if(findings, [&](const Finding& each) {
            return each.incident.kind == incident.kind &&
                   isSamePlace(each.incident.collider, incident.collider);
        });
        if (same == findings.end()) {
            findings.push_back({incident});
        } else {
            ++same->count;
        }
    }
    return findings;
}

std::string headlineOf(const Finding& finding, const GameLog& log) {
    const Incident& incident = finding.incident;
    const Tick first = log.rowAt(incident.first).tick;
    const Tick last = log.rowAt(incident.last).tick;
    std::string text(nameOf(incident.kind).id);
    if (incident.collider && incident.collider->isBall()) {
        text = phrase("{} between two balls", text);
    } else if (incident.collider && incident.collider->isObstacle()) {
        text = phrase("{} at an obstacle", text);
    } else if (incident.collider) {
        text = phrase("{} at the {}", text, nameOf(*incident.collider, parametersOf(log)));
    }
    text = first == last ? phrase("{}, tick {}", text, first)
                         : phrase("{}, ticks {} to {}", text, first, last);
    return finding.count > 1 ? phrase("{} ({} times in all)", text, finding.count) : text;
}

std::string summaryOf(const GameLog& log) {
    const int last = log.rows.back().number;
    const std::string rows = log.isExcerpt ? phrase("rows {} to {}", log.rows.front().number, last)
                                           : phrase("{} rows", last);
    const std::size_t count = findingsOf(log).size();
    std::string found = count == 0   ? phrase("No fault in {}.", rows)
                        : count == 1 ? phrase("1 finding in {}.", rows)
                                     : phrase("{} findings in {}.", count, rows);
    if (log.isExcerpt) {
        return found;
    }
    const auto [tried, untried] = coverageInWords(log);
    const std::string& doubt = log.ruling.doubt;
    std::string text = tried.empty() ? phrase("{} No ball met a paddle or a wall", found)
                       : count == 0  ? phrase("No fault in {}", tried)
                                     : phrase("{} The log shows {}", found, tried);
    text = tried.empty() || untried.empty() ? text + "."
                                            : phrase("{}; no ball met {}.", text, untried);
    return doubt.empty()   ? text
           : count > 0     ? text + " " + doubt
           : tried.empty() ? phrase("Unsure. {}", doubt)
                           : phrase("Unsure. {} So far: {}", doubt, text);
}

std::string_view nameOf(GameVerdict verdict) {
    constexpr std::array<std::string_view, 3> names{"sound", "faults", "unsure"};
    return names[static_cast<int>(verdict)];
}

} // namespace ponglab
