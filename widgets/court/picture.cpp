#include "widgets/court/picture.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/game/score.h"
#include "widgets/canvas/referee_marks.h"
#include "widgets/court/obstacle_layer.h"
#include "widgets/court/scenery.h"
#include "widgets/court/step_figure.h"
#include "widgets/overlays/catalog.h"

#include <QPainter>

namespace ponglab {
namespace {

// A solid body is where the tick starts. An outline shows where it ends.
void paintTickEnds(Canvas& canvas, const Instant& instant) {
    for (const PaddleMove& move : instant.frame.trace.paddles) {
        if (length(move.end - move.start.center) > canvas.onScreen(3)) {
            canvas.outline({{move.end, move.start.half}}, {faded(colors::text, 0.75), 1.2});
        }
    }
    for (int ball = 0; ball < instant.parameters().ballCount(); ++ball) {
        if (const Path& path = instant.frame.trace.balls[ball].path; !path.empty()) {
            canvas.outline(instant.outline(ball, path.back().position),
                           {faded(colors::text, 0.75), 1.2});
            canvas.keepClear(boxAround(path.back().position, instant.radius(ball)));
        }
    }
}

void paintHeadings(Canvas& canvas, const Instant& instant) {
    for (int ball = 0; ball < instant.parameters().ballCount(); ++ball) {
        canvas.arrow(instant.ball(ball),
                     canvas.arrowFor(instant.frame.scene.state.balls[ball].velocity),
                     {colors::velocity, 1.4});
    }
}

bool shows(const Picture& picture, const Overlay& overlay) {
    return picture.overlays.contains(overlay.id) &&
           overlay.appliesTo(picture.instant.parameters()) &&
           (overlay.showsUpClose || !picture.closeUp) &&
           (overlay.tellsOnlyThePast || !picture.concealed) &&
           (overlay.showsBehindAStep || !picture.isolated);
}

bool isCrowded(const Picture& picture) {
    constexpr int crowd = 4;
    return picture.settlesCrowd && std::ranges::count_if(overlays(), [&](const Overlay& overlay) {
                                       return shows(picture, overlay);
                                   }) >= crowd;
}

bool focusesOnEvent(const Picture& picture) {
    const Trace& trace = picture.instant.frame.trace;
    return picture.settlesCrowd && picture.instant.still &&
           (!trace.faults.empty() || !trace.contacts.empty() ||
            (!trace.misses.empty() && isCrowded(picture)));
}

Emphasis emphasisOf(const Overlay& overlay, const Picture& picture, const Instant& instant) {
    if (picture.overlays.contains(picture.litOverlay)) {
        return overlay.id == picture.litOverlay ? Emphasis::Full : Emphasis::Dim;
    }
    if (overlay.id == picture.chosenOverlay || !isCrowded(picture)) {
        return Emphasis::Full;
    }
    if (!instant.still) {
        return Emphasis::Unlabeled;
    }
    const bool isAside = instant.focused && overlay.bearsOnEvent != nullptr &&
                         !overlay.bearsOnEvent(instant.frame.trace);
    return isAside ? Emphasis::Dim : Emphasis::Full;
}

void paintOverlays(Canvas& canvas, const Picture& picture, const Instant& instant) {
    for (int index = 0; index < std::ssize(overlays()); ++index) {
        const Overlay& overlay = overlays()[index];
        if (!shows(picture, overlay)) {
            continue;
        }
        const auto paint = [&] { overlay.paint(canvas, instant, overlay.ink()); };
        if (const Emphasis emphasis = emphasisOf(overlay, picture, instant);
            emphasis == Emphasis::Full) {
            paint();
        } else {
            canvas.drawAside(index, index == picture.pointedOverlay ? Emphasis::Full : emphasis,
                             paint);
        }
    }
}

void paintImpacts(Canvas& canvas, const Picture& picture) {
    const Instant& instant = picture.instant;
    const Trace& trace = instant.frame.trace;
    if (trace.contacts.empty()) {
        return;
    }
    const Contact& first = trace.contacts.front();
    if (instant.still || first.time <= instant.time) {
        paintPaddleAtImpact(canvas, instant, first, QObject::tr("the paddle at the impact"),
                            {colors::text, 1.6});
    }
    if (instant.still && picture.step != nobody && picture.step == timeOfImpactStep(trace)) {
        canvas.dot(first.center, colors::text);
        canvas.label({first.center, QObject::tr("t = %1 s").arg(qs(showNumber(first.time))),
                      colors::text, -first.normal + Vec2{0, -1}, "t"});
    }
}

void paintGhostPaths(Canvas& canvas, const Picture& picture) {
    for (const Path& path : picture.ghostPaths) {
        canvas.path(path, {faded(colors::quiet, 0.4), 4});
    }
    if (!picture.ghostPaths.empty()) {
        const Path& path = picture.ghostPaths.front();
        if (length(path.back().position - path.front().position) > canvas.onScreen(24)) {
            canvas.label(
                {lerp(path[0].position, path[1].position, 0.7), picture.ghostName, colors::quiet});
        }
    }
}

} // namespace

Painted paintPicture(QPainter& painter, const Camera& camera, const Picture& picture) {
    Canvas canvas(painter, camera, picture.closeUp);
    paintBackdrop(canvas, picture.instant.parameters());
    paintObstacles(painter, camera, obstacleLayerAt(picture.instant, picture.isolated));
    return paintOverBackdrop(canvas, picture);
}

Painted paintOverBackdrop(Canvas& canvas, const Picture& picture) {
    Instant instant = picture.instant;
    const Trace& trace = instant.frame.trace;
    instant.focused = focusesOnEvent(picture);
    Painted painted;
    const Vec2 seen = canvas.camera().visible().half;
    const Vec2 court = instant.parameters().court.box().half;
    const bool zoomed = picture.closeUp || seen.x < 0.75 * court.x || seen.y < 0.75 * court.y;
    if (!zoomed && (picture.showsNilScore || instant.frame.scene.state.score != std::array{0, 0})) {
        paintScore(canvas, instant.frame.scene, colors::markings);
    }

    // Up close, and behind a single step, the bodies are see-through so that the geometry shows.
    const bool large = instant.radius(0) > canvas.onScreen(13);
    const double opacity = picture.isolated ? 0.2 : picture.closeUp ? 0.3 : large ? 0.55 : 1;
    paintBodies(
        canvas, instant,
        {faded(colors::text, opacity), faded(colors::text, opacity), faded(colors::text, opacity)});

    if (picture.showsHeadings) {
        paintHeadings(canvas, instant);
    }
    if (picture.annotate) {
        picture.annotate(canvas);
    }
    const bool hasStep =
        !picture.concealed && picture.step != nobody && picture.step < std::ssize(trace.steps);
    if (hasStep) {
        painted.terms =
            paintStep(canvas, trace.steps[picture.step], picture.isolated, picture.litTerm);
    }
    if (picture.isolated) {
        paintOverlays(canvas, picture, instant);
    } else {
        if (instant.still && !picture.concealed) {
            paintTickEnds(canvas, instant);
        }
        if (!picture.concealed && instant.refereed) {
            paintRefereeMarks(canvas, instant, !picture.overlays.contains("exact"));
        }
        if (!picture.concealed) {
            paintImpacts(canvas, picture);
        }
        paintOverlays(canvas, picture, instant);
        if (hasStep && picture.namesTerms) {
            nameTerms(canvas, trace.steps[picture.step]);
        }
        if (!picture.concealed) {
            paintGhostPaths(canvas, picture);
        }
    }
    painted.dimOverlays = canvas.spotsAside();
    if (picture.labeled) {
        painted.labels = canvas.drawLabels();
    }
    return painted;
}

Box closeUpBox(const Frame& frame) {
    const Trace& trace = frame.trace;
    const int ball = !trace.faults.empty()     ? trace.faults[0].ball
                     : !trace.contacts.empty() ? trace.contacts[0].ball
                                               : 0;
    const double radius = frame.scene.parameters.balls[ball].radius;
    Box action = boxAround(ballAt(frame, ball, 0), 0);
    const std::optional<ColliderId> met = !trace.faults.empty()     ? trace.faults[0].collider
                                          : !trace.contacts.empty() ? trace.contacts[0].collider
                                                                    : ColliderId{};
    if (met && met->isBall()) {
        const double time = trace.faults.empty() ? trace.contacts[0].time : 0;
        const double larger = std::max(radius, frame.scene.parameters.balls[met->ball()].radius);
        return grown(boxBetween(ballAt(frame, ball, time), ballAt(frame, met->ball(), time)),
                     std::max(2.2 * larger, 16.0));
    }
    if (!trace.faults.empty()) {
        const Fault& fault = trace.faults[0];
        action = boxBetween(action.center, fault.claimed ? fault.claimed->point : fault.position);
        // After a long step the two ends are far apart, and the contact is what matters.
        if (fault.exact && length(action.half) > 8 * radius) {
            action = boxAround(fault.exact->point, 4 * radius);
        }
    } else if (!trace.contacts.empty()) {
        action.center = trace.contacts[0].center;
    }
    return grown(action, std::max(2.8 * radius, 16.0));
}

} // namespace ponglab
