#include "core/referee/together/together.h"

#include "core/referee/checks.h"
#include "core/referee/referee.h"
#include "core/referee/together/findings.h"
#include "core/referee/together/turns.h"

namespace ponglab {
namespace {

// The game's own rules change a velocity too: a speed-up that is due, the cap on speed, and a goal.
bool isMeddledWith(const Vicinity& vicinity) {
    const Parameters& parameters = vicinity.parameters;
    const SpeedUp& rules = parameters.speedUp;
    const ObservedTick& tick = vicinity.tick;
    const bool byTime = rules.rule == SpeedUpRule::Time ||
                        std::ranges::any_of(parameters.paddles, [](const PaddleSettings& paddle) {
                            return paddle.speedUp == SpeedUpRule::Time;
                        });
    const double clock = vicinity.seen.clock;
    const bool isDue = std::floor((clock + tick.duration) / rules.everySeconds + 1e-6) >
                       std::floor(clock / rules.everySeconds);
    const bool isCapped = length(tick.endVelocity) >= rules.cap * (1 - 1e-9) - vicinity.noise &&
                          !fliesFreely(vicinity);
    const Court& court = parameters.court;
    const bool isOut = std::ranges::any_of(allSides, [&](Side side) {
        return !court.isWall(side) &&
               std::min(depthInside(court.box(), side, tick.from + tick.step()),
                        depthInside(court.box(), side, tick.to)) <
                   vicinity.margin - vicinity.body.radius;
    });
    return (byTime && isDue) || isCapped || isOut ||
           isReset({parameters, vicinity.seen.ball}, tick);
}

bool isOnlyPong(const Vicinity& vicinity) {
    return vicinity.pull == Vec2{} && vicinity.parameters.collision.restitution == 1 &&
           std::has_single_bit(vicinity.company) &&
           std::ranges::all_of(vicinity.things,
                               [](const Nearby& thing) { return thing.collider.bit() != 0; });
}

class Hearing {
public:
    Hearing(const TickSeen& seen, std::vector<Fault>* faults) : seen_(seen), faults_(faults) {
        vicinities_.reserve(seen.balls.size());
        double topSpeed = 0;
        for (const BallSeen& ball : seen.balls) {
            Vicinity& vicinity = vicinities_.emplace_back(Vicinity{seen.parameters, ball});
            vicinity.company = only(ball.ball);
            vicinity.meddled = isMeddledWith(vicinity);
            byBall_[ball.ball] = &vicinity;
            if (!fliesFreely(vicinity) && seen.parameters.collision.betweenBalls) {
                topSpeed = std::max(
                    {topSpeed, length(ball.tick.startVelocity), length(ball.tick.endVelocity)});
            }
        }
        for (Vicinity& vicinity : vicinities_) {
            findNearby(vicinity, seen, fliesFreely(vicinity) ? 0 : topSpeed);
        }
        findCompanies();
    }

    BallRuling judge(int ball) {
        const Vicinity& vicinity = *byBall_[ball];
        if (isOnlyPong(vicinity)) {
            return judgeAsPong(vicinity);
        }
        if (isReset({seen_.parameters, ball}, vicinity.tick)) {
            return {{.stood = true}};
        }
        const std::vector<const Nearby*> turns = thingsTurnedAt(vicinity);
        BallRuling ruling{memoryOfTurns(vicinity, turns)};
        for (const Nearby* thing : turns) {
            ruling.turns.push_back(contactWith(vicinity, *thing));
        }
        const std::optional<Fault> height = checkHeight(vicinity, ruling.memory);
        const std::optional<Fault> support = checkSupport(vicinity, ruling.memory);
        if (faults_ != nullptr) {
            std::optional<Fault> fault = checkWalls(vicinity);
            fault = fault ? fault : checkMotion(vicinity);
            if (!fault || (height && fault->symptom == Symptom::WrongRestitution)) {
                fault = support ? support : height;
            }
            add(fault ? fault : checkStrikes(vicinity, seen_.hits));
        }
        return ruling;
    }

private:
    // A ball that flew on with nothing in reach has had no part in what went on around it.
    void findCompanies() {
        BallSet active = 0;
        for (const Vicinity& vicinity : vicinities_) {
            active |= !fliesFreely(vicinity) || vicinity.reachesAnything() ? vicinity.company : 0;
        }
        for (const Vicinity& vicinity : vicinities_) {
            for (const Nearby& thing : vicinity.things) {
                const int other = thing.collider.ball();
                if (other == nobody || holds(vicinity.company, other) ||
                    !(thing.inReach || (thing.inRange && holds(active, other) &&
                                        holds(active, vicinity.seen.ball)))) {
                    continue;
                }
                const BallSet joined = vicinity.company | byBall_[other]->company;
                for (Vicinity& each : vicinities_) {
                    each.company = holds(joined, each.seen.ball) ? joined : each.company;
                }
            }
        }
    }

