#include "core/mending/game_test.h"

#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/mending/proof.h"
#include "core/mending/recording.h"

#include <utility>

namespace ponglab::probe {
namespace {

// How much a player minds each.
constexpr std::array worstFirst{
    FaultKind::Escaped,     FaultKind::Stuck,     FaultKind::Missed, FaultKind::Tunneled,
    FaultKind::WrongNormal, FaultKind::Phantom,   FaultKind::Jumped, FaultKind::WrongBounce,
    FaultKind::WrongFlight, FaultKind::WrongReach};

std::string adviceFor(FaultKind kind, bool atPaddle, bool speedsUp) {
    using enum FaultKind;
    switch (kind) {
    case Stuck:
        return translated("Turn the ball only while it moves toward that surface: add the sign of "
                          "its velocity to the test.");
    case Tunneled:
        return translated(
            speedsUp ? "Cap the speed, so that no step is longer than the paddle is thick. Or move "
                       "in several short steps, and test after each."
                     : "The test looks at a band that is thinner than a step. Test the ball's "
                       "whole box against the paddle's, or move in several short steps.");
    case WrongFlight:
        return translated("Keep the position in floats, and copy it to the Rect after each move.");
    case Escaped:
        return translated(
            "Test the ball's edge against this wall, and turn the ball while it moves toward it.");
    case WrongBounce:
        return translated("Change only the sign of the velocity across the surface, and keep the "
                          "velocity along it.");
    case Jumped:
        return translated("Do not move the ball far at a bounce. Turn it where it is, and only "
                          "while it moves toward that surface.");
    default:
        return translated(
            atPaddle
                ? "Test the ball's whole box against the paddle's, on all four sides, in the sizes "
                  "that they are drawn in. Turn the ball only while it moves toward the paddle."
                : "Test the ball's edge against the wall, not its center or its far side. Turn the "
                  "ball only while it moves toward the wall.");
    }
}

std::string adviceAtBricks(const ShotFault& fault) {
    using enum FaultKind;
    if (fault.kind == Tunneled) {
        return translated("Cap the speed, so that no step is longer than a brick is thick. Or move "
                          "in several short steps, and test after each.");
    }
    if (fault.kind == Phantom || fault.kind == WrongReach || fault.isBrickLeft) {
        return translated(
            "Test the ball's whole box against the brick's, on all four sides, in the "
            "sizes that they are drawn in. Test only the bricks that still stand.");
    }
    if (fault.isAtSeam) {
        return translated(
            "Two flips cancel. Stop after the first brick that is hit in a frame, or "
            "set the sign of the velocity away from the brick instead of flipping it.");
    }
    return translated(
        "Find which side was hit: the one with the least overlap, or the one that the "
        "ball was outside of before its step. Set the sign of the velocity across that "
        "side, away from the brick.");
}

struct Confirmed {
    Failure failure;
    Blame blame;
    Shot filmed;
    Scenario recording;
};

// From a fresh start, by the same moves that led to it.
std::optional<Confirmed> confirm(Link& link, const Code& code, const Exam& exam, const Sites& sites,
                                 const Failure& failure, std::uint32_t seed) {
    Stage stage(link, code.game, seed, exam.recipes);
    const Course& course = exam.courses[failure.shot.course];
    const Shot longer = lengthened(exam.pitch, course, failure.shot);
    const std::vector<Footage> all = stage.play(
        {takeOf(exam.pitch, course, failure.shot, tracedPaths(exam), Take().trace().listShapes()),
         takeOf(exam.pitch, course, longer)});
    const ShotReading again(exam.pitch, course, failure.shot, rowsOf(all[0], exam.pitch.rig));
    const ShotReading film(exam.pitch, course, longer, rowsOf(all[1], exam.pitch.rig));
    const std::optional<ShotFault> fault = faultAgain(failure, again);
    if (!fault ||
        !isDrawnAsRead(all[0], exam.pitch.rig, failure.shot.target.paddle(), again.last)) {
        return std::nullopt;
    }
    const std::optional<ShotFault> filmed = faultAgain(failure, film);
    return Confirmed{{failure.shot, filmed.value_or(*fault), failure.count},
                     blameFor(*fault, Trail(code, exam, all[0]), sites, exam),
                     filmed ? longer : failure.shot,
                     recordingOf(filmed ? film : again, filmed ? filmed : fault,
                                 phrase("Shot: {}", code.game.entry))};
}

// The patched game gets the same velocity, unless a cap has put that out of reach. Then it gets its
// nearest.
std::optional<Scenario> sameShotAfter(Stage& stage, const Proof& proof, const Exam& before,
                                      Shot shot) {
    const Exam& exam = proof.exam;
    const Course& old = before.courses[shot.course];
    Course course = *std::ranges::min_element(exam.courses, {}, [&](const Course& each) {
        const bool hasItsBricks =
            each.bricks.size() == old.bricks.size() && each.isSettled == old.isSettled;
        return length(each.step - old.step) + (hasItsBricks ? 0 : 1e6) +
               10 * length(withLength(each.step, 1) - withLength(old.step, 1));
    });
    if (!std::ranges::equal(course.bricks, old.bricks, {}, &Box::center, &Box::center)) {
        return std::nullopt;
    }
    const double top = length(std::ranges::max(exam.courses, {}, [](const Course& each) {
                                  return length(each.step);
                              }).step);
    const auto film = [&](const Take& prelude) -> std::optional<Scenario> {
        Shot longer = shot;
        longer.frames += static_cast<int>(
            std::min(exam.pitch.widestHabit() / std::max(length(course.step), 0.1), 100.0));
        const ShotReading reading(
            exam.pitch, course, longer,
            rowsOf(stage.play(takeOf(exam.pitch, course, longer, {}, prelude)), exam.pitch.rig));
        return reading.setsOff
                   ? std::optional{recordingOf(reading, faultOf(reading),
                                               phrase("Patched shot: {}", proof.patched.entry))}
                   : std::nullopt;
    };
    if (length(old.step) <= 1.05 * top || before.speeds.empty()) {
        Take velocity;
        for (const std::string& path : tracedPaths(before)) {
            if (path != exam.pitch.rig.ball[0].gauge.path) {
                velocity.set(path, valueIn(old.variables, path));
            }
        }
        const Vec2 own = std::exchange(course.step, old.step);
        if (std::optional<Scenario> same = film(velocity)) {
            return same;
        }
        course.step = own;
    }
    shot.start += (old.step - course.step) * std::floor(shot.arrival / old.pace);
    return film(Take());
}

std::string listed(const std::vector<std::string>& items) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        text = index == 0
                   ? items[index]
                   : phrase(index + 1 == items.size() ? "{} and {}" : "{}, {}", text, items[index]);
    }
    return text;
}

