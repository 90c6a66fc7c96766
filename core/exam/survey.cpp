#include "core/exam/examiner.h"
#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/log/table.h"

namespace ponglab::probe {
namespace {

constexpr int phases = 6;

std::vector<Footage> fire(Examiner& examiner, const std::vector<Shot>& shots) {
    std::vector<Take> takes;
    takes.reserve(shots.size());
    for (const Shot& shot : shots) {
        takes.push_back(takeOf(examiner.exam.pitch, examiner.exam.courses[shot.course], shot));
    }
    return examiner.stage.play(takes);
}

// The game's line lies somewhere within a step, so the shots are spread over one. Play may never
// put the ball just there, so they accuse nobody.
std::vector<Shot> spreadShots(Examiner& examiner, int course, ColliderId target, int count) {
    std::vector<Shot> shots;
    for (int phase = 0; phase < count; ++phase) {
        if (auto shot = examiner.aim(
                course, {.target = target, .phase = static_cast<double>(phase) / count}, "")) {
            shot->holdsPaddle = target.isPaddle();
            shots.push_back(*shot);
        }
    }
    return shots;
}

void measureLine(Examiner& examiner, const std::vector<Shot>& shots) {
    Pitch& pitch = examiner.exam.pitch;
    const std::vector<Footage> all = fire(examiner, shots);
    std::optional<TurnGaps> line;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const ShotReading reading = examiner.read(shots[index], all[index]);
        const ColliderId target = shots[index].target;
        if (const std::optional<double> gap = reading.plainTurnGap()) {
            line = TurnGaps{std::max(*gap, line ? line->shallowest : *gap),
                            std::min(*gap, line ? line->deepest : *gap)};
        }
        if (SideRole& role = pitch.roles[indexOf(pitch.sideOf(target))];
            !target.isPaddle() && reading.setsOff && !line) {
            const bool isOut = pitch.gapTo(target, reading.ball(reading.last)) <
                               -2 * pitch.radiusOn(pitch.sideOf(target));
            const bool isBesidePlay = acrossAxis(pitch.sideOf(target)) != pitch.rig.playAxis();
            const bool isScored = all[index].endsGame() ||
                                  (reading.ending == Ending::Goal &&
                                   (!isBesidePlay || reading.last + 30 > std::ssize(reading.rows)));
            const bool hasFailed =
                reading.turns.empty() &&
                (isOut || reading.ending != Ending::Open || reading.last >= shots[index].frames);
            role = isScored || (isOut && !isBesidePlay) ? SideRole::Goal
                   : hasFailed                          ? SideRole::Wall
                                                        : role;
        }
    }
    if (line) {
        const ColliderId target = shots.front().target;
        pitch.lines[target.index] = line;
        pitch.roles[indexOf(pitch.sideOf(target))] =
            target.isPaddle() ? pitch.roles[indexOf(pitch.sideOf(target))] : SideRole::Wall;
    }
}

// Otherwise a pass would be about numbers that are not what a player sees.
void checkPicture(Examiner& examiner, int course, ColliderId target) {
    Pitch& pitch = examiner.exam.pitch;
    std::optional<Shot> shot =
        target.isPaddle() ? examiner.aim(course, {target}, "") : std::nullopt;
    if (shot) {
        shot->frames = std::min({shot->frames, shot->arrival, 8});
        const Footage footage = examiner.stage.play(
            takeOf(pitch, examiner.exam.courses[course], *shot, {}, Take().listShapes()));
        if (!isDrawnAsRead(footage, pitch.rig, target.paddle(), shot->frames)) {
            pitch.rig.doubt = phrase("The ball or the {} is not drawn where its variable says.",
                                     pitch.nameOf(target));
        }
    }
}

// A wall may stand well inside the window, as under a score bar.
void moveWallIn(Pitch& pitch, Side side) {
    std::optional<TurnGaps>& line = pitch.lines[sideId(side).index];
    if (line && line->deepest > std::max(pitch.radiusOn(side) / 2, 3.0)) {
        const double inset = std::round(line->deepest);
        pitch.court.center += inward(side) * (inset / 2);
        pitch.court.half[acrossAxis(side)] -= inset / 2;
        line = TurnGaps{line->shallowest - inset, line->deepest - inset};
    }
}

// A whole number that a goal changes by one, and a hit does not. A flag or a sign will not do.
std::string scoreOf(const Values& before, const Values& afterHit, const Values& afterGoal) {
    for (const auto& [path, value] : before) {
        const bool isNamedSo = std::ranges::any_of(
            std::array{"scor", "point", "pont", "punt", "punk", "live", "goal", "gol", "placar"},
            [name = plainName(path)](const char* word) {
                return name.find(word) != std::string::npos;
            });
        if (isNamedSo && valueIn(afterHit, path) == value &&
            std::abs(valueIn(afterGoal, path) - value) == 1) {
            return path;
        }
    }
    return {};
}

// What becomes of a ball that passes far from a paddle?
void surveyGoal(Examiner& examiner, int course, Side side) {
    Pitch& pitch = examiner.exam.pitch;
    const ColliderId target = pitch.firstAt(side);
    const PaddleRig& paddle = pitch.rig.paddles[target.paddle()];
    const Axis along = alongAxis(side);
    const double toEdge =
        pitch.gapTo(sideId(side), pitch.court.center) - pitch.gapTo(target, pitch.court.center);
    const Vec2 step = examiner.exam.courses[course].step;
    std::optional<Shot> shot;
    for (int attempt = 0; attempt < 6 && !shot && !paddle.along.levers.empty(); ++attempt) {
        const double drift =
            std::abs(step[along] / step[other(along)]) * (toEdge + pitch.widestHabit());
        const double away = paddle.half[along] + pitch.rig.ballHalf[along] +
                            pitch.widestHabit() * (attempt < 4 ? 1.5 : 0.7) + drift;
        shot = examiner.aim(
            course,
            {target, toEdge + 2 * pitch.radiusOn(side),
             (step[along] == 0 ? examiner.dice.sign() : std::copysign(1.0, step[along])) * away},
            "");
    }
    if (!shot) {
        return;
    }
    shot->holdsPaddle = true;
    const Course& from = examiner.exam.courses[course];
    const std::optional<Shot> hit = examiner.aim(course, {target}, "");
    const std::vector<Footage> all =
        examiner.stage.play({takeOf(pitch, from, hit.value_or(*shot)).listVariables(),
                             takeOf(pitch, from, *shot).listVariables(), Take(0)});
    const ShotReading reading(pitch, from, *shot, rowsOf(all[1], pitch.rig));
    const std::optional<double> turn = reading.plainTurnGap();
    const bool bounces = turn && (*turn + toEdge <= from.stepToward(side) + 2 ||
                                  reading.gapsAt(reading.turnsOn(other(along))[0].frame).back >
                                      -pitch.radiusOn(side));
    pitch.roles[indexOf(side)] = bounces ? SideRole::Wall : SideRole::Goal;
    if (bounces) {
        pitch.lines[sideId(side).index] = TurnGaps{*turn + toEdge, *turn + toEdge};
    }
    const bool endsGame = all[1].endsGame() || all[2].endsGame();
    if (reading.setsOff && (bounces || endsGame || reading.ending == Ending::Goal)) {
        pitch.goals[indexOf(side)] = {
            bounces ? -*turn
                    : -reading.gapsAt(reading.last).face - (endsGame ? from.stepToward(side) : 0),
            scoreOf(from.variables, all[0].variables, all[1].variables), endsGame};
    }
}

// How far each turn is from the surface, at the least: negative inside, and 0 if some are right at
// it.
double reachOf(const Pitch& pitch, ColliderId id) {
    const TurnGaps line = pitch.lines[id.index].value_or(TurnGaps{});
    return line.shallowest < 0 ? line.shallowest : id.isPaddle() ? std::max(line.deepest, 0.0) : 0;
}

} // namespace

