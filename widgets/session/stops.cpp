#include "widgets/session/stops.h"

#include "core/explain/verdicts.h"
#include "widgets/look/theme.h"

#include <QObject>

#include <ranges>

namespace ponglab {

std::optional<Stop> firstStop(History& history, const Stops& stops, Tick first, Tick last) {
    history.extendTo(last + (stops.beforePaddleContact ? 1 : 0));
    const std::deque<Mark>& marks = history.chronicle().marks();
    std::optional<Stop> found;
    const auto offer = [&](Stop stop) {
        if (first <= stop.tick && stop.tick <= last &&
            (!found || stop.tick < found->tick ||
             (stop.tick == found->tick && stop.kind == MarkKind::Fault))) {
            found = stop;
        }
    };
    for (auto mark = std::ranges::lower_bound(marks, first, {}, &Mark::tick);
         mark != marks.end() && mark->tick <= last + 1; ++mark) {
        if (stops.beforePaddleContact && mark->kind == MarkKind::PaddleContact) {
            offer({mark->tick - 1, mark->kind, true});
        }
        const bool isError = mark->kind == MarkKind::Fault &&
                             mark->detail == static_cast<std::uint8_t>(FaultKind::Error);
        if (isError || stops.kinds[static_cast<int>(mark->kind)]) {
            offer({mark->tick, mark->kind});
        }
    }
    return found;
}

std::optional<Tick> adjacentEvent(History& history, Tick from, int direction) {
    const std::deque<Mark>& marks = history.chronicle().marks();
    if (direction < 0) {
        const auto later = std::ranges::lower_bound(marks, from, {}, &Mark::tick);
        return later == marks.begin() ? std::nullopt : std::optional{(later - 1)->tick};
    }
    constexpr Tick farthest = 20'000; // a ball may never meet anything
    while ((marks.empty() || marks.back().tick <= from) &&
           history.lastTick() < std::min(from + farthest, lastTickToShow(history.scenario()))) {
        history.extendTo(history.lastTick() + 1);
    }
    const auto next = std::ranges::upper_bound(marks, from, {}, &Mark::tick);
    return next == marks.end() ? std::nullopt : std::optional{next->tick};
}

Tick lastTickToShow(const Scenario& scenario) {
    return scenario.takeOverTick() == maxTicks
               ? sourceOf(scenario.start).lastTick().value_or(maxTicks)
               : maxTicks;
}

Tick firstTickOfFault(const History& history, Tick tick) {
    for (const Mark& mark : std::views::reverse(history.chronicle().marks())) {
        if (mark.kind == MarkKind::Fault && mark.tick < tick && tick <= mark.tick + mark.length) {
            tick = mark.tick;
        }
    }
    return tick;
}

bool canHappen(MarkKind kind, const Parameters& parameters) {
    return kind == MarkKind::BallContact
               ? parameters.collision.betweenBalls
               : kind != MarkKind::ObstacleContact || !parameters.obstacles.empty();
}

QString nameOf(MarkKind kind) {
    return QStringList{QObject::tr("Serve"),        QObject::tr("Paddle contact"),
                       QObject::tr("Wall contact"), QObject::tr("Fault"),
                       QObject::tr("Miss"),         QObject::tr("Goal"),
                       QObject::tr("Edit"),         QObject::tr("Obstacle contact"),
                       QObject::tr("Balls meet")}[static_cast<int>(kind)];
}

QString describe(const Mark& mark) {
    const QString side = tq(nameOf(mark.side));
    switch (mark.kind) {
    case MarkKind::PaddleContact: return QObject::tr("%1 paddle").arg(capitalized(side));
    case MarkKind::WallContact: return QObject::tr("%1 wall").arg(capitalized(side));
    case MarkKind::ObstacleContact:
        return mark.ball == nobody ? QObject::tr("Many obstacles are hit")
               : mark.detail == 1  ? QObject::tr("Brick %1").arg(mark.other)
                                   : QObject::tr("Obstacle %1").arg(mark.other);
    case MarkKind::BallContact:
        return mark.ball == nobody
                   ? QObject::tr("Many balls meet")
                   : QObject::tr("Balls %1 and %2 meet").arg(int{mark.ball}).arg(mark.other);
    case MarkKind::Fault:
        return QObject::tr("Fault: %1").arg(tq(nameOf(static_cast<FaultKind>(mark.detail)).label));
    case MarkKind::Miss:
        return QObject::tr("Miss: %1").arg(tq(nameOf(static_cast<MissCause>(mark.detail)).label));
    case MarkKind::Serve: return QObject::tr("Serve, %1").arg(side);
    case MarkKind::Goal: return QObject::tr("Goal, %1").arg(side);
    default: return nameOf(mark.kind);
    }
}

} // namespace ponglab