void addFinding(GameReport& report, const Confirmed& confirmed, bool isCured,
                std::optional<Scenario> after) {
    const Exam& exam = *report.exam;
    const auto& [shot, fault, count] = confirmed.failure;
    const bool isAtBrick = fault.collider && fault.collider->isObstacle();
    auto finding = std::ranges::find_if(report.findings, [&](const GameFinding& each) {
        return each.kind == confirmed.failure.fault.kind && each.place == confirmed.blame.place &&
               each.isCured == isCured;
    });
    if (finding == report.findings.end()) {
        const Place place = confirmed.blame.place;
        report.findings.push_back(
            {.kind = fault.kind,
             .place = place,
             .test = confirmed.blame.test == place ? std::nullopt : confirmed.blame.test,
             .shot = describe(exam.pitch, exam.courses[shot.course], confirmed.filmed),
             .text = fault.text,
             .advice = isAtBrick
                           ? adviceAtBricks(fault)
                           : adviceFor(fault.kind, fault.collider && fault.collider->isPaddle(),
                                       !exam.speeds.empty()),
             .isCured = isCured,
             .before = confirmed.recording,
             .after = std::move(after)});
        finding = report.findings.end() - 1;
    }
    finding->count += count;
    // All bricks are one surface.
    if (fault.collider &&
        !(isAtBrick && std::ranges::any_of(finding->surfaces, &ColliderId::isObstacle))) {
        finding->surfaces.push_back(isAtBrick ? obstacleId(0) : *fault.collider);
    }
    for (const auto& [family, tally] : exam.tallies) {
        if (tally.failed.contains(confirmed.failure.key())) {
            finding->families.insert(family);
        }
    }
    std::vector<std::string> names;
    std::ranges::transform(finding->surfaces, std::back_inserter(names),
                           [&](ColliderId id) { return phrase("the {}", exam.pitch.nameOf(id)); });
    finding->headline = names.empty() ? std::string(nameOf(fault.kind).id)
                                      : phrase("{} at {}", nameOf(fault.kind).id, listed(names));
}

int shotsIn(const Exam& exam) {
    int shots = 0;
    for (const auto& [family, tally] : exam.tallies) {
        shots += tally.shots;
    }
    return shots;
}

Patch patchOf(const Game& game, const Proof& proof, const std::vector<GameFinding>& findings) {
    std::vector<std::string> names;
    std::ranges::transform(proof.cures, std::back_inserter(names),
                           [](const Choice& each) { return translated(each.label); });
    const auto cured = std::ranges::count_if(findings, &GameFinding::isCured);
    const bool crashes = proof.exam.mishap && proof.exam.mishap->why == "crashes";
    const std::string text =
        cured == std::ssize(findings) && proof.exam.failures.empty() && !crashes
            ? phrase("With it, a copy of the game passed all {} shots.", shotsIn(proof.exam))
            : phrase("On a copy of the game, in {} shots, it cured {} of {} and added none. {}",
                     shotsIn(proof.exam), cured,
                     findings.size() == 1 ? translated("1 finding")
                                          : phrase("{} findings", findings.size()),
                     translated(crashes ? "The game still stops with its error."
                                        : "Apply it, and test again for the rest."));
    return {proof.cures, listed(names), syntax::diffOf(game.sources, proof.patched.sources), text};
}

