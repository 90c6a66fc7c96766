// What is known of each obstacle, as the ball's path goes by. A log need not say when a brick goes.
// A brick that no ball has touched is there, and one that a ball flies through after a touch is
// not.
#pragma once

#include "core/judge/layout.h"

namespace ponglab {

enum class Presence : std::uint8_t { Gone, Touched, Standing };

class Ledger {
public:
    explicit Ledger(const Layout& layout);

    Presence presence(int obstacle) const { return entries_[obstacle].presence; }
    bool wasHit(int obstacle) const { return !entries_[obstacle].stays.back().hits.empty(); }

    // Takes in what the log's lines say, up to this tick.
    void catchUp(Tick tick);

    // It may have gone. Of several touches, the one with the least gap is the likeliest.
    void touch(int obstacle, Tick tick, double gap);
    void touchAll(Tick tick);
    void hit(int obstacle, Tick tick);
    void findGone(int obstacle);

    // A ball has bounced off one that was taken to be gone. If play has stopped since it went, the
    // game has set up its bricks again and not printed them.
    void bringBack(int obstacle, Tick lastStop);

    // For the picture. `bodies` are in the Lab's coordinates.
    std::vector<LoggedObstacle> history(std::span<const Obstacle> bodies) const;

private:
    struct Stay {
        Tick from = 0;
        std::optional<Tick> until; // as the log says
        std::vector<Tick> hits;
        Tick touchedAt = 0;
        std::optional<double> touchGap;
        bool isFoundGone = false;

        Tick lastContact() const { return hits.empty() ? touchedAt : hits.back(); }
    };

    struct Entry {
        Presence presence = Presence::Gone;
        std::vector<Stay> stays;
    };

    bool mayGoUntold(int obstacle) const;
    void open(int obstacle, Tick row, Presence presence);
    int usualHits() const;
    LoggedObstacle historyOf(int obstacle, Obstacle body, int usual) const;

    const Layout& layout_;
    std::size_t changes_ = 0; // taken in so far
    std::vector<Entry> entries_;
};

} // namespace ponglab