    BallRuling judgeAsPong(const Vicinity& vicinity) {
        const RefereeRules rules{seen_.parameters, vicinity.seen.ball};
        const RefereeMemory& memory = vicinity.seen.memory;
        const std::size_t before = faults_ == nullptr ? 0 : faults_->size();
        BallRuling ruling{judgeTick(rules, memory, vicinity.tick, faults_, seen_.report),
                          turnsIn(rules, memory, vicinity.tick)};
        if (faults_ != nullptr && faults_->size() == before) {
            add(checkStrikes(vicinity, seen_.hits));
        }
        return ruling;
    }

    std::optional<Fault> checkMotion(const Vicinity& vicinity) const {
        for (const Nearby& thing : vicinity.things) {
            const Vicinity* partner = thing.other == nullptr ? nullptr : byBall_[thing.other->ball];
            if (partner != nullptr && partner->seen.ball < vicinity.seen.ball) {
                continue;
            }
            std::optional<Fault> fault =
                partner == nullptr ? std::nullopt : checkPulledBack(vicinity, thing, *partner);
            fault = fault ? fault : checkPassing(vicinity, thing, partner);
            if (fault) {
                return fault;
            }
        }
        std::vector<const Vicinity*> company;
        for (const Vicinity& each : vicinities_) {
            if (holds(vicinity.company, each.seen.ball)) {
                company.push_back(&each);
            }
        }
        if (std::ranges::none_of(company, &Vicinity::reachesAnything)) {
            return checkInTheOpen(vicinity);
        }
        if (company.size() == 1) {
            const std::optional<Fault> fault = checkLoneBounce(vicinity);
            return fault ? fault : checkLeap(vicinity);
        }
        if (std::optional<Fault> fault = checkPulledIn(vicinity)) {
            return fault;
        }
        return company.front() == &vicinity && std::ranges::none_of(company, &Vicinity::meddled)
                   ? checkCompany(company)
                   : std::nullopt;
    }

    // Of two balls that turned at each other, the lower has the fault.
    std::optional<Fault> checkInTheOpen(const Vicinity& vicinity) const {
        const std::optional<Fault> phantom = checkPhantom(vicinity);
        const int other = phantom && phantom->collider ? phantom->collider->ball() : nobody;
        if (other != nobody && other < vicinity.seen.ball && checkPhantom(*byBall_[other])) {
            return std::nullopt;
        }
        return phantom ? phantom : checkOpenFlight(vicinity);
    }

    static std::optional<Fault> checkCompany(std::span<const Vicinity* const> company) {
        const auto isClear = [](const Vicinity* ball) {
            return std::ranges::none_of(ball->things, [](const Nearby& thing) {
                return thing.inRange && thing.other == nullptr;
            });
        };
        const Vicinity& first = *company.front();
        const auto second =
            std::ranges::find(first.things, ballId(company.back()->seen.ball), &Nearby::collider);
        const bool isPair = company.size() == 2 && second != first.things.end() &&
                            second->inReach && std::ranges::all_of(company, isClear);
        return isPair ? checkPair(first, *company.back(), *second) : checkCrowd(company);
    }

    void add(std::optional<Fault> fault) {
        if (fault && seen_.report != nullptr) {
            fault = withOwnAccount(*fault, *byBall_[fault->ball], *seen_.report);
        }
        if (fault) {
            faults_->push_back(std::move(*fault));
        }
    }

    const TickSeen& seen_;
    std::vector<Fault>* faults_;
    std::vector<Vicinity> vicinities_;
    std::array<const Vicinity*, maxBalls> byBall_{};
};

} // namespace

std::vector<BallRuling> judgeTogether(const TickSeen& seen, std::vector<Fault>* faults) {
    Hearing hearing(seen, faults);
    std::vector<BallRuling> rulings;
    rulings.reserve(seen.balls.size());
    for (const BallSeen& ball : seen.balls) {
        rulings.push_back(hearing.judge(ball.ball));
    }
    return rulings;
}

} // namespace ponglab
