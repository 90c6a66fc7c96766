#include "core/study/encounter.h"

namespace ponglab {

std::optional<Impact> Encounter::impact(double margin) const {
    Shape wider = reach;
    wider.rounding += margin;
    return firstEntry(wider, start, step, ticks + 2);
}

bool Encounter::isNearMiss() const {
    return gapAtStart() > radius / 2 && !impact(radius / 2) && impact(2 * radius);
}

bool Encounter::isSolid(const Impact& hit) const {
    constexpr double widestAngle = 70;
    return hit.time + 3 < ticks &&
           degreesBetween(step, reach.box.center - at(hit.time + 1)) < widestAngle;
}

double Encounter::leewayOf(const Impact& hit) const {
    return std::max(degreesBetween(hit.normal, at(hit.time - 1) - reach.box.center),
                    degreesBetween(hit.normal, at(hit.time + 1) - reach.box.center));
}

Encounter encounterOf(const Scene& ground, const CheckShot& shot, int obstacle) {
    const BallSettings& body = ground.parameters.balls[0];
    if (const std::optional<SecondBall>& other = shot.props.other) {
        return {body.around(BallSettings{other->radius, body.shape}.outlineAt(other->position)),
                shot.position, (shot.velocity - other->velocity) / shot.tickRate,
                std::min(body.radius, other->radius), shot.ticks};
    }
    return {body.around(shot.props.obstacles.outline(obstacle)), shot.position,
            shot.velocity / shot.tickRate, body.radius, shot.ticks};
}

} // namespace ponglab