std::string bricksMetIn(const Exam& exam) {
    const auto& [faces, sides, corners, seams] = exam.bricks.met;
    return !exam.pitch.rig.hasBricks() ? ""
           : exam.bricks.hits() == 0
               ? " " + translated("No hit on a brick was judged.")
               : " " + phrase("It hit a brick {} times: a face {}, a side {}, a corner {} and a "
                              "seam {}.",
                              exam.bricks.hits(), faces, sides, corners, seams);
}

std::string summaryOf(const GameReport& report) {
    const Coverage& met = report.exam->coverage;
    const std::string tried =
        phrase("{} shots: the ball met a face {} times, an end {}, a corner {} and a wall {}.",
               shotsIn(*report.exam), met.faces, met.ends, met.corners, met.walls) +
        bricksMetIn(*report.exam);
    const std::string doubt = report.doubt.empty() ? "" : "\n" + report.doubt;
    const std::size_t count = report.findings.size();
    return count > 1       ? phrase("{} findings in {}{}", count, tried, doubt)
           : count == 1    ? phrase("1 finding in {}{}", tried, doubt)
           : doubt.empty() ? phrase("No fault in {}", tried)
                           : phrase("Unsure. {}", report.doubt);
}

void mend(Link& link, const Game& game, std::uint32_t seed, GameReport& report) {
    const Exam& exam = *report.exam;
    std::vector<Failure> failures = exam.failures;
    std::ranges::stable_sort(failures, {}, [](const Failure& each) {
        // Those two are in every frame or every bounce, and are counted once.
        const bool isRare = each.count < 6 && each.fault.kind != FaultKind::WrongFlight &&
                            each.fault.kind != FaultKind::WrongReach;
        return std::tuple{isRare,
                          std::ranges::find(worstFirst, each.fault.kind) - worstFirst.begin(),
                          !each.shot.target.isPaddle(), each.key().second};
    });
    link.announce(translated("Looking for the lines"), 0.4);
    const auto code = link.once([&] { return Code(game); });
    const auto sites = link.once([&] { return findSites(link, *code, exam, seed); });
    link.announce(translated("Repeating each fault from a fresh start"), 0.5);
    std::vector<Confirmed> confirmed;
    std::set<FailureKey> keys;
    for (const Failure& failure : failures) {
        if (const auto again =
                link.once([&] { return confirm(link, *code, exam, *sites, failure, seed); });
            *again) {
            confirmed.push_back(**again);
            keys.insert(failure.key());
        } else if (report.doubt.empty()) {
            report.doubt = phrase(
                "A shot seemed to fail as {}, but a fresh start did not show that on the screen.",
                nameOf(failure.fault.kind).id);
        }
    }
    const std::optional<Proof> proof =
        keys.empty() ? std::nullopt : prove(link, game, exam, *sites, keys, seed);
    std::optional<Stage> patched;
    if (proof) {
        patched.emplace(link, proof->patched, seed, proof->exam.recipes);
    }
    for (const Confirmed& each : confirmed) {
        const bool isCured = proof && proof->cured.contains(each.failure.key());
        addFinding(report, each, isCured,
                   isCured ? sameShotAfter(*patched, *proof, exam, each.filmed) : std::nullopt);
    }
    if (proof) {
        report.patch = patchOf(game, *proof, report.findings);
    }
}

} // namespace

GameReport testGame(Link& link, const Game& game, std::uint32_t seed, const Hints& hints) {
    link.announce(translated("Looking for the ball and the paddles"), 0);
    const auto found = link.once([&] { return discover(link, game, seed, hints); });
    GameReport report{.doubt = found->whyNot, .mishap = found->mishap, .sighting = found->sighting};
    if (!found->rig) {
        report.text = phrase("Unsure. {}", report.doubt);
        return report;
    }
    link.announce(translated("Firing the shots"), 0.15);
    report.exam.emplace(*link.once([&] { return examine(link, game, *found->rig, seed); }));
    const Exam& exam = *report.exam;
    report.doubt = exam.doubt;
    report.mishap =
        exam.mishap && exam.doubt == describe(*exam.mishap) ? exam.mishap : std::nullopt;
    // Of several things that fly, one that no paddle turns is hardly the ball.
    const bool isNeverHit =
        std::ranges::none_of(std::span(exam.pitch.lines).subspan(firstPaddleIndex),
                             [](const auto& line) { return line.has_value(); });
    if (isNeverHit && !found->rig->isBallSure && !found->rig->ballsMeet && hints.ball[0].empty()) {
        report.doubt = phrase("Several things fly, and no paddle turns the one at {}.",
                              found->rig->ball[0].gauge.path);
    } else if (!exam.failures.empty()) {
        mend(link, game, seed, report);
    }
    report.verdict = !report.findings.empty() ? GameVerdict::Faults
                     : report.doubt.empty()   ? GameVerdict::Sound
                                              : GameVerdict::Unsure;
    report.text = summaryOf(report);
    return report;
}

} // namespace ponglab::probe
