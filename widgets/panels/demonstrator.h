// Runs a demonstration as a detour from the user's own scene, and puts their view back afterward.
#pragma once

#include "widgets/overlays/demonstrations.h"
#include "widgets/session/stops.h"
#include "widgets/session/view_state.h"

namespace ponglab {

class Demonstrator : public QObject {
    Q_OBJECT

public:
    Demonstrator(Session& session, ViewState& view, QObject* parent);

    void show(const Demonstration& demonstration, int which = 0);
    // From its start, with whatever the user has changed.
    void replay();

    // Null outside a demonstration.
    const Demonstration* shown() const { return shown_; }
    // Nobody, once the user has changed the scene.
    int shownCase() const;

signals:
    void changed();

private:
    void followPlayback();
    void followQuestion();
    void goToAnswer();
    void giveStopsBack();
    void giveViewBack();

    struct OwnView {
        OverlaySet overlays;
        double playback = 1;
        bool wasPlaying = false;
        std::optional<Hindsight> review;
    };

    Session& session_;
    ViewState& view_;
    const Demonstration* shown_ = nullptr;
    int case_ = 0;
    OwnView own_;
    std::optional<Stops> ownStops_; // during a question, which is seen whole before it is explained
    Tick end_ = 0;
    bool loops_ = false;
};

} // namespace ponglab
