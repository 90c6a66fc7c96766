#include "core/script/line_steps.h"

#include "core/model/utf8_text.h"

namespace ponglab::script {
namespace {

Stage stageOf(Function function, bool isTest) {
    return function == Function::Steer    ? Stage::Decision
           : function == Function::Bounce ? Stage::Response
           : isTest                       ? Stage::Test
                                          : Stage::Move;
}

} // namespace

void addLineStep(Trace& trace, const Call& call, LineRun line) {
    const auto code = std::make_shared<const CodeLine>(std::move(line.code));
    std::optional<ColliderId> collider;
    if (line.paddle != nobody) {
        collider = paddleId(line.paddle);
    }
    Step* step = appendStep(trace, {}, stageOf(call.function, line.answer.has_value()), code->text,
                            call.function == Function::Steer ? nobody : call.ball, collider);
    if (step == nullptr) {
        return;
    }
    step->code = code;
    step->answer = line.answer;
    step->as(code->turnedBall ? StepRole::NewVelocity : StepRole::Working)
        .shape(call.body.outlineAt(line.position))
        .point("ball", line.position)
        .velocity("v", line.velocity, line.position);
    if (collider) {
        step->box(call.paddles[line.paddle].box);
    }
}

void addDrawing(Trace& trace, Drawing drawing) {
    constexpr std::size_t longestLabel = 80;
    const Box reach = boxAround({}, 1e7);
    if (std::ssize(trace.drawings) < maxDrawings) {
        drawing.place = closestPoint(reach, drawing.place);
        drawing.extent = closestPoint(reach, drawing.extent);
        drawing.text = printable(drawing.text.substr(0, longestLabel));
        trace.drawings.push_back(std::move(drawing));
    }
}

} // namespace ponglab::script
