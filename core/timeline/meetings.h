// Two balls that meet have a contact each. A view shows the two as one event.
#pragma once

#include "core/model/events.h"

namespace ponglab {

struct Meeting {
    double time = 0;
    std::array<Contact, 2> contacts;    // in the order of the worked math
    std::array<BallSettings, 2> bodies; // as they were then

    // The change in one's momentum.
    Vec2 impulseOn(int which) const {
        return (contacts[which].outgoing - contacts[which].incoming) * bodies[which].mass;
    }
    bool endsWith(const Contact& contact) const {
        const Contact& second = contacts[1];
        return contact.ball == second.ball && contact.collider == second.collider &&
               contact.time == second.time && contact.center == second.center;
    }
};

// Of one tick. Code that turns only one of two balls makes no meeting.
std::vector<Meeting> meetingsIn(std::span<const Contact> contacts,
                                std::span<const BallSettings> balls);

} // namespace ponglab
