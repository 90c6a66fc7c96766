#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/judge/bounce_habits.h"
#include "core/judge/incidents.h"
#include "core/judge/remarks.h"
#include "core/log/statistics.h"

namespace ponglab {
namespace {

// The ticks from the one that takes the ball into a paddle to the one that takes it out.
struct Passage {
    Tick first = 0;
    Tick last = 0;
};

class PaddleJudge {
public:
    PaddleJudge(const LogView& view, std::span<const Turn> turns, int paddle, Ruling& ruling)
        : view_(view), turns_(turns), paddle_(paddle), id_(paddleId(paddle)),
          settings_(view.parameters.paddles[paddle]), ruling_(ruling),
          // Of the two shapes, a circle goes less deep.
          body_{view.radius, view.log.reading.guesses("ball_shape") ? BallShape::Circle
                                                                    : view.log.conventions.shape} {
        for (const Incident& incident : ruling.incidents) {
            if (incident.collider == id_) {
                explained_.push_back({incident.first, incident.last});
            }
        }
        std::ranges::sort(explained_, {}, &Passage::last);
    }

    void countBounces() {
        const Turn* last = nullptr;
        for (const Turn& turn : turns_) {
            if (turn.collider == id_) {
                if (last == nullptr || turn.move - last->move > 2 * movesTogether) {
                    countPart(turn.place, turn.tick);
                    remarkOnEndHit(turn);
                }
                last = &turn;
            }
        }
    }

    void judgePassages() {
        for (Tick tick = 0; tick < view_.log.lastTick(); ++tick) {
            if (view_.row(tick).step == LogStep::Reset && crosses(tick)) {
                report({tick, tick}, tick, 0);
            } else if (view_.isInPlay(tick) && (depthAt(tick + 1) > 0 || crosses(tick))) {
                Passage passage{tick, tick};
                while (view_.isInPlay(passage.last) && depthAt(passage.last + 1) > 0) {
                    ++passage.last;
                }
                judge(passage);
                tick = passage.last;
            }
        }
    }

    // With no sizes, only the stretch from which the paddle has returned balls is known to be
    // solid.
    void judgeByReturns() {
        const std::optional<TurnLine> line =
            turnLineOf(view_, turns_, colliderAt(view_.parameters, id_));
        std::vector<double> offsets;
        for (const Turn& turn : turns_) {
            if (turn.collider == id_ && turn.toward == settings_.side && turn.isOrdinary()) {
                offsets.push_back(gapsAt(turn.tick).offset);
            }
        }
        const double middle = (quantile(offsets, 0.1) + quantile(offsets, 0.9)) / 2;
        const double half = (quantile(offsets, 0.9) - quantile(offsets, 0.1)) / 2;
        const double face = line ? line->low : 0;
        for (Tick tick = 0; tick < view_.log.lastTick(); ++tick) {
            if (view_.row(tick).step != LogStep::Flight || gapsAt(tick).face < face ||
                gapsAt(tick + 1).face >= face || isReturnedAfter(tick)) {
                continue;
            }
            const double off = std::max(std::abs(gapsAt(tick).offset - middle),
                                        std::abs(gapsAt(tick + 1).offset - middle));
            if (offsets.size() >= 6 && off < 0.6 * half) {
                report({tick, tick}, tick, 0);
            } else if (offsets.size() < 6 || off < 2 * half + 2 * view_.widestHabit) {
                ruling_.doubt = translated(
                    "Some balls pass close to a paddle, and only the sizes can tell whether they "
                    "should have bounced. State ball_size and paddle_size.");
            }
        }
    }

private:
    PaddleGaps gapsAt(Tick tick) const { return view_.gaps(paddle_, view_.ball(tick), tick); }
    double stepAcross(Tick tick) const { return dot(view_.step(tick), outward(settings_.side)); }

    // Under the kindest reading of the anchors. `lag` takes the paddle from another row.
    double depthAt(Tick tick, Tick lag = 0) const {
        if (gapsAt(tick).face >= 0) {
            return 0;
        }
        const Shape shape = body_.around(view_.paddle(paddle_, tick + lag));
        double depth = -separation(shape, view_.ball(tick)).distance;
        for (const Vec2 shift : view_.log.habits.rivalShifts) {
            depth = std::min(depth, -separation(shape, view_.ball(tick) + shift).distance);
        }
        return depth;
    }

