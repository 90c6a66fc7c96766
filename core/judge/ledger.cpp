#include "core/judge/ledger.h"

#include "core/log/statistics.h"

namespace ponglab {

Ledger::Ledger(const Layout& layout) : layout_(layout), entries_(layout.bodies.size()) {}

bool Ledger::mayGoUntold(int obstacle) const {
    return layout_.bodies[obstacle].hits > 0 && !layout_.tellsGoing;
}

void Ledger::open(int obstacle, Tick row, Presence presence) {
    Entry& entry = entries_[obstacle];
    if (!entry.stays.empty() && !entry.stays.back().until) {
        entry.stays.back().until = row;
    }
    entry.stays.push_back({.from = row, .touchedAt = row});
    entry.presence = presence;
}

void Ledger::catchUp(Tick tick) {
    for (; changes_ < layout_.changes.size() && layout_.changes[changes_].row <= tick; ++changes_) {
        const auto [row, obstacle, stands] = layout_.changes[changes_];
        Entry& entry = entries_[obstacle];
        if (stands) {
            open(obstacle, row, Presence::Standing);
        } else if (!entry.stays.empty() && !entry.stays.back().until) {
            entry.stays.back().until = row;
            entry.presence = Presence::Gone;
        }
    }
}

void Ledger::touch(int obstacle, Tick tick, double gap) {
    Entry& entry = entries_[obstacle];
    if (entry.presence == Presence::Gone || !mayGoUntold(obstacle)) {
        return;
    }
    entry.presence = Presence::Touched;
    if (Stay& stay = entry.stays.back(); !stay.touchGap || gap < *stay.touchGap) {
        stay.touchGap = gap;
        stay.touchedAt = tick;
    }
}

void Ledger::touchAll(Tick tick) {
    for (int obstacle = 0; obstacle < std::ssize(entries_); ++obstacle) {
        touch(obstacle, tick, std::numeric_limits<double>::max());
    }
}

void Ledger::hit(int obstacle, Tick tick) {
    touch(obstacle, tick, 0);
    entries_[obstacle].stays.back().hits.push_back(tick);
}

void Ledger::findGone(int obstacle) {
    if (Entry& entry = entries_[obstacle]; entry.presence == Presence::Touched) {
        entry.presence = Presence::Gone;
        entry.stays.back().isFoundGone = true;
    }
}

void Ledger::bringBack(int obstacle, Tick lastStop) {
    Entry& entry = entries_[obstacle];
    if (entry.stays.empty() || entry.stays.back().lastContact() >= lastStop) {
        if (entry.stays.empty() || entry.stays.back().until) {
            open(obstacle, entry.stays.empty() ? 0 : entry.stays.back().until.value_or(0),
                 Presence::Touched);
        }
        entry.stays.back().isFoundGone = false;
        entry.presence = Presence::Touched;
        return;
    }
    const Tick level = entry.stays.back().from;
    for (int other = 0; other < std::ssize(entries_); ++other) {
        const Entry& each = entries_[other];
        if (each.presence != Presence::Standing && !each.stays.empty() &&
            each.stays.back().from == level && each.stays.back().lastContact() < lastStop) {
            open(other, lastStop + 1, Presence::Touched);
        }
    }
}

int Ledger::usualHits() const {
    std::vector<double> counts;
    for (const Entry& entry : entries_) {
        for (const Stay& stay : entry.stays) {
            if (!stay.hits.empty() && (stay.isFoundGone || (layout_.tellsGoing && stay.until))) {
                counts.push_back(static_cast<double>(stay.hits.size()));
            }
        }
    }
    return std::max(static_cast<int>(quantile(counts, 0.4)), 1);
}

LoggedObstacle Ledger::historyOf(int obstacle, Obstacle body, int usual) const {
    const std::vector<Stay>& stays = entries_[obstacle].stays;
    const auto endOf = [&](const Stay& stay) {
        const bool isSpent = mayGoUntold(obstacle) && std::ssize(stay.hits) >= usual;
        return stay.isFoundGone || isSpent ? std::optional{stay.lastContact() + 1} : stay.until;
    };
    const bool isAlwaysThere = !stays.empty() && stays.front().from == 0 && !stays.back().until &&
                               std::ranges::adjacent_find(stays, [](const Stay& a, const Stay& b) {
                                   return a.until != b.from;
                               }) == stays.end();
    if (body.hits == 0 && isAlwaysThere) {
        return {body};
    }
    body.hits = 1;
    for (const Stay& stay : stays) {
        const int taken = static_cast<int>(stay.hits.size());
        body.hits =
            std::max(body.hits, endOf(stay) && taken > 0 ? taken : std::max(usual, taken + 1));
    }
    LoggedObstacle logged{body};
    const auto count = [&](Tick row, int hits) {
        std::erase_if(logged.counts, [&](const HitCount& each) { return each.row >= row; });
        if (logged.hitsAt(row) != hits) {
            logged.counts.push_back({row, hits});
        }
    };
    count(0, body.hits);
    for (const Stay& stay : stays) {
        count(stay.from, 0);
        for (int taken = 1; taken < body.hits && taken <= std::ssize(stay.hits); ++taken) {
            count(stay.hits[taken - 1] + 1, taken);
        }
        if (const std::optional<Tick> end = endOf(stay)) {
            count(*end, body.hits);
        }
    }
    return logged;
}

std::vector<LoggedObstacle> Ledger::history(std::span<const Obstacle> bodies) const {
    const int usual = usualHits();
    std::vector<LoggedObstacle> all;
    all.reserve(bodies.size());
    for (int obstacle = 0; obstacle < std::ssize(bodies); ++obstacle) {
        all.push_back(historyOf(obstacle, bodies[obstacle], usual));
    }
    return all;
}

} // namespace ponglab
