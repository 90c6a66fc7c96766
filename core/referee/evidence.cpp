#include "core/referee/evidence.h"

#include <tuple>

namespace ponglab {
namespace {

Axis mainAxis(Vec2 direction) {
    return std::abs(direction.x) >= std::abs(direction.y) ? Axis::X : Axis::Y;
}

// Nothing farther away than this can have had a part in the tick, even after a speed-up.
double rangeOf(const RefereeRules& rules, const ObservedTick& tick) {
    const double speed = std::max(length(tick.startVelocity), length(tick.endVelocity));
    return 3 * speed * tick.duration + length(tick.moved()) + 2 * rules.slack;
}

Encounter encounterWith(const Evidence& evidence, Collider collider) {
    const ObservedTick& tick = evidence.tick;
    const double startGap = gapTo(evidence.rules, tick, collider, tick.from, 0).distance;
    const double endGap = gapTo(evidence.rules, tick, collider, tick.to, tick.duration).distance;
    return {.collider = collider,
            .startGap = startGap,
            .endGap = endGap,
            .inReach = std::min(startGap, endGap) <= evidence.rules.slack};
}

Encounter encounterWithWall(const Evidence& evidence, Side side) {
    const ObservedTick& tick = evidence.tick;
    Encounter wall = encounterWith(evidence, colliderAt(evidence.rules.parameters, sideId(side)));
    wall.entryNormal = inward(side);
    const double closing = dot(tick.startVelocity, outward(side));
    const double gap = std::max(wall.startGap - evidence.rules.slack, 0.0);
    if (closing > 0 && gap <= 2 * closing * tick.duration) {
        const Vec2 center = tick.from + tick.startVelocity * (gap / closing);
        wall.touch = Contact{.ball = evidence.rules.ball,
                             .collider = sideId(side),
                             .time = gap / closing,
                             .center = center,
                             .point = center + outward(side) * evidence.rules.body().radius,
                             .normal = inward(side),
                             .incoming = tick.startVelocity};
        wall.inReach = true;
    }
    return wall;
}

// A turn before a round corner is that touch noticed early only if it pushes the ball roughly as
// the corner would. Otherwise it is the empty corner of the ball's box that has hit.
bool explainsTurn(const ObservedTick& tick, const std::optional<Contact>& touch) {
    if (!touch) {
        return false;
    }
    const bool earlyAtCorner =
        touch->time > tick.duration && touch->normal.x != 0 && touch->normal.y != 0;
    return !earlyAtCorner ||
           degreesBetween(tick.endVelocity - tick.startVelocity, touch->normal) <= 45;
}

void recall(const Evidence& evidence, Encounter& paddle) {
    const RefereeMemory& memory = evidence.memory;
    const bool startsInside = evidence.isInside(paddle.startGap);
    const bool returning =
        memory.bounced && dot(evidence.tick.startVelocity, inward(paddle.collider.side)) > 0;
    if (memory.paddle == paddle.collider.id.paddle()) {
        paddle.inReach = true;
        paddle.metBefore = startsInside || returning || !evidence.touchesInThisTick(paddle);
    }
    if (paddle.metBefore) {
        paddle.entryNormal = memory.entryNormal;
        paddle.bouncedBefore = memory.bounced;
    } else if (startsInside) {
        paddle.bouncedBefore = true; // nobody saw it come in, so it has the benefit of the doubt
    } else if (paddle.touch) {
        paddle.entryNormal = paddle.touch->normal;
    }
}

Encounter encounterWithPaddle(const Evidence& evidence, int index) {
    const RefereeRules& rules = evidence.rules;
    const ObservedTick& tick = evidence.tick;
    const PaddleMove& move = tick.paddles[index];
    const auto touchOn = [&](const Course& course, const PaddleMove& how) {
        return touchOnCourse(rules, course, index, how, rules.slack);
    };
    Encounter paddle = encounterWith(evidence, colliderAt(rules.parameters, paddleId(index)));
    paddle.surfaceVelocity = move.velocity;
    paddle.touch = touchOn(evidence.course, move);
    if (!paddle.touch && !evidence.courseIsCertain) {
        paddle.touch = touchOn(straightCourse(tick), move);
    }
    paddle.inReach = paddle.inReach || explainsTurn(tick, paddle.touch);

    // Code may test against the paddle before it moves, or after.
    if (!paddle.inReach && tick.endVelocity != tick.startVelocity) {
        paddle.inReach =
            gapTo(rules, tick, paddle.collider, tick.from, tick.duration).distance <= rules.slack;
        for (const Course& course : {straightCourse(tick), courseOffWalls(rules, tick)}) {
            for (const PaddleMove& how :
                 {move, PaddleMove{move.start}, PaddleMove{move.at(tick.duration)}}) {
                paddle.inReach = paddle.inReach || explainsTurn(tick, touchOn(course, how));
            }
        }
    }
    recall(evidence, paddle);
    return paddle;
}

void chooseCourse(Evidence& evidence) {
    const ObservedTick& tick = evidence.tick;
    const auto endsOn = [&](const Course& course) {
        return length(course.at(tick.duration) - tick.to) <= evidence.rules.slack;
    };
    if (evidence.encounters.empty() || endsOn(evidence.course)) {
        return;
    }
    evidence.course = courseOffWalls(evidence.rules, tick);
    evidence.courseIsCertain =
        evidence.course.legs[0].end >= tick.duration || endsOn(evidence.course);
}

// Whether a paddle explains a reversal across a wall better than the wall does.
bool paddleIsLikelier(const Evidence& evidence, const Encounter& wall) {
    const Axis axis = acrossAxis(wall.collider.side);
    const ObservedTick& tick = evidence.tick;
    if (!wall.touch) {
        // The ball was leaving the wall. A designed bounce or a paddle's end may have sent it back.
        return std::ranges::any_of(evidence.encounters, [&](const Encounter& paddle) {
            return paddle.collider.isPaddle() &&
                   (tick.reversed(other(axis)) ||
                    (paddle.touch && paddle.touch->normal[axis] * tick.startVelocity[axis] < 0));
        });
    }
    const bool atWall = std::min(wall.startGap, wall.endGap) <= evidence.rules.slack;
    return !atWall && std::ranges::any_of(evidence.encounters, [&](const Encounter& paddle) {
        return paddle.collider.isPaddle() && paddle.touch &&
               paddle.touch->time < wall.touch->time && mainAxis(paddle.touch->normal) == axis &&
               acrossAxis(paddle.collider.side) == axis;
    });
}

// The surface in reach that most likely reversed one axis, or null.
Encounter* causeOfReversal(Evidence& evidence, Axis axis) {
    Encounter* best = nullptr;
    const auto unlikeliness = [&](const Encounter& each) {
        const bool wall = !each.collider.isPaddle();
        const bool facesAxis = acrossAxis(each.collider.side) == axis;
        const double gap = std::min(each.startGap, each.endGap);
        const bool touches = gap <= evidence.rules.slack || evidence.touchesInThisTick(each);
        const bool lastResort = wall && (!facesAxis || paddleIsLikelier(evidence, each));
        return std::tuple{lastResort, !touches, !facesAxis, !wall, gap};
    };
    for (Encounter& each : evidence.encounters) {
        if (each.inReach && (best == nullptr || unlikeliness(each) < unlikeliness(*best))) {
            best = &each;
        }
    }
    return best;
}

// For a turn with nothing in reach: a paddle level with the ball, or else whatever is nearest.
Collider likeliestCollider(const Evidence& evidence, Axis axis) {
    const RefereeRules& rules = evidence.rules;
    const ObservedTick& tick = evidence.tick;
    const auto unlikeliness = [&](Collider collider) {
        const bool level =
            collider.isPaddle() && acrossAxis(collider.side) == axis &&
            spans(grown(tick.paddles[collider.id.paddle()].start, rules.body().radius), other(axis),
                  tick.to[other(axis)]);
        const double gap = gapTo(rules, tick, collider, tick.to, 0).distance;
        const bool goal = collider.kind == ColliderKind::Goal;
        return level ? gap / 8 : goal ? std::abs(gap) + rules.body().radius : gap;
    };
    Collider best = colliderAt(rules.parameters, sideId(lowSide(axis)));
    for (const Collider each : collidersOf(rules.parameters)) {
        if ((each.isPaddle() || acrossAxis(each.side) == axis) &&
            unlikeliness(each) < unlikeliness(best)) {
            best = each;
        }
    }
    return best;
}

void findTurns(Evidence& evidence) {
    const ObservedTick& tick = evidence.tick;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        if (!tick.reversed(axis)) {
            continue;
        }
        if (Encounter* cause = causeOfReversal(evidence, axis)) {
            cause->turned = cause->reversed = true;
            if (!cause->collider.isPaddle()) {
                evidence.velocityButForWalls[axis] = tick.startVelocity[axis];
            }
        } else if (!evidence.turnedNear &&
                   degreesBetween(tick.startVelocity, tick.endVelocity) > leastTurn) {
            evidence.turnedNear = likeliestCollider(evidence, axis);
        }
    }
    // A corner or a moving end can turn the ball without reversing either axis.
    const Vec2 change = evidence.velocityButForWalls - tick.startVelocity;
    for (Encounter& paddle : evidence.encounters) {
        paddle.turned = paddle.turned ||
                        (paddle.collider.isPaddle() && paddle.inReach &&
                         dot(change, paddle.entryNormal) * tick.duration > evidence.rules.slack);
    }
}

} // namespace

