// What an overlay is given: a canvas, and a frame at an instant of its tick.
#pragma once

#include "core/timeline/frame.h"
#include "widgets/canvas/canvas.h"

namespace ponglab {

// What is no brighter than this gets no label.
inline constexpr double dimOpacity = 0.25;

struct Instant {
    const Frame& frame;
    double time = 0;   // from the tick's start
    bool still = true; // a still picture shows the whole of the tick that is about to run

    bool showsPastEvents = true; // whether earlier ticks' events show too
    bool refereed = true;        // whether verdicts and the exact answer may show
    bool focused = false;        // on this tick's event, so that earlier ones are dim

    const Parameters& parameters() const { return frame.scene.parameters; }
    Vec2 ball(int index) const { return ballAt(frame, index, time); }
    Box paddle(int index) const { return paddleAt(frame, index, time); }
    // A past event's ball may have been removed since.
    const BallSettings& body(int index) const {
        return parameters().balls[std::min(index, parameters().ballCount() - 1)];
    }
    double radius(int index) const { return body(index).radius; }
    Shape outline(int index, Vec2 center) const { return body(index).outlineAt(center); }

    // Calls visit(event, opacity) for each event that has happened and not yet faded, newest first.
    template <typename Event, typename Visit>
    void eachRecent(const std::vector<Event>& current, const std::deque<Past<Event>>& past,
                    Visit visit) const {
        constexpr std::size_t most = 24;
        for (auto event = current.rbegin();
             event != current.rend() && event - current.rbegin() < std::ptrdiff_t{most}; ++event) {
            if (still || timeOf(*event) <= time) {
                visit(*event, 1.0);
            }
        }
        for (auto earlier = past.rbegin(); earlier != past.rend(); ++earlier) {
            const double age = (frame.scene.state.time + time - earlier->tickStart) / lingerTime;
            if (showsPastEvents && age < 1) {
                visit(earlier->event, std::min(focused ? dimOpacity : 1.0, 1.6 * (1 - age)));
            }
        }
    }

private:
    template <typename Event>
    double timeOf(const Event& event) const {
        if constexpr (requires { event.time; }) {
            return event.time;
        } else {
            return parameters().tickLength();
        }
    }
};

} // namespace ponglab
