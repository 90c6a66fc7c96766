// What does your program make of this tick?
//
// One line goes to it, with the ball, the court and the paddles. One comes back, with the ball as
// the tick leaves it. Pong Lab cannot see the code between the two.
#include "core/program/method.h"

#include "core/program/method_notes.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

void flyByProgram(Program& program, Flight& flight) {
    const Answer answer = program.answer(Question(flight));
    noteAnswer(flight, answer);

    if (!answer.failure.empty()) {
        throw CodeFailure({program.name(), 0, answer.failure, answer.cause});
    }
    flight.ball.velocity = answer.velocity;
    flight.moveTo(answer.position, flight.duration);
}

} // namespace

Ref<Method> methodOf(const std::shared_ptr<Program>& program) {
    Method method{{std::string(programId), program->name(), "A program of your own."},
                  [program](Flight& flight) { flyByProgram(*program, flight); }};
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
