#include "core/exam/shot_faults.h"
#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/geometry/angles.h"
#include "core/judge/turns.h"
#include "core/referee/visibility.h"

namespace ponglab::probe {
namespace {

class WallShot {
public:
    WallShot(const ShotReading& shot, Side side)
        : shot_(shot), pitch_(shot.pitch), side_(side), wall_(sideId(side)),
          across_(acrossAxis(side)), along_(other(across_)), name_(pitch_.nameOf(wall_)),
          size_(2 * pitch_.radiusOn(side)), line_(pitch_.lines[wall_.index].value_or(TurnGaps{})) {}

    std::optional<ShotFault> fault() const {
        for (const auto judge : {&WallShot::crawl, &WallShot::escape, &WallShot::slide,
                                 &WallShot::halt, &WallShot::angle}) {
            if (std::optional<ShotFault> found = (this->*judge)()) {
                return found;
            }
        }
        return std::nullopt;
    }

    std::optional<Remark> remark() const {
        const std::optional<Bounce> bounce = skewedBounce();
        return bounce ? std::optional{Remark{
                            "wall-speed",
                            phrase("The walls give the ball a new speed, and so a new angle. {}",
                                   anglesOf(*bounce))}}
                      : std::nullopt;
    }

private:
    ShotFault made(FaultKind kind, int first, int last, double weight, std::string text) const {
        return {kind,   wall_,          across_, std::max(first, 0), std::max({first, last, 0}),
                weight, std::move(text)};
    }

    double gapAt(int row) const { return pitch_.gapTo(wall_, shot_.ball(row)); }
    bool isAtWall(int row) const {
        return gapAt(row) <=
               std::max(line_.shallowest, 0.0) + std::abs(shot_.stepInto(row)[across_]) + 1;
    }
    // Past a paddle's face the point is over, or the ball is pinched.
    bool isInCourt(int row) const {
        return !shot_.shot.target.isPaddle() || shot_.gapsAt(row).face > 0;
    }

    std::optional<ShotFault> crawl() const {
        std::vector<ShotTurn> turns = shot_.turnsOn(across_);
        std::erase_if(turns, [&](const ShotTurn& turn) {
            return !isAtWall(turn.frame) || !isInCourt(turn.frame);
        });
        const std::vector<ShotTurn> chain = longestZigzag(turns);
        if (chain.size() < 4) {
            return std::nullopt;
        }
        return made(FaultKind::Stuck, chain.front().frame - 1, chain.back().frame,
                    static_cast<double>(std::min<std::size_t>(chain.size(), 12)),
                    phrase("It crawls along the {}: it turns {} times in {} frames, since it is "
                           "turned again before it is clear.",
                           name_, chain.size(), chain.back().frame - chain.front().frame + 1));
    }

    std::optional<ShotFault> escape() const {
        const double beyond = -gapAt(shot_.last) - size_;
        const bool fliesOn = dot(shot_.stepInto(shot_.last), outward(side_)) > 0;
        if (!fliesOn || !isInCourt(shot_.last) ||
            beyond <= std::max(-line_.deepest, pitch_.widestHabit() / 2) +
                          std::abs(shot_.stepInto(shot_.last)[across_])) {
            return std::nullopt;
        }
        int first = shot_.last;
        while (first > 0 && gapAt(first) < 0) {
            --first;
        }
        return made(FaultKind::Escaped, first, shot_.last - 1, 0,
                    phrase("It leaves the court through the {}, and gets {} beyond it.", name_,
                           showLength(beyond)));
    }

    std::optional<ShotFault> slide() const {
        int first = shot_.last;
        while (first > 0 && shot_.moved(first - 1)[across_] == 0) {
            --first;
        }
        const double way = std::abs((shot_.ball(shot_.last) - shot_.ball(first))[along_]);
        if (shot_.shot.target != wall_ || shot_.last - first < 12 * shot_.course.pace ||
            way < size_ || first < 2 || !isAtWall(first)) {
            return std::nullopt;
        }
        return made(FaultKind::WrongBounce, first - 1, shot_.last - 1, 10,
                    phrase("It slides along the {} for {} frames, and does not bounce off it.",
                           name_, shot_.last - first));
    }