Evidence gatherEvidence(const RefereeRules& rules, const RefereeMemory& memory,
                        const ObservedTick& tick, std::vector<Encounter>& encounters) {
    encounters.clear();
    Evidence evidence{.rules = rules,
                      .tick = tick,
                      .memory = memory,
                      .encounters = encounters,
                      .course = straightCourse(tick),
                      .velocityButForWalls = tick.endVelocity};
    const double range = rangeOf(rules, tick) + rules.body().radius;
    const Court& court = rules.parameters.court;
    for (const Side side : allSides) {
        if (court.isWall(side) && depthInside(court.box(), side, tick.from) <= range) {
            encounters.push_back(encounterWithWall(evidence, side));
        }
    }
    chooseCourse(evidence);
    for (int paddle = 0; paddle < std::ssize(tick.paddles); ++paddle) {
        const PaddleMove& move = tick.paddles[paddle];
        const double travel = 3 * length(move.velocity) * tick.duration;
        if (memory.paddle == paddle || contains(grown(move.start, range + travel), tick.from)) {
            encounters.push_back(encounterWithPaddle(evidence, paddle));
        }
    }
    if (tick.endVelocity != tick.startVelocity) {
        findTurns(evidence);
    }
    return evidence;
}

bool isCrowded(const Evidence& evidence, Collider collider, Vec2 normal) {
    const double range = rangeOf(evidence.rules, evidence.tick);
    return std::ranges::any_of(evidence.encounters, [&](const Encounter& other) {
        const double travel = 2 * length(other.surfaceVelocity) * evidence.tick.duration;
        return other.collider.id != collider.id &&
               other.startGap + other.endGap <= range + travel &&
               (other.collider.isPaddle() || normal[acrossAxis(other.collider.side)] != 0);
    });
}

} // namespace ponglab
