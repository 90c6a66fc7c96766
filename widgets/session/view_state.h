// What the Lab's views agree on beside the run: the overlays, and the step and term in focus.
#pragma once

#include "core/explain/hindsight.h"

#include <QObject>

#include <set>
#include <string>

namespace ponglab {

class Session;

using OverlaySet = std::set<std::string, std::less<>>;

// It comes on by itself when a script first draws.
inline constexpr std::string_view drawingsOverlay = "drawings";

class ViewState : public QObject {
    Q_OBJECT

public:
    ViewState(Session& session, OverlaySet overlays);

    const OverlaySet& overlays() const { return overlays_; }
    void setOverlays(OverlaySet overlays);
    void setOverlay(std::string_view id, bool on);
    // A scene that is more than Pong brings overlays that would be of no use to the next one.
    void lendOverlays(OverlaySet overlays);
    void takeBackOverlays();
    // Turns the others off or, if it has just done that, on again.
    void toggleAlone(std::string_view id);
    // The one that was turned on last, if it is still on.
    const std::string& chosenOverlay() const { return chosenOverlay_; }
    // The one whose toggle the pointer is on, or nothing.
    const std::string& litOverlay() const { return litOverlay_; }
    void lightOverlay(std::string_view id);

    // The step of the cursor's tick that the court shows alone, or nobody. Choosing one pauses.
    int isolatedStep() const;
    void isolateStep(int step);
    void stepInside(int direction);

    // The step whose math is written out: the isolated one, or else the one that matters most.
    int openStep() const;
    // A step with this title matters most, where the tick has one.
    void preferStep(std::string title);
    // This one does, for as long as the cursor's tick stays as it is.
    void openAt(int step);

    // Ask first: all that tells what the cursor's tick will do is withheld until it is revealed,
    // and again once the game goes on.
    bool asksFirst() const { return asksFirst_; }
    void setAsksFirst(bool on);
    bool withholds() const { return asksFirst_ && !revealed_; }
    // Events after this one are withheld.
    Tick lastToldTick() const;
    void setRevealed(bool revealed);

    // A term of the open step, or nobody.
    int litTerm() const { return litTerm_; }
    void lightTerm(int term);

    // The obstacle that has handles and that the parameters show, or nobody.
    int selectedObstacle() const;
    void selectObstacle(int obstacle);
    // The ball that the parameters show, where there are too many to list.
    int selectedBall() const;
    void selectBall(int ball);

    // Set while the Lab shows a match from Play.
    const std::optional<Hindsight>& review() const { return review_; }
    void setReview(std::optional<Hindsight> review);
    // Set while it shows how one of Play's rivals thinks.
    bool showsRival() const { return showsRival_; }
    void setShowsRival(bool shows);
    bool leadsBackToPlay() const { return review_ || showsRival_; }

signals:
    void reviewChanged();
    void matchWanted();
    void overlaysChanged();
    void focusChanged();
    void selectionChanged();
    void withholdingChanged();

private:
    Session& session_;
    OverlaySet overlays_;
    OverlaySet beforeAlone_;
    std::optional<OverlaySet> beforeLending_;
    int selectedObstacle_ = nobody;
    int selectedBall_ = 0;
    std::string chosenOverlay_;
    std::string litOverlay_;
    int isolatedStep_ = nobody;
    Tick isolatedTick_ = 0;
    unsigned isolatedLine_ = 0; // an edit can put another step in its place
    int litTerm_ = nobody;
    int openedStep_ = nobody;
    bool asksFirst_ = false;
    bool revealed_ = false;
    bool hasSeenDrawings_ = false;
    std::string preferredStep_;
    std::optional<Hindsight> review_;
    bool showsRival_ = false;
};

} // namespace ponglab
