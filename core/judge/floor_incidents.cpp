#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/judge/bends.h"
#include "core/judge/incidents.h"
#include "core/log/gravity.h"
#include "core/log/statistics.h"

namespace ponglab {
namespace {

// How high one flight's energy would take the ball. The step in which it is seen leaves a doubt.
struct Peak {
    Tick bounce = 0; // that the flight began with
    double least = 0;
    double most = 0;
};

class FloorJudge {
public:
    FloorJudge(const LogView& view, std::span<const Turn> turns, Side floor, Ruling& ruling)
        : view_(view), turns_(turns), floor_(floor), ruling_(ruling), line_(lineOfFloor()),
          visible_(std::max(view.radius / 2, 4 * view.pixel) + 2 * view.log.slack) {}

    // Returns the restitution of each bounce that had a flight before it and after it.
    std::vector<double> judgeHeights() {
        std::vector<Peak> peaks;
        Tick first = 0;
        for (Tick tick = 0; tick <= view_.log.lastTick(); ++tick) {
            const bool bounces = std::ranges::any_of(
                turnsBetween(turns_, tick, tick), [&](const Turn& turn) { return isBounce(turn); });
            const bool disturbed = isDisturbed(tick);
            if (!bounces && !disturbed) {
                continue;
            }
            const Peak peak = peakOf(first, tick);
            // Only a few rows after a bounce, the ball may not yet be on its parabola.
            const bool counts = peak.least > 2 * visible_ && tick - first > movesTogether;
            if (counts) {
                peaks.push_back(peak);
            }
            const bool lands =
                counts && !bounces && view_.isInPlay(tick) && height(tick + 1) < visible_;
            ruling_.coverage.walls += lands ? 1 : 0;
            if (disturbed || !counts) {
                judgePeaks(peaks);
                peaks.clear();
            }
            first = tick + 1;
        }
        return restitutions_;
    }

    void judgeSinking() {
        constexpr Tick shortestSinking = 15;
        const double depth = std::max(view_.radius / 2, 2 * view_.pixel) + view_.log.slack;
        for (Tick first = 0; first < view_.log.lastTick(); ++first) {
            Tick end = first;
            double deepest = 0;
            for (; view_.isInPlay(end) && height(end) < -depth; ++end) {
                deepest = std::max(deepest, -view_.wallGap(floor_, view_.ball(end)));
            }
            // A ball that nothing holds up has escaped, and one that was put there is coming out.
            if (end - first >= shortestSinking && view_.isInPlay(first - 1) &&
                isHeldUp(first, first + shortestSinking)) {
                reportSinking(first - 1, end - 1, deepest);
            }
            first = end;
        }
    }

private:
    bool isBounce(const Turn& turn) const {
        return turn.collider == sideId(floor_) && turn.toward == floor_ && !turn.isFaint;
    }

    // A game may have its ground above the court's edge, or test the ball's center.
    double lineOfFloor() const {
        std::optional<double> shallowest;
        for (const Turn& turn : turns_) {
            const double gap = view_.wallGap(floor_, turn.place);
            shallowest = isBounce(turn) ? std::max(gap, shallowest.value_or(gap)) : shallowest;
        }
        const LogReading& reading = view_.log.reading;
        const double line = std::min(shallowest.value_or(0), 0.0);
        return reading.guesses("court") || reading.guessesSizes() ? line
                                                                  : std::max(line, -view_.radius);
    }

    double height(Tick row) const { return view_.wallGap(floor_, view_.ball(row)) - line_; }
    double upward(Vec2 vector) const { return dot(vector, inward(floor_)); }

    // Something other than a wall has changed the ball's energy, or may have.
    bool isDisturbed(Tick tick) const {
        if (!view_.isInPlay(tick) || view_.row(tick).step == LogStep::Jump ||
            std::ranges::any_of(turnsBetween(turns_, tick, tick), [&](const Turn& turn) {
                return turn.cause == TurnCause::Gravity
                           ? turn.toward == floor_
                           : !turn.collider || !turn.collider->isSide() ||
                                 (turn.collider == sideId(floor_) && !isBounce(turn));
            })) {
            return true;
        }
        const double noise =
            2 * stepNoise(view_, tick) + view_.log.slack + 0.1 * std::abs(upward(view_.step(tick)));
        return std::abs(upward(joltAt(view_, tick))) > noise &&
               std::ranges::none_of(turnsBetween(turns_, tick - 2, tick + 2),
                                    [](const Turn& turn) { return turn.collider.has_value(); });
    }

