#include "widgets/play/pad_watcher.h"

#include <algorithm>

namespace ponglab {
namespace {

constexpr double slack = 0.2;  // a worn stick rests this far from the middle
constexpr double notches = 32; // so that a trembling thumb does not fill the recording
constexpr int pollsToRepeat = 400 / padPollInterval;
constexpr int pollsBetweenRepeats = 140 / padPollInterval;

double withoutSlack(double part) {
    constexpr double fullAt = 0.95;
    const double share = std::clamp((std::abs(part) - slack) / (fullAt - slack), 0.0, 1.0);
    return std::copysign(std::round(share * notches) / notches, part);
}

std::optional<PadPress> leaningOf(Vec2 stick) {
    if (std::max(std::abs(stick.x), std::abs(stick.y)) < 0.5) {
        return std::nullopt;
    }
    return std::abs(stick.y) >= std::abs(stick.x)
               ? (stick.y < 0 ? PadPress::Up : PadPress::Down)
               : (stick.x < 0 ? PadPress::Left : PadPress::Right);
}

} // namespace

void PadWatcher::follow(const std::vector<Gamepad>& pads) {
    for (int index = 0; index < std::ssize(seats_); ++index) {
        if (seats_[index] && std::ranges::count(pads, seats_[index]->pad.id, &Gamepad::id) == 0) {
            seats_[index].reset();
            emit unplugged(index);
        }
    }
    for (const Gamepad& pad : pads) {
        const auto own = std::ranges::find_if(seats_, [&](const std::optional<Seat>& seat) {
            return seat && seat->pad.id == pad.id;
        });
        if (own != seats_.end()) {
            followSeat(static_cast<int>(own - seats_.begin()), pad);
            continue;
        }
        // A browser shows a pad only once a button is down, and that press is not for the game.
        const auto vacant = std::ranges::find_if(seats_, std::logical_not{});
        (vacant == seats_.end() ? seats_.emplace_back() : *vacant) = Seat{pad};
        emit plugged();
    }
}

void PadWatcher::repeatSticks() {
    for (int index = 0; index < std::ssize(seats_); ++index) {
        if (seats_[index] && seats_[index]->stick != Vec2{}) {
            emit moved(index, seats_[index]->stick);
        }
    }
}

void PadWatcher::followSeat(int index, const Gamepad& pad) {
    Seat& seat = *seats_[index];
    const Gamepad before = std::exchange(seat.pad, pad);
    const Vec2 stick = pad.cross != Vec2{}
                           ? pad.cross
                           : Vec2{withoutSlack(pad.stick.x), withoutSlack(pad.stick.y)};
    const std::optional<PadPress> leaning = leaningOf(stick);
    const bool hasMoved = std::exchange(seat.stick, stick) != stick;
    seat.pollsLeaning = std::exchange(seat.leaning, leaning) == leaning ? seat.pollsLeaning + 1 : 0;
    const int overdue = seat.pollsLeaning - pollsToRepeat;
    if (leaning &&
        (seat.pollsLeaning == 0 || (overdue >= 0 && overdue % pollsBetweenRepeats == 0))) {
        emit pressed(index, *leaning);
    }
    if (hasMoved) {
        emit moved(index, stick);
    }
    for (const auto& [button, press] : {std::pair{&Gamepad::action, PadPress::Action},
                                        {&Gamepad::back, PadPress::Back},
                                        {&Gamepad::start, PadPress::Start}}) {
        if (pad.*button && !(before.*button)) {
            emit pressed(index, press);
        }
    }
}

} // namespace ponglab