    // The ball's center goes through the paddle's middle line, at least this far from its ends. In
    // the tick of a reset, it is where the ball was going that counts.
    bool crosses(Tick tick, double inset = 0) const {
        const bool isReset = view_.row(tick).step == LogStep::Reset;
        const Vec2 from = view_.ball(tick);
        const Vec2 to = isReset ? from + view_.step(tick) : view_.ball(tick + 1);
        const Axis along = alongAxis(settings_.side);
        const double line = view_.row(tick).paddles[paddle_][other(along)];
        const double before = from[other(along)] - line;
        const double after = to[other(along)] - line;
        if (before == 0 || before * after > 0 || view_.row(tick).step == LogStep::Jump ||
            (isReset && (gapsAt(tick).face <= 0 || !view_.isInPlay(tick - 1)))) {
            return false;
        }
        const Vec2 crossing = lerp(from, to, before / (before - after));
        const double margin =
            view_.radius + std::max(inset, isReset ? view_.radius : view_.log.slack);
        const auto isWithin = [&](Vec2 shift) {
            return view_.gaps(paddle_, crossing + shift, tick).end < -margin &&
                   view_.gaps(paddle_, crossing + shift, isReset ? tick : tick + 1).end < -margin;
        };
        return isWithin({}) && std::ranges::all_of(view_.log.habits.rivalShifts, isWithin);
    }

    bool isReturnedAfter(Tick tick) const {
        for (; view_.isInPlay(tick); ++tick) {
            if (stepAcross(tick + 1) < 0) {
                return std::ranges::none_of(
                    turnsBetween(turns_, tick, tick),
                    [&](const Turn& turn) { return turn.collider == sideId(settings_.side); });
            }
        }
        return view_.row(tick).step == LogStep::Unknown;
    }

    bool hasTurnBetween(Tick first, Tick last) const {
        return std::ranges::count(turnsBetween(turns_, first, last), id_, &Turn::collider) > 0;
    }

    // A ball may be served from inside or behind the paddle, or be fetched back a tick late.
    bool isExcused(Passage passage) const {
        if (stepAcross(passage.first) > 0) {
            return depthAt(passage.first) > 0;
        }
        for (Tick tick = passage.first; gapsAt(tick).face < 0; --tick) {
            if (!view_.isInPlay(tick - 1) || hasTurnBetween(tick - 1, tick - 1)) {
                return true;
            }
        }
        return false;
    }

    // Some games decide at the face: a ball whose center is level is returned, and any other is a
    // goal at once. Its rim then clips a corner no deeper than each hit goes.
    bool isScoredAtFace(Passage passage) const {
        const PaddleGaps gaps = gapsAt(passage.last);
        return view_.row(view_.endOfRun(passage.last, LogStep::Rest)).step == LogStep::Reset &&
               gaps.end > -view_.radius &&
               gaps.face >= -usualDepth(passage.last) - std::abs(stepAcross(passage.last));
    }

    double usualDepth(Tick tick) const {
        return std::abs(stepAcross(tick)) + view_.log.slack + view_.pixel +
               std::max(-view_.log.habits.reach[id_.index], 0.0);
    }

    // In some frame the ball is plainly in the paddle, and the game's own test had a chance to see
    // it there, whether its paddles move before that test or after.
    bool showsOverlap(Passage passage, double deepest) const {
        const auto overlapsWith = [&](Tick lag) {
            for (Tick tick = passage.first + 1; tick <= passage.last; ++tick) {
                if (depthAt(tick, view_.isInPlay(tick) || lag < 0 ? lag : 0) > 0) {
                    return true;
                }
            }
            return false;
        };
        return deepest > std::max(view_.radius / 2, 2 * view_.pixel) + view_.log.slack / 2 &&
               overlapsWith(-1) && overlapsWith(1);
    }

    void judge(Passage passage) {
        const auto known =
            std::ranges::lower_bound(explained_, passage.first - movesTogether, {}, &Passage::last);
        if ((known != explained_.end() && known->first <= passage.last + movesTogether) ||
            isExcused(passage) || isScoredAtFace(passage)) {
            return;
        }
        Tick deepestTick = passage.first;
        double deepest = 0;
        double wayInside = 0;
        bool crossed = false;
        bool crossedDeep = false;
        for (Tick tick = passage.first; tick <= passage.last && view_.isInPlay(tick); ++tick) {
            const double depth = depthAt(tick + 1);
            deepestTick = depth > deepest ? tick : deepestTick;
            deepest = std::max(deepest, depth);
            wayInside += depth > view_.radius ? length(view_.moved(tick)) : 0;
            crossed = crossed || crosses(tick);
            crossedDeep = crossedDeep || crosses(tick, view_.radius + length(view_.step(tick)));
        }
        const bool isCutOff = view_.row(passage.last).step == LogStep::Unknown ||
                              view_.row(passage.last + 1).step == LogStep::Unknown;
        if (isCutOff && (!crossed || passage.last - passage.first <= movesTogether)) {
            return; // the bounce may be in the rows that are missing
        }
        if (!hasTurnBetween(passage.first - 2,
                            view_.endOfRun(passage.last + 1, LogStep::Rest) + 1)) {
            if (crossed || showsOverlap(passage, deepest)) {
                const Shape drawn =
                    view_.parameters.balls[0].around(view_.paddle(paddle_, deepestTick + 1));
                report(passage, deepestTick,
                       -separation(drawn, view_.ball(deepestTick + 1)).distance);
            }
            return;
        }
        const bool comesOutBehind =
            crossedDeep && stepAcross(passage.first) > 0 && stepAcross(passage.last) > 0 &&
            gapsAt(passage.last).back > -view_.radius && !isReturnedAfter(passage.last);
        if (comesOutBehind || wayInside > 4 * view_.radius + 2 * length(view_.step(passage.first)) +
                                              2 * settings_.halfThickness()) {
            reportTurnInVain(passage, deepestTick, wayInside);
        }
    }