    Peak peakOf(Tick first, Tick last) const {
        Tick top = first;
        for (Tick row = first; row <= last; ++row) {
            top = height(row) > height(top) ? row : top;
        }
        const double speed = std::abs(upward(view_.row(top).velocity));
        const double pull = -upward(view_.log.gravity);
        const double reached = height(top) + speed * speed / (2 * pull);
        const double error = view_.log.hasVelocity ? 0 : view_.log.slack / view_.row(top).duration;
        const double doubt = speed * (view_.row(top).duration + error / pull);
        return {first - 1, reached - doubt, reached + doubt};
    }

    void judgePeaks(std::span<const Peak> peaks) {
        constexpr double visibleShare = 0.05;
        const auto isAbove = [&](const Peak& peak, const Peak& lower) {
            return peak.least - lower.most > std::max(visible_, visibleShare * lower.most);
        };
        for (std::size_t index = 1; index < peaks.size(); ++index) {
            restitutions_.push_back(std::sqrt(peaks[index].most / peaks[index - 1].most));
        }
        // A game may give each bounce the same speed, wherever the ball was dropped from.
        std::size_t lowest = peaks.size() > 2 && !isAbove(peaks[2], peaks[1]) ? 1 : 0;
        for (std::size_t index = lowest + 1; index < peaks.size(); ++index) {
            const bool gains = isAbove(peaks[index], peaks[lowest]);
            if (gains) {
                reportGain(peaks[lowest], peaks[index], index - lowest);
            }
            lowest = gains || peaks[index].most < peaks[lowest].most ? index : lowest;
        }
    }

    void reportGain(const Peak& before, const Peak& after, std::size_t bounces) {
        const auto shown = [](const Peak& peak) {
            return showLength((peak.least + peak.most) / 2);
        };
        const std::string wall = view_.name(sideId(floor_));
        ruling_.incidents.push_back(view_.incident(
            FaultKind::WrongBounce, sideId(floor_), after.bounce, after.bounce, after.bounce,
            (bounces == 1 ? phrase("It fell to the {} from a height of {}, and leaves with the "
                                   "speed to rise {}.",
                                   wall, shown(before), shown(after))
                          : phrase("In {} bounces off the {}, the height that it can reach has "
                                   "grown from {} to {}.",
                                   bounces, wall, shown(before), shown(after))) +
                " " +
                translated("Move it by the mean of its old and its new velocity, and let no bounce "
                           "lift it or speed it up.")));
    }

    bool isHeldUp(Tick first, Tick last) const {
        const double freeFall = -upward(view_.fall(first)) * static_cast<double>(last - first);
        return upward(view_.moved(first)) - upward(view_.moved(last - 1)) < freeFall / 2 &&
               height(last) <= height(first) + view_.log.slack;
    }

    void reportSinking(Tick first, Tick last, double deepest) {
        std::erase_if(ruling_.incidents, [&](const Incident& each) {
            return each.collider == sideId(floor_) && each.first >= first && each.first <= last;
        });
        ruling_.incidents.push_back(view_.incident(
            FaultKind::Stuck, sideId(floor_), first, last, first,
            phrase(
                "It sinks into the {}, and gets {} deep in {} ticks. After a bounce, put it back "
                "on the surface.",
                view_.name(sideId(floor_)), showLength(deepest), last - first + 1)));
    }

    const LogView& view_;
    std::span<const Turn> turns_;
    Side floor_;
    Ruling& ruling_;
    double line_; // the gap at which the game holds the ball up
    double visible_;
    std::vector<double> restitutions_;
};

} // namespace

void judgeFloor(const LogView& view, std::span<const Turn> turns, Ruling& ruling, Habits& habits) {
    const std::optional<Side> floor = floorOf(view.log);
    if (!floor || !view.parameters.court.isWall(*floor)) {
        return;
    }
    FloorJudge judge(view, turns, *floor, ruling);
    if (const std::vector<double> seen = judge.judgeHeights(); !seen.empty()) {
        habits.restitution = std::min(std::round(100 * median(seen)) / 100, 1.0);
    }
    judge.judgeSinking();
}

} // namespace ponglab
