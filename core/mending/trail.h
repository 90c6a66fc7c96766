// The statements that a game ran in one shot, and what each did to the ball.
#pragma once

#include "core/exam/exam.h"

namespace ponglab::probe {

using StatementKind = syntax::Statement::Kind;

// A statement of the game. It points into a `Code`.
struct Spot {
    std::string file;
    const syntax::Outline* outline = nullptr;
    const syntax::Statement* statement = nullptr;

    Place place() const { return {file, outline->lineOf(*statement)}; }
    bool operator==(const Spot&) const = default;
};

class Code {
public:
    explicit Code(Game source) : game(std::move(source)) {}

    std::vector<Spot> at(const Place& place, StatementKind kind) const;

    const Game game;

private:
    mutable std::map<std::string, std::shared_ptr<const syntax::Outline>> outlines_;
};

// The last name in a variable's path: "vel" for both ball.vel and ball.vel[0].
std::string lastNameIn(const std::string& path);

// What a traced take watches after the rig's numbers: the direction on each axis, and the speeds.
Paths tracedPaths(const Exam& exam);

class Trail {
public:
    struct Run {
        int frame = 0; // the row that it starts from
        LineRun line;
    };

    Trail(const Code& code, const Exam& exam, const Footage& footage);

    std::vector<Run> runs;

    // Places among the watched numbers.
    static int positionOn(Axis axis) { return static_cast<int>(axis); }
    int directionOn(Axis axis) const {
        return 2 + static_cast<int>(exam_.pitch.rig.paddles.size()) + static_cast<int>(axis);
    }
    int speed(int index) const { return directionOn(Axis::Y) + 1 + index; }

    // The runs that changed a watched number, in these frames.
    std::vector<int> changesOf(int watched, int first = 0, int last = INT32_MAX) const;
    // Those that sent the ball toward a side, which it was not heading for.
    std::vector<int> turnsToward(Side side, int first = 0, int last = INT32_MAX) const;

    // The statement that made a change, and then the calls that led to it. Empty if there is none.
    // Under `if hit`, that is the `hit = True` that has just been run.
    std::vector<Spot> stackOf(int run, int watched) const;

    // Whether a statement on a later line of the branch's body was run.
    bool enters(const Spot& branch, int first = 0, int last = INT32_MAX) const;
    bool reaches(const Spot& branch, int first = 0, int last = INT32_MAX) const;

    // For a test that only calls a function or reads a flag: the line that decides it, in a frame.
    std::optional<Spot> comparisonFor(const Spot& test, int frame) const;

private:
    std::optional<Spot> plainAt(int run, const std::string& name) const;
    std::vector<Spot> callsTo(int run, const std::string& name) const;
    std::optional<int> raiserOf(const Spot& branch, int run) const;

    const Code& code_;
    const Exam& exam_;
};

// The branches that lead to a stack's statement, the outermost first.
std::vector<Spot> branchesOver(const std::vector<Spot>& stack);

// Those of them that tell a hit from free flight.
std::vector<Spot> testsOver(const std::vector<Spot>& stack,
                            const std::function<bool(const Spot&)>& isEnteredInFlight);

// Whether a line is one of those of a branch's condition.
bool isHeaderOf(const Spot& branch, const Place& place);

} // namespace ponglab::probe
