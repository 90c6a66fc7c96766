#include "core/timeline/frame.h"

#include "core/collision/flight.h"
#include "core/game/serve.h"
#include "core/game/tick.h"

#include <utility>

namespace ponglab {
namespace {

// These bound the cost of a seek and of a picture, whatever the tick rate and the ball's speed.
constexpr std::size_t maxLingering = 24;
constexpr std::size_t maxTrail = 48;
constexpr std::size_t maxCrowdTrails = 256; // in all

Tick lookBackIn(const History& history) {
    return isCrowd(history.scenario().start.parameters) ? 100 : 400;
}

template <typename Event>
void keepRecent(std::deque<Past<Event>>& past, const std::vector<Event>& events, const State& start,
                Tick maxLookBack) {
    for (const Event& event : std::span(events).last(std::min(events.size(), maxLingering))) {
        past.push_back({event, start.tick, start.time});
    }
    while (!past.empty() &&
           (past.size() > maxLingering || start.time - past.front().tickStart > lingerTime ||
            start.tick - past.front().tick >= maxLookBack)) {
        past.pop_front();
    }
}

void remember(Frame& frame, const State& start, const Trace& trace, Tick maxLookBack) {
    keepRecent(frame.contacts, trace.contacts, start, maxLookBack);
    keepRecent(frame.faults, trace.faults, start, maxLookBack);
    keepRecent(frame.misses, trace.misses, start, maxLookBack);
    keepRecent(frame.goals, trace.goals, start, maxLookBack);
    if (frame.trails.size() != start.balls.size()) {
        frame.trails.assign(start.balls.size(), {});
    }
    const std::size_t longestTrail =
        isCrowd(frame.scene.parameters) ? maxCrowdTrails / start.balls.size() : maxTrail;
    for (std::size_t ball = 0; ball < start.balls.size(); ++ball) {
        std::deque<Vec2>& trail = frame.trails[ball];
        trail.push_back(start.balls[ball].position);
        if (start.balls[ball].waiting) {
            trail.clear();
        }
        while (trail.size() > longestTrail) {
            trail.pop_front();
        }
    }
    for (const Goal& goal : trace.goals) {
        frame.trails[goal.ball].clear();
    }
}

// Whether a path's last waypoint says nothing, once the path goes on to another.
bool isOnTheWayTo(const Path& path, const Waypoint& next) {
    if (path.size() < 2 || path.back().acceleration != next.acceleration) {
        return false;
    }
    const Waypoint& before = path[path.size() - 2];
    const Vec2 last = path.back().position;
    return next.acceleration == Vec2{}
               ? degreesBetween(last - before.position, next.position - last) < 1e-3
               : length(positionAt({before, next}, path.back().time) - last) < 1e-6;
}

} // namespace

bool isSecondOfMeeting(const Frame& frame, const Contact& contact) {
    const auto endsIt = [&](const Meeting& meeting) { return meeting.endsWith(contact); };
    return contact.collider.isBall() &&
           (std::ranges::any_of(frame.meetings, endsIt) ||
            std::ranges::any_of(frame.pastMeetings, endsIt, &Past<Meeting>::event));
}

void showTick(Frame& frame, const History& history, Tick tick) {
    const Tick maxLookBack = lookBackIn(history);
    const bool canGoOn = !frame.scene.state.balls.empty() && frame.tick() <= tick &&
                         tick - frame.tick() <= maxLookBack;
    if (!canGoOn) {
        frame = {.scene = history.sceneAt(std::max<Tick>(tick - maxLookBack, 0))};
    } else if (frame.tick() == tick) {
        frame.scene = history.sceneAt(tick); // it may have been edited
    }
    Trace trace{.keepsSteps = false};
    while (frame.tick() < tick) {
        const State start = frame.scene.state;
        const std::vector<BallSettings> bodies = frame.scene.parameters.balls;
        advance(history.scenario(), frame.scene, &trace);
        remember(frame, start, trace, maxLookBack);
        keepRecent(frame.pastMeetings, meetingsIn(trace.contacts, bodies), start, maxLookBack);
        trace.clear();
    }

    Scene after = frame.scene;
    frame.trace = {};
    ponglab::tick(after, &frame.trace);
    frame.next = std::move(after.state);
    frame.forecasts = forecasts(frame.scene);
    frame.meetings = meetingsIn(frame.trace.contacts, frame.scene.parameters.balls);
}

double timeToPicture(const Frame& frame, double time) {
    for (const BallTrace& ball : frame.trace.balls) {
        if (!ball.path.empty() && (ball.method == nullptr || !ball.method->exact)) {
            const auto next = std::ranges::upper_bound(ball.path, time, {}, &Waypoint::time);
            time = next == ball.path.begin() ? 0 : std::prev(next)->time;
        }
    }
    return time;
}

Vec2 ballAt(const Frame& frame, int ball, double time) {
    const Path& path = frame.trace.balls[ball].path;
    if (!path.empty()) {
        return positionAt(path, time);
    }
    const Ball& waiting = frame.scene.state.balls[ball];
    const int holder = holderOf(frame.scene.parameters, waiting);
    return waiting.position +
           (holder == nobody ? Vec2{} : frame.trace.paddles[holder].velocity * time);
}

Box paddleAt(const Frame& frame, int paddle, double time) {
    return frame.trace.paddles[paddle].at(time);
}

Vec2 velocityAt(const Frame& frame, int ball, double time) {
    const Path& path = frame.trace.balls[ball].path;
    const auto end = std::ranges::lower_bound(path, time, {}, &Waypoint::time);
    if (end != path.begin() && end != path.end() && end->acceleration != Vec2{}) {
        const Waypoint& start = *std::prev(end);
        return (end->position - start.position) / (end->time - start.time) +
               end->acceleration * (time - (start.time + end->time) / 2);
    }
    Vec2 velocity = frame.scene.state.balls[ball].velocity;
    for (const Contact& contact : frame.trace.contacts) {
        velocity = contact.ball == ball && contact.time < time ? contact.outgoing : velocity;
    }
    return velocity;
}

int paddleAhead(const Frame& frame, int ball, double time) {
    const Vec2 center = ballAt(frame, ball, time);
    const auto rank = [&](int paddle) {
        const bool approached = dot(frame.scene.state.balls[ball].velocity,
                                    outward(frame.scene.parameters.paddles[paddle].side)) > 0;
        return std::pair{!approached, separation(paddleAt(frame, paddle, time), center).distance};
    };
    int best = nobody;
    for (int paddle = 0; paddle < frame.scene.parameters.paddleCount(); ++paddle) {
        best = best == nobody || rank(paddle) < rank(best) ? paddle : best;
    }
    return best;
}

std::optional<CenterLineView> centerLineAt(const Frame& frame, int ball, double time) {
    if (const auto& search = frame.trace.balls[ball].sideSearch) {
        return CenterLineView{centerLine(search->center, search->box), LineRole::Deciding};
    }
    const int paddle = paddleAhead(frame, ball, time);
    if (paddle == nobody) {
        return std::nullopt;
    }
    const bool inUse = methodAt(frame.scene.parameters, paddle)->usesCenterLine;
    return CenterLineView{centerLine(ballAt(frame, ball, time), paddleAt(frame, paddle, time)),
                          inUse ? LineRole::Idle : LineRole::Bystander};
}

std::vector<Zone> zonesAt(const Frame& frame, int paddle) {
    const Parameters& parameters = frame.scene.parameters;
    const Response& response = *responseAt(parameters, paddle);
    const Side side = parameters.paddles[paddle].side;
    const Axis along = alongAxis(side);
    const Box box = frame.trace.paddles[paddle].start;
    const int index = frame.trace.decisions[paddle].ball;
    const double speed = std::abs(frame.scene.state.balls[index].velocity[acrossAxis(side)]);
    std::vector<Zone> zones;
    for (int zone = 0; zone < response.zones; ++zone) {
        const double from = 2.0 * zone / response.zones - 1;
        const double to = 2.0 * (zone + 1) / response.zones - 1;
        // The ball as it would be if it came straight at this zone with its present speed.
        Ball ball = frame.scene.state.balls[index];
        ball.velocity = outward(side) * (speed == 0 ? parameters.serve.speed : speed);
        ball.position =
            box.center.with(acrossAxis(side),
                            contactLine(frame.scene, paddle, parameters.balls[index].radius)) +
            unit(along) * (box.half[along] * (from + to) / 2);
        Flight trial{parameters, frame.trace.paddles, index, ball};
        trial.paddleStates = frame.scene.state.paddles;
        const Contact contact{.collider = paddleId(paddle),
                              .center = ball.position,
                              .normal = inward(side),
                              .incoming = ball.velocity};
        try {
            zones.push_back({from, to, withLength(response.outgoing(trial, contact), 1)});
        } catch (const CodeFailure&) {
            break;
        }
    }
    return zones;
}

std::optional<Reach> reachOf(const Frame& frame, int paddle) {
    const Forecast& ahead = frame.forecasts[frame.trace.decisions[paddle].ball];
    if (!ahead.arrival || ahead.arrival->paddle() != paddle) {
        return std::nullopt;
    }
    const PaddleSettings& settings = frame.scene.parameters.paddles[paddle];
    const Court& court = frame.scene.parameters.court;
    const Axis along = alongAxis(settings.side);
    const double time = ahead.path.back().time;
    const Vec2 arrival = ahead.path.back().position;
    const bool limited =
        sourceOf(frame.scene).simulatesBall() && listsKey(settings.controller->settings, "speed");
    const double travel = limited ? speedOf(settings) * time : court.size[along];
    const double center = frame.scene.state.paddles[paddle].position[along];
    const double low = withinCourt(court, settings, center - travel) - settings.halfLength();
    const double high = withinCourt(court, settings, center + travel) + settings.halfLength();
    return Reach{low, high, time, low <= arrival[along] && arrival[along] <= high, limited};
}

std::vector<Path> pathsBetween(const History& history, Tick first, Tick last) {
    constexpr int maxWaypoints = 2000;
    Scene scene = history.sceneAt(first);
    std::vector<Path> open(maxBalls);
    std::vector<Path> paths;
    for (int waypoints = 0; scene.state.tick <= last && waypoints < maxWaypoints;) {
        const double start = scene.state.time;
        Trace trace{.keepsSteps = false};
        advance(history.scenario(), scene, &trace);
        for (std::size_t ball = 0; ball < trace.balls.size(); ++ball) {
            const Path& piece = trace.balls[ball].path;
            Path& path = open[ball];
            if (piece.empty()) {
                continue;
            }
            if (!path.empty() && path.back().position != piece.front().position) {
                paths.push_back(std::exchange(path, {})); // a serve or an edit moved it
            }
            for (Waypoint point : std::span(piece).subspan(path.empty() ? 0 : 1)) {
                point.time += start;
                if (isOnTheWayTo(path, point)) {
                    path.pop_back();
                } else {
                    ++waypoints;
                }
                path.push_back(point);
            }
        }
    }
    std::ranges::copy_if(open, std::back_inserter(paths),
                         [](const Path& path) { return !path.empty(); });
    return paths;
}

} // namespace ponglab