    std::optional<ShotFault> halt() const {
        if (shot_.shot.target != wall_ || !isAtWall(shot_.last)) {
            return std::nullopt;
        }
        const double jump = std::abs(shot_.moved(shot_.last)[across_]);
        if (shot_.ending == Ending::Jump && jump > std::abs(shot_.moved(shot_.last)[along_])) {
            return made(FaultKind::Jumped, shot_.last, shot_.last, jump,
                        phrase("At the {}, it jumps {} in one frame. Its step is only {}.", name_,
                               showLength(jump), showLength(length(shot_.course.step))));
        }
        return shot_.ending == Ending::Standstill && std::ssize(shot_.rows) > shot_.last + 30
                   ? std::optional{made(FaultKind::WrongBounce, shot_.last - 1, shot_.last, 10,
                                        phrase("It stops dead at the {}.", name_))}
                   : std::nullopt;
    }

    struct Bounce {
        int frame = 0;
        Vec2 in;
        Vec2 out;
        double noise = 0;
    };

    // If it is plainly not a mirror's.
    std::optional<Bounce> skewedBounce() const {
        const std::vector<ShotTurn> turns = shot_.turnsOn(across_);
        const std::optional<Course> after =
            courseAtEnd(std::span(shot_.rows).first(shot_.last + 1));
        if (shot_.shot.target != wall_ || turns.size() != 1 || !after ||
            !isAtWall(turns[0].frame) || shot_.last < turns[0].frame + 4 ||
            shot_.shot.longFrame != nobody || across_ == pitch_.rig.playAxis()) {
            return std::nullopt;
        }
        const Vec2 in = shot_.stepInto(turns[0].frame - 1);
        const double noise = (shot_.course.isWhole() ? 1.0 : 0) + 0.01 * length(in);
        const double doubt = degrees(noise / std::min(length(in), length(after->step)));
        return degreesFromMirror(in, after->step, across_) > visibleAngle + doubt
                   ? std::optional{Bounce{turns[0].frame, in, after->step, noise}}
                   : std::nullopt;
    }

    std::string anglesOf(const Bounce& bounce) const {
        const auto angleOf = [&](Vec2 step) {
            return showFixed(degreesBetween(step, step.with(across_, 0)), 0);
        };
        return phrase("It meets the {} at {}° and leaves at {}°.", name_, angleOf(bounce.in),
                      angleOf(bounce.out));
    }

    std::optional<ShotFault> angle() const {
        const std::optional<Bounce> bounce = skewedBounce();
        if (!bounce || !isWrongAtWall(bounce->in, bounce->out, across_, bounce->noise)) {
            return std::nullopt;
        }
        ShotFault found = made(FaultKind::WrongBounce, bounce->frame - 1, bounce->frame, 0,
                               bounce->in[along_] * bounce->out[along_] < 0
                                   ? phrase("The {} sends it back the way it came.", name_)
                                   : anglesOf(*bounce) + " " +
                                         translated("A wall should give the same angle back."));
        found.axis = along_;
        return found;
    }

    const ShotReading& shot_;
    const Pitch& pitch_;
    Side side_;
    ColliderId wall_;
    Axis across_;
    Axis along_;
    std::string name_;
    double size_;
    TurnGaps line_;
};

} // namespace

std::vector<ShotTurn> longestZigzag(const std::vector<ShotTurn>& turns) {
    std::vector<ShotTurn> longest;
    std::vector<ShotTurn> run;
    for (const ShotTurn& turn : turns) {
        if (!run.empty() && turn.move - run.back().move > movesTogether) {
            run.clear();
        }
        run.push_back(turn);
        longest = run.size() > longest.size() ? run : longest;
    }
    return longest;
}

std::optional<Remark> remarkAtWall(const ShotReading& shot) {
    return WallShot(shot, shot.pitch.sideOf(shot.shot.target)).remark();
}

std::optional<ShotFault> faultAtWalls(const ShotReading& shot) {
    for (const Side side : allSides) {
        const bool isWall = shot.pitch.roles[indexOf(side)] == SideRole::Wall &&
                            !shot.pitch.firstAt(side).isPaddle();
        if (std::optional<ShotFault> fault = isWall ? WallShot(shot, side).fault() : std::nullopt) {
            return fault;
        }
    }
    return std::nullopt;
}

} // namespace ponglab::probe
