#include "core/explain/numbers.h"
#include "widgets/overlays/lane.h"

#include <QObject>

namespace ponglab {

void paintReach(Canvas& canvas, const Instant& instant, const Ink& ink) {
    for (int paddle = 0; paddle < instant.parameters().paddleCount(); ++paddle) {
        const auto reach = reachOf(instant.frame, paddle);
        if (!reach || instant.frame.trace.decisions[paddle].doing == Doing::Steered) {
            continue;
        }
        const Lane lane(instant, paddle);
        const double behind = -lane.thickness() - canvas.onScreen(7);
        canvas.line(lane.at(reach->low, behind), lane.at(reach->high, behind), ink.faded(0.85));
        QString text =
            (reach->limited ? QObject::tr("at top speed it covers %1 = %2 to %3\n%4")
                            : QObject::tr("with no top speed it covers %1 = %2 to %3\n%4"))
                .arg(nameOf(lane.along()), qs(showFixed(reach->low, 0)),
                     qs(showFixed(reach->high, 0)),
                     reach->coversArrival ? QObject::tr("the ball is within reach")
                                          : QObject::tr("the ball is out of reach"));
        if (instant.frame.trace.decisions[paddle].doing == Doing::Reacting) {
            text += "\n" + QObject::tr("it has not reacted yet");
        }
        const double offTheWall =
            instant.parameters().court.size[lane.along()] - canvas.onScreen(36);
        canvas.label({lane.at(std::min(reach->high, offTheWall), behind), text, ink.color,
                      inward(lane.side)});
    }
}

} // namespace ponglab
