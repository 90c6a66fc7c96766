#include "core/discovery/waking.h"

#include <fmt/format.h>

namespace ponglab::probe {
namespace {

constexpr int framesARound = 6;
constexpr std::size_t longestLook = 150; // frames
constexpr int mostTries = 90;

// Two pictures of one screen have the same sorts of shapes.
std::string screenOf(const Picture& picture) {
    std::set<std::string> looks;
    for (const Drawn& drawn : picture) {
        looks.insert(
            drawn.kind == Drawn::Kind::Text
                ? fmt::format("{:.0f}", drawn.box.center.y / 20)
                : fmt::format("{:.0f}x{:.0f}", drawn.box.half.x / 4, drawn.box.half.y / 4));
    }
    std::string screen;
    for (const std::string& look : looks) {
        screen += look + " ";
    }
    return screen;
}

Take tap(std::string_view key) {
    return Take().key(key, true).step(3).key(key, false);
}

// From the likeliest. The first is only to wait.
std::vector<Take> waysToStart(const Picture& picture) {
    std::vector<Take> ways{Take(), tap("space"), tap("return"), Take().press(0), tap("1")};
    std::vector<Vec2> places;
    for (const Drawn& drawn : picture) {
        const bool isButton =
            drawn.box.half.x >= 15 && drawn.box.half.y >= 5 && drawn.box.half.y < 100;
        if (isButton && places.size() < 10 && std::ranges::none_of(places, [&](Vec2 each) {
                return length(each - drawn.box.center) < 12;
            })) {
            places.push_back(drawn.box.center);
        }
    }
    places.insert(places.begin(), picture.empty() ? Vec2{200, 200} : picture.front().canvas.center);
    for (const Vec2 place : places) {
        ways.push_back(
            Take().mouse(place, false).step(2).mouse(place, true).step(3).mouse(place, false));
    }
    for (int button = 1; button < 5; ++button) {
        ways.push_back(Take().press(button));
    }
    ways.push_back(Take().step(200));
    for (const char* key : {"2", "up", "w", "s", "down", "left", "right", "p", "y", "a", "e", "m",
                            "n", "r", "escape"}) {
        ways.push_back(tap(key));
    }
    return ways;
}

} // namespace

std::optional<Waker::Flight> Waker::flightOf(const Drawn& drawn) const {
    Vec2 place = drawn.box.center;
    int moves = 0;
    int frames = 0;
    for (auto earlier = pictures_.rbegin() + 1; earlier < pictures_.rend(); ++earlier) {
        const Drawn* was = nearestLike(*earlier, drawn, place);
        const Vec2 gone = drawn.box.center - place;
        const Vec2 step = was == nullptr ? Vec2{} : place - was->box.center;
        if (was == nullptr || length(step) > length(drawn.canvas.half) / 4 || step.x * gone.x < 0 ||
            step.y * gone.y < 0 || (moves == 0 && frames > 30)) {
            return std::nullopt;
        }
        place = was->box.center;
        moves += length(step) > 1e-6 ? 1 : 0;
        ++frames;
        if (moves >= 3 && length(drawn.box.center - place) >= 6) {
            // One that has just come to rest is not in flight.
            const Drawn* lately =
                nearestLike(*(pictures_.rbegin() + (frames + 1) / 2), drawn, drawn.box.center);
            const Box open{drawn.canvas.center, drawn.canvas.half * 0.72};
            return Flight{frames, length(lately->box.center - drawn.box.center) >= 1 &&
                                      contains(open, drawn.box.center) &&
                                      contains(open, drawn.box.center + (drawn.box.center - place) *
                                                                            (4.0 / frames))};
        }
    }
    return std::nullopt;
}

std::optional<Waker::Flight> Waker::bestFlight() const {
    if (pictures_.empty() || pictures_.back().size() < 2 ||
        dismissed_.contains(screenOf(pictures_.back()))) {
        return std::nullopt;
    }
    std::optional<Flight> best;
    double bestSize = 0;
    for (const Drawn& drawn : pictures_.back()) {
        if (const auto flight = mayBeBall(drawn, hints_) && drawn.box.half.x > bestSize
                                    ? flightOf(drawn)
                                    : std::nullopt) {
            best = flight;
            bestSize = drawn.box.half.x;
        }
    }
    return best;
}

bool Waker::play(const Take& take) {
    if (!isRunning_) {
        isRunning_ = !stage_.play(sinceStart_).endsGame();
    }
    Footage footage = stage_.play(Take().listShapes().then(take));
    sinceStart_.then(take);
    for (GameFrame& frame : footage.frames) {
        if (!frame.picture.empty()) { // a game may draw only now and then
            picture_ = std::move(frame.picture);
        }
        pictures_.push_back(picture_);
    }
    while (pictures_.size() > longestLook) {
        pictures_.pop_front();
    }
    isRunning_ = !footage.endsGame();
    return isRunning_;
}

// It goes on for as long as something flies.
std::optional<int> Waker::observe(int rounds) {
    for (int round = 0, frames = framesARound; round < rounds && play(Take().step(frames));
         ++round) {
        const std::optional<Flight> flight = bestFlight();
        if (flight && flight->isInOpen) {
            return flight->frames;
        }
        rounds = flight ? std::min(round + 6, 120) : rounds;
        frames = flight ? std::max(flight->frames, 2) : framesARound;
    }
    return std::nullopt;
}

std::optional<Take> Waker::nextTry() {
    if (const auto given = static_cast<std::size_t>(tries_ - 1); given < hints_.startKeys.size()) {
        return tap(hints_.startKeys[given]);
    }
    const std::vector<Take> ways = waysToStart(picture_);
    const auto tried = static_cast<std::size_t>(triedOn_[screenOf(picture_)]++);
    // A second round starts a game whose options the first round has chosen.
    return tried < 2 * ways.size() ? std::optional{ways[tried % ways.size()]} : std::nullopt;
}

std::optional<int> Waker::next() {
    if (!stage_.recipes().empty()) {
        dismissed_.insert(screenOf(picture_));
        isRunning_ = true;
        stage_.play(Take(0));
    }
    for (; tries_ < mostTries && !stage_.hasGivenUp(); ++tries_) {
        const std::optional<Take> way = nextTry();
        if (!way) {
            break;
        }
        const Take before = sinceStart_;
        const bool onlyWaits = way->commands.empty();
        if (const std::optional<int> frames =
                play(*way) ? observe(onlyWaits ? 20 : 6) : std::nullopt) {
            stage_.setOpening(sinceStart_);
            ++tries_;
            return frames;
        }
        if (endsByItself()) {
            break;
        }
        if (!isRunning_) { // that was the way out
            sinceStart_ = before;
            pictures_.clear();
            play(Take().step(1));
        }
    }
    return std::nullopt;
}

} // namespace ponglab::probe
