#include "core/study/shrink.h"

#include <utility>

namespace ponglab {
namespace {

constexpr std::array grains{1000.0, 100.0, 50.0, 10.0, 5.0, 1.0, 0.5, 0.1, 0.01};
constexpr int mostRounds = 12;
constexpr int mostShotsOverBudget = 12; // each takes as long as a thousand others

// Exact for 0.1 too, as a person would type it.
double multipleOf(double grain, double count) {
    return grain < 1 ? count / std::round(1 / grain) : count * grain + 0.0;
}

// 0 for zero, and more for each finer grain that it takes.
int roughness(double value) {
    const auto* const grain = std::ranges::find_if(
        grains, [&](double each) { return multipleOf(each, std::round(value / each)) == value; });
    return value == 0              ? 0
           : grain == grains.end() ? 30
                                   : 1 + static_cast<int>(grain - grains.begin());
}

// Obstacles, masses and gravity are in round numbers from the start.
std::vector<double*> numbersOf(CheckShot& shot) {
    std::vector numbers{&shot.velocity.x, &shot.velocity.y,  &shot.position.x,   &shot.position.y,
                        &shot.paddleAt,   &shot.paddleSpeed, &shot.firstTickRate};
    if (std::optional<SecondBall>& other = shot.props.other) {
        numbers.insert(numbers.end(), {&other->velocity.x, &other->velocity.y, &other->position.x,
                                       &other->position.y});
    }
    return numbers;
}

class Shrinker {
public:
    Shrinker(const Family& family, const Venue& venue, bool exact)
        : family_(family), venue_(venue), rehearser_(venue.ground), judge_(venue.ground, exact) {}

    // Less is simpler.
    std::pair<Tick, double> costOf(CheckShot shot, Tick failingTick) const {
        Tick cost = 2 * failingTick + (shot.tickRate == venue_.ground.parameters.tickRate ? 0 : 5);
        for (const double* number : numbersOf(shot)) {
            cost += roughness(*number);
        }
        return {cost, length(shot.velocity)};
    }
    std::pair<Tick, double> costOf(const FailedShot& failed) const {
        return costOf(failed.shot, failed.failure.tick);
    }

    FailedShot shrunk(const FailedShot& start) {
        best_ = start;
        while (startLater()) {
        }
        useUsualTickRate();
        centerPaddle();
        stopOtherBall();
        for (int round = 0; round < mostRounds; ++round) {
            const auto before = costOf(best_);
            for (std::size_t index = 0; index < numbersOf(best_.shot).size(); ++index) {
                roundOff(index);
            }
            if (costOf(best_) == before) {
                break;
            }
        }
        return best_;
    }

private:
    bool isEven() const { return best_.shot.firstTickRate == best_.shot.tickRate; }

    bool adopt(const CheckShot& shot) {
        if (shotsOverBudget_ == mostShotsOverBudget ||
            costOf(shot, best_.failure.tick) > costOf(best_) ||
            !belongsTo(family_, venue_, shot, rehearser_)) {
            return false;
        }
        const std::optional<ShotFailure> failure = judge_.fire(shot);
        shotsOverBudget_ += failure && failure->isOverBudget() ? 1 : 0;
        if (!failure || failure->isUnanswered() ||
            failure->isOverBudget() != best_.failure.isOverBudget() ||
            failure->kind().id != best_.failure.kind().id ||
            costOf(shot, failure->tick) >= costOf(best_)) {
            return false;
        }
        best_ = {shot, *failure};
        return true;
    }

    bool startLater() {
        CheckShot later = best_.shot;
        later.position += later.velocity / later.tickRate;
        later.paddleAt += later.paddleSpeed / later.tickRate;
        if (std::optional<SecondBall>& other = later.props.other) {
            other->position += other->velocity / later.tickRate;
        }
        return isEven() && --later.ticks > 0 && adopt(later);
    }

    void useUsualTickRate() {
        CheckShot usual = best_.shot;
        usual.tickRate = usual.firstTickRate = venue_.ground.parameters.tickRate;
        if (isEven()) {
            adopt(usual);
        }
    }

    // The ball moves along with it.
    void centerPaddle() {
        if (CheckShot centered = best_.shot; centered.paddle != nobody) {
            const Axis along = alongAxis(venue_.ground.parameters.paddles[centered.paddle].side);
            centered.paddleAt = venue_.ground.state.paddles[centered.paddle].position[along];
            centered.position[along] += centered.paddleAt - best_.shot.paddleAt;
            adopt(centered);
        }
    }

    // Only the difference of the two velocities counts.
    void stopOtherBall() {
        if (CheckShot still = best_.shot; still.props.other) {
            still.velocity += -std::exchange(still.props.other->velocity, {});
            adopt(still);
        }
    }

    void roundOff(std::size_t index) {
        const double value = *numbersOf(best_.shot)[index];
        const auto adoptAs = [&](double rounder) {
            CheckShot shot = best_.shot;
            *numbersOf(shot)[index] = rounder;
            const bool keepsRate = !isEven() || shot.firstTickRate == shot.tickRate;
            return rounder != value && keepsRate && adopt(shot);
        };
        if (adoptAs(0)) {
            return;
        }
        for (const double grain : grains) {
            const double count = std::trunc(value / grain);
            const double outward = std::copysign(1, value);
            for (const double each : {count - outward, count, count + outward}) {
                if (adoptAs(multipleOf(grain, each))) {
                    return;
                }
            }
        }
    }

    const Family& family_;
    const Venue& venue_;
    Rehearser rehearser_;
    ShotJudge judge_;
    FailedShot best_;
    int shotsOverBudget_ = 0;
};

} // namespace

FailedShot simplestOf(std::span<const FailedShot> failed, const Family& family, const Venue& venue,
                      bool exact) {
    Shrinker shrinker(family, venue, exact);
    std::vector<FailedShot> shrunk;
    for (const FailedShot& each : failed) {
        shrunk.push_back(shrinker.shrunk(each));
    }
    return std::ranges::min(shrunk, {},
                            [&](const FailedShot& each) { return shrinker.costOf(each); });
}

} // namespace ponglab
