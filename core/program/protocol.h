// The lines that go to a user's program, and those that come back. docs/programs.md is its manual.
#pragma once

#include "core/script/standing.h"

namespace ponglab {

// A program prints these before its first answer, or else it gets nothing but `tick` lines.
inline constexpr std::string_view wantsSceneLine = "wants scene";
inline constexpr std::string_view wantsCollideLine = "wants collide";

// One ball's tick, or two balls that are near, as a program is told it.
class Question {
public:
    explicit Question(const Flight& flight);
    Question(const Flight& first, const Flight& second);

    // "tick DT WIDTH HEIGHT WALLS X Y VX VY RADIUS N ..." or "collide ...", with no newline.
    std::string line() const;

    // "scene GX GY RESTITUTION MASS N ...", which goes before a tick. Empty in plain Pong.
    std::string sceneLine() const;

    int ballCount() const { return ballCount_; }
    bool ballsMeet() const { return ballsMeet_; }

    // A hash of the numbers. Saved runs hold it, so it must never change.
    std::uint64_t key() const;

private:
    std::vector<double> numbers_; // in the line's order, with the walls as bits
    std::vector<double> scene_;
    Ref<script::Standing> obstacles_;
    int ballCount_ = 1;
    bool ballsMeet_ = false;
};

struct Answer {
    struct OtherBall {
        Vec2 position;
        Vec2 velocity;
    };

    Vec2 position;
    Vec2 velocity;
    std::vector<std::string> printed; // the program's own lines that came before it
    std::string failure;              // if it is not empty, there is no ball
    CodeError::Cause cause = CodeError::Cause::Code;

    std::vector<int> struck;        // places in the scene line's list, not yet checked
    bool wantsCollide = false;      // it is to be asked about this tick's near pairs
    std::optional<OtherBall> other; // in the answer to `collide`
};

// The place in "hit 3".
std::optional<int> hitIn(std::string_view line);

// Whether a line is meant as an answer. "ball 1 2" is, and "ball hit the wall" is not.
bool isAnswerLine(std::string_view line, int ballCount = 1);

struct ReadAnswer {
    Answer answer;
    bool wellFormed = false; // it has all its numbers, though they may be unusable
};

ReadAnswer readAnswer(std::string_view line, int ballCount = 1);

} // namespace ponglab
