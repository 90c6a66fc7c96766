#include "core/study/rehearsal.h"

#include <limits>

namespace ponglab {

Rehearser::Rehearser(const Scene& ground) : ground_(ground), scene_(ground) {
    scene_.parameters.collision = {};
    scene_.parameters.own = {};
    for (PaddleSettings& paddle : scene_.parameters.paddles) {
        paddle = {.side = paddle.side, .size = paddle.size};
    }
}

bool Rehearser::isInCourt() const {
    return std::ranges::all_of(std::views::iota(0, scene_.parameters.ballCount()), [&](int ball) {
        return !scene_.state.balls[ball].waiting &&
               std::ranges::all_of(collidersOf(scene_.parameters), [&](Collider collider) {
                   return collider.kind != ColliderKind::Goal ||
                          gapBetween(scene_, scene_.parameters.balls[ball], collider, ball) > 0;
               });
    });
}

const Rehearsal& Rehearser::rehearse(const CheckShot& shot) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    std::array<double, sidesAndPaddles> gaps{};
    gaps.fill(endless);
    const auto measure = [&] {
        for (int ball = 0; ball < scene_.parameters.ballCount(); ++ball) {
            // Much code tests the ball's box, so room is measured from that.
            const BallSettings box{scene_.parameters.balls[ball].radius, BallShape::Square};
            for (const Collider collider : collidersOf(scene_.parameters)) {
                if (double& gap = gaps[collider.id.index]; collider.kind != ColliderKind::Goal) {
                    gap = std::min(gap, gapBetween(scene_, box, collider, ball));
                }
            }
        }
    };

    setUp(scene_, ground_, shot);
    measure();
    rehearsal_.hits.clear();
    rehearsal_.startsClear =
        isInCourt() && std::ranges::min(gaps) > ground_.parameters.balls[0].radius / 100;
    rehearsal_.staysInCourt = true;
    for (Tick now = 0; rehearsal_.startsClear && now < shot.ticks + 2; ++now) {
        tickOfShot(scene_, shot, trace_);
        for (const Contact& contact : trace_.contacts) {
            rehearsal_.hits.push_back({now, contact});
        }
        if (now < shot.ticks) {
            measure();
            rehearsal_.staysInCourt = rehearsal_.staysInCourt && isInCourt();
        }
    }
    for (const TrueHit& hit : rehearsal_.hits) {
        if (hit.contact.collider.index < sidesAndPaddles) {
            gaps[hit.contact.collider.index] = endless;
        }
    }
    rehearsal_.clearance = std::ranges::min(gaps);
    return rehearsal_;
}

} // namespace ponglab