    void remarkOnEndHit(const Turn& turn) {
        const PaddleGaps gaps = view_.gaps(paddle_, turn.place, turn.tick + 1);
        const double depth = -gaps.face;
        if (turn.toward != settings_.side || turn.chainLength > 1 || turn.endsRally ||
            view_.row(turn.tick).step == LogStep::Jump || view_.log.reading.guessesSizes() ||
            gaps.end > 0 || depth < usualDepth(turn.tick) + view_.radius ||
            std::ranges::count(ruling_.remarks, endRemark, &Remark::kind) > 0) {
            return;
        }
        ruling_.remarks.push_back(
            {std::string(endRemark),
             phrase(view_.log.habits.snapsAtPaddles
                        ? "A ball that hits a paddle's end is put on its face and returned, as at "
                          "row {}, where that moves it {}."
                        : "A ball that hits a paddle's end is returned as from its face, as at row "
                          "{}, where it is {} behind that face.",
                    view_.row(turn.tick).number, showLength(depth))});
    }

    void reportTurnInVain(Passage passage, Tick tick, double wayInside) {
        ruling_.incidents.push_back(view_.incident(
            FaultKind::WrongNormal, id_, passage.first, passage.last, tick,
            phrase("It turns at the {}, but not away from the side that it hit, and flies {} on "
                   "through the paddle.",
                   view_.name(id_), showLength(wayInside))));
    }

    void report(Passage passage, Tick tick, double depth) {
        const double step = stepAcross(passage.first);
        const bool overFace =
            gapsAt(passage.first).face >= 0 && step > 2 * settings_.halfThickness();
        const std::string name = view_.name(id_);
        const std::string what =
            overFace   ? phrase("It steps {} and comes out beyond the {}, with no bounce off it.",
                                showLength(length(view_.step(passage.first))), name)
            : step < 0 ? phrase("It flies through the {} from behind, with no bounce off it.", name)
            : depth > 0 ? phrase("It flies through the {}, {} deep, with no bounce off it.", name,
                                 showLength(depth))
                        : phrase("It flies through the {}, with no bounce off it.", name);
        ruling_.incidents.push_back(view_.incident(
            overFace ? FaultKind::Tunneled : FaultKind::Missed, id_, passage.first,
            std::max(passage.last - 1, passage.first), overFace ? passage.first : tick,
            view_.row(passage.first).step == LogStep::Reset
                ? what + " " +
                      translated("That is a goal, so the second place is the next serve's.")
                : what));
        countPart(view_.ball(passage.first) + view_.step(passage.first), passage.first);
    }

    void countPart(Vec2 place, Tick tick) {
        const PaddleGaps gaps = view_.gaps(paddle_, place, tick + 1);

        Coverage& coverage = ruling_.coverage;
        if (view_.log.reading.guessesSizes()) {
            ++coverage.faces;
        } else if (gaps.face >= -usualDepth(tick)) {
            ++(gaps.end <= -view_.radius ? coverage.faces : coverage.corners);
        } else if (stepAcross(tick) > 0 || gaps.end > -2 * view_.radius) {
            ++coverage.ends;
        }
    }

    const LogView& view_;
    std::span<const Turn> turns_;
    int paddle_;
    ColliderId id_;
    const PaddleSettings& settings_;
    Ruling& ruling_;
    BallSettings body_;
    std::vector<Passage> explained_; // by another incident
};

} // namespace

void judgePaddles(const LogView& view, std::span<const Turn> turns, Ruling& ruling) {
    for (int paddle = 0; paddle < view.parameters.paddleCount(); ++paddle) {
        PaddleJudge judge(view, turns, paddle, ruling);
        judge.countBounces();
        view.log.reading.guessesSizes() ? judge.judgeByReturns() : judge.judgePassages();
    }
}

} // namespace ponglab
