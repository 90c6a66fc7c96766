#include "core/timeline/meetings.h"

namespace ponglab {

std::vector<Meeting> meetingsIn(std::span<const Contact> contacts,
                                std::span<const BallSettings> balls) {
    std::vector<Meeting> meetings;
    std::vector<const Contact*> open;
    for (const Contact& contact : contacts) {
        if (!contact.collider.isBall()) {
            continue;
        }
        const auto partner = std::ranges::find_if(open, [&](const Contact* earlier) {
            return earlier->ball == contact.collider.ball() &&
                   earlier->collider.ball() == contact.ball;
        });
        if (partner == open.end()) {
            open.push_back(&contact);
            continue;
        }
        const Contact& first = **partner;
        meetings.push_back(
            {first.time, {first, contact}, {balls[first.ball], balls[contact.ball]}});
        open.erase(partner);
    }
    return meetings;
}

} // namespace ponglab
