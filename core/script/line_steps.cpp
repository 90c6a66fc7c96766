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

Shape outlineOfStanding(const StandingObstacle& each) {
    return outlineOf({each.shape, each.position, each.size, each.angle, each.radius});
}

} // namespace

void addLineStep(Trace& trace, const Call& call, LineRun line) {
    const auto code = std::make_shared<const CodeLine>(std::move(line.code));
    std::optional<ColliderId> collider;
    if (line.paddle != nobody) {
        collider = paddleId(line.paddle);
    } else if (line.obstacle != nobody) {
        collider = obstacleId(listOf(call.obstacles)[line.obstacle].index);
    } else if (call.function == Function::Collide) {
        collider = ballId(call.other.ball);
    }
    Step* step = appendStep(trace, {}, stageOf(call.function, line.answer.has_value()), code->text,
                            call.function == Function::Steer ? nobody : call.ball, collider);
    if (step == nullptr) {
        return;
    }
    step->code = code;
    step->answer = line.answer;
    step->as(code->turnedBall ? StepRole::NewVelocity : StepRole::Working)
        .shape(call.body.outlineAt(line.position));
    if (call.function == Function::Collide) {
        step->shape(call.other.body.outlineAt(line.otherPosition))
            .point("p_1", line.position)
            .point("p_2", line.otherPosition)
            .velocity("v_1", line.velocity, line.position)
            .velocity("v_2", line.otherVelocity, line.otherPosition);
        return;
    }
    step->point("ball", line.position).velocity("v", line.velocity, line.position);
    if (line.paddle != nobody) {
        step->box(call.paddles[line.paddle].box);
    } else if (line.obstacle != nobody) {
        step->shape(outlineOfStanding(listOf(call.obstacles)[line.obstacle]));
    }
}

std::vector<bool> obstaclesToTell(const Call& call) {
    constexpr std::size_t few = 4;
    const std::span list = listOf(call.obstacles);
    const double step = (length(call.velocity) + length(call.gravity) * call.dt) * call.dt;
    const Box reach = boxAround(call.position, 2 * call.body.radius + step);
    std::vector<bool> told(list.size());
    for (std::size_t place = 0; place < list.size(); ++place) {
        told[place] = list.size() <= few || overlap(reach, outlineOfStanding(list[place]).bounds());
    }
    return told;
}

void addFarRounds(Trace& trace, const Call& call) {
    if (Step* step = appendStep(trace, {}, Stage::Test, "Obstacles far from the ball",
                                call.function == Function::Steer ? nobody : call.ball, {})) {
        step->say("The script went through these too. Of those rounds, only a line that changes "
                  "the ball, hits or prints is listed.");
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
