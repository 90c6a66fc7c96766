// What does your program make of this tick?
//
// One line goes to it, with the ball, the court and the paddles. One comes back, with the ball as
// the tick leaves it. Pong Lab cannot see the code between the two.
#include "core/program/method.h"

#include "core/program/method_notes.h"
#include "core/script/near_pairs.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

void failUnlessAnswered(const Program& program, const Answer& answer) {
    if (!answer.failure.empty()) {
        throw CodeFailure({program.name(), 0, answer.failure, answer.cause});
    }
}

void countReportedHits(const Program& program, Flight& flight, std::span<const int> places) {
    const Ref<script::Standing> standing = script::standingIn(flight);
    const auto count = std::ssize(script::listOf(standing));
    if (std::ssize(places) > script::maxHitsInACall) {
        throw CodeFailure(
            {program.name(), 0,
             fmt::format("It printed more than {} hits in one tick.", script::maxHitsInACall)});
    }
    for (const int place : places) {
        if (place < 0 || place >= count) {
            throw CodeFailure(
                {program.name(), 0,
                 fmt::format("It printed \"hit {}\", but it was told of {} obstacles. "
                             "They count from 0, in the order of the \"scene\" line.",
                             place, count)});
        }
    }
    script::strikeAll(flight, standing, places);
}

// Tells whether the program has a `collide`.
bool moveByProgram(Program& program, Flight& flight) {
    const Answer answer = program.answer(Question(flight));
    noteAnswer(flight, answer);

    failUnlessAnswered(program, answer);
    flight.ball.position = answer.position;
    flight.ball.velocity = answer.velocity;
    countReportedHits(program, flight, answer.struck);
    return answer.wantsCollide;
}

void collideByProgram(Program& program, Flight& first, Flight& second) {
    const Answer answer = program.answer(Question(first, second));
    noteAnswerOnPair(first, second, answer);

    failUnlessAnswered(program, answer);
    const auto take = [](Flight& flight, Answer::OtherBall ball) {
        flight.deflected = flight.deflected || ball.velocity != flight.ball.velocity;
        flight.ball.position = ball.position;
        flight.ball.velocity = ball.velocity;
    };
    take(first, {answer.position, answer.velocity});
    if (answer.other) {
        take(second, *answer.other);
    }
}

void flyByProgram(Program& program, std::span<Flight> flights) {
    const std::vector<Vec2> starts = script::positionsOf(flights);
    bool collides = false;
    for (Flight& flight : flights) {
        collides = moveByProgram(program, flight) || collides;
    }
    if (collides) {
        script::forEachNearPair(flights, starts, [&](Flight& first, Flight& second) {
            collideByProgram(program, first, second);
        });
    }
    for (Flight& flight : flights) {
        flight.moveTo(flight.ball.position, flight.duration);
    }
}

} // namespace

Ref<Method> methodOf(const std::shared_ptr<Program>& program) {
    Method method{{std::string(programId), program->name(), "A program of your own."},
                  [program](Flight& flight) { flyByProgram(*program, {&flight, 1}); }};
    method.flyTogether = [program](std::span<Flight> flights) { flyByProgram(*program, flights); };
    method.program = program;
    return std::make_shared<Method>(std::move(method));
}

Ref<Method> programIn(const Scene& scene) {
    const std::vector<Ref<Method>>& own = scene.parameters.own.methods;
    const auto found =
        std::ranges::find_if(own, [](const auto& each) { return each->program != nullptr; });
    return found == own.end() ? nullptr : *found;
}

Edit editConnecting(const Ref<Method>& method) {
    return {.key = method->id, .kind = EditKind::Connect, .method = method};
}

std::vector<Edit> editsToUse(const Scene& scene, const Ref<Method>& method) {
    std::vector<Edit> edits{editConnecting(method)};
    if (scene.parameters.collision.method->id != method->id) {
        edits.push_back({"collision.method", method->id});
    }
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if (scene.parameters.paddles[paddle].method) {
            edits.push_back({fmt::format("paddle.{}.method", paddle), "shared"});
        }
    }
    return edits;
}

} // namespace ponglab