void survey(Examiner& examiner, int course, Side side) {
    Pitch& pitch = examiner.exam.pitch;
    const ColliderId target = pitch.firstAt(side);
    const double step = examiner.exam.courses[course].stepToward(side);
    if (step <= 1e-3) {
        return;
    }
    if (!pitch.lines[target.index] &&
        (target.isPaddle() || pitch.roles[indexOf(side)] == SideRole::Unknown)) {
        measureLine(examiner, spreadShots(examiner, course, target, 2));
        checkPicture(examiner, course, target);
        if (pitch.lines[target.index] && step > 0.5) {
            measureLine(examiner, spreadShots(examiner, course, target, phases));
        }
        if (!target.isPaddle()) {
            moveWallIn(pitch, side);
        }
    }
    if (target.isPaddle() && pitch.roles[indexOf(side)] == SideRole::Unknown) {
        surveyGoal(examiner, course, side);
    }
}

std::optional<ShotFault> reachFault(const ShotReading& shot) {
    const Pitch& pitch = shot.pitch;
    const ColliderId target = shot.shot.target;
    const Side side = pitch.sideOf(target);
    const std::optional<double> gap = shot.plainTurnGap();
    const double reach = reachOf(pitch, target);
    if (!gap || std::min(std::abs(reach), std::abs(*gap)) < pitch.visibleReach(side) ||
        *gap * reach < 0) {
        return std::nullopt;
    }
    const int frame = shot.turnsOn(acrossAxis(side))[0].frame;
    const bool testsCenter = std::abs(reach + pitch.radiusOn(side)) <= 0.25 * pitch.radiusOn(side);
    return ShotFault{
        FaultKind::WrongReach,
        target,
        acrossAxis(side),
        frame - 1,
        frame,
        0,
        phrase(reach > 0     ? "It turns {} before the {}, and never gets nearer than {}."
               : testsCenter ? "It turns {} inside the {}. Every ball sinks in by at least {}. "
                               "The game tests the ball's center, not its edge."
                             : "It turns {} inside the {}. Every ball sinks in by at least {}.",
               showLength(std::abs(*gap)), pitch.nameOf(target), showLength(std::abs(reach)))};
}

void judgeReach(Examiner& examiner) {
    const Exam& exam = examiner.exam;
    for (const Side side : allSides) {
        const ColliderId target = exam.pitch.firstAt(side);
        const double reach = reachOf(exam.pitch, target);
        std::optional<ShotFault> fault;
        for (int course = 0, tries = 0;
             course < std::ssize(exam.courses) &&
             std::abs(reach) >= exam.pitch.visibleReach(side) && !fault && tries < 5;
             ++course) {
            if (const std::optional<Shot> shot =
                    examiner.aim(course, {target}, target.isPaddle() ? "faces" : "walls")) {
                ++tries;
                if (fault = reachFault(examiner.read(*shot, fire(examiner, {*shot})[0])); fault) {
                    ++examiner.exam.tallies[shot->family].shots;
                    examiner.record(*shot, *fault);
                }
            }
        }
        if (std::abs(reach) > 2.5 * exam.pitch.rig.pixel() &&
            std::abs(reach) < exam.pitch.visibleReach(side)) {
            examiner.exam.remarks.push_back(
                {"wrong-reach",
                 phrase(reach > 0
                            ? "The ball turns {} before the {}, which is too little to count."
                            : "The ball turns {} inside the {}, which is too little to count.",
                        showLength(std::abs(reach)), exam.pitch.nameOf(target))});
        }
    }
}

} // namespace ponglab::probe
