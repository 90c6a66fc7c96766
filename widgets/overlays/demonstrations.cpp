#include "widgets/overlays/demonstrations.h"

#include "core/files/scenario_file.h"
#include "core/parameters/edit.h"

#include <QObject>

namespace ponglab {
namespace {

// A tick is so long that each whole shot is in the first.
Demonstration ofNormals() {
    return {"normals",
            QObject::tr("Normals"),
            QObject::tr("A normal is an arrow that points straight out of the surface. The ball "
                        "bounces like a mirror image around it."),
            QObject::tr("Drag a ball, and its normal follows."),
            R"(format = 2
               tick_rate = 10
               court.size = [480, 360]
               match.net = "none"
               ball = [{position = [170, 320], velocity = [1500, -375], radius = 14},
                       {position = [180, 130], velocity = [1500, 750], radius = 14},
                       {position = [390, 26], velocity = [-900, 1200], radius = 14}]
               paddle = [{side = "right", position = [330, 200], size = [60, 160]}])",
            std::nullopt,
            {{"ball.0.position.y", QObject::tr("Corner shot")}},
            {{{},
              {},
              QObject::tr("A face or an end has one normal. At a corner it points at the "
                          "ball's center.")}}};
}

Demonstration ofCenterLine() {
    return {"center-line",
            QObject::tr("The center line"),
            QObject::tr("This method draws a line from the ball's center to the paddle's. It "
                        "bounces the ball off the side that the line crosses."),
            QObject::tr("Drag the ball."),
            R"(format = 2
               tick_rate = 10
               court.size = [400, 300]
               match.net = "none"
               collision.method = "center-line"
               ball = [{position = [180, 110], velocity = [600, 300], radius = 20}]
               paddle = [{side = "right", position = [270, 190], size = [40, 160]}])",
            std::nullopt,
            {{"ball.0.position.x", QObject::tr("Ball's x")},
             {"ball.0.position.y", QObject::tr("Ball's y")}},
            {{QObject::tr("It is right"),
              {},
              QObject::tr("Here it crosses the face, and the ball did hit the face.")},
             {QObject::tr("It is wrong"),
              {"ball.0.position=235,40", "ball.0.velocity=100,550"},
              QObject::tr("Here the ball comes down on the corner, but the line crosses the face, "
                          "so it is not sent back up.")}}};
}

Demonstration ofFutureBall() {
    return {"future-ball",
            QObject::tr("The future ball"),
            QObject::tr("The dashed line shows where the ball will go, bounces included."),
            QObject::tr("How few steps can the copy take before the AI is too late?"),
            R"(format = 2
               court.size = [800, 480]
               match.net = "none"
               ball = [{position = [60, 220], velocity = [400, 480], radius = 10}]
               [[paddle]]
               side = "right"
               position = [760, 330]
               size = [16, 100]
               controller = "future-ball"
               speed = 200
               future_steps = 6
               wobble = 0
               miss_chance = 0)",
            0.4,
            {{"paddle.0.future_steps"}, {"paddle.0.speed", QObject::tr("Paddle speed")}},
            {{QObject::tr("It looks ahead"),
              {},
              QObject::tr("The AI races a square copy of the ball along it, and waits where that "
                          "lands: a little past the true spot.")},
             {QObject::tr("Its copy is slow"),
              {"paddle.0.future_steps=1"},
              QObject::tr("This copy is no faster than the ball, so the AI learns nothing in "
                          "time.")}}};
}

Demonstration ofFakeBall() {
    return {"fake-ball",
            QObject::tr("The fake ball"),
            QObject::tr("This AI never looks at the real ball. It chases an unseen one, drawn "
                        "here with dots."),
            QObject::tr("How slow can the fake ball be before the AI misses?"),
            R"(format = 2
               match.net = "none"
               ball = [{position = [100, 100], velocity = [320, 210], radius = 12}]
               [[paddle]]
               side = "right"
               position = [760, 100]
               size = [20, 100]
               controller = "fake-ball"
               fake_speed = 0.7)",
            0.5,
            {{"paddle.0.fake_speed"}},
            {{QObject::tr("Slower"),
              {},
              QObject::tr("At 0.7 of the real speed it falls behind, and the AI misses.")},
             {QObject::tr("Almost as fast"),
              {"paddle.0.fake_speed=0.95"},
              QObject::tr("At 0.95 it stays close, and the AI returns the ball.")}}};
}

Demonstration ofDeadzone() {
    return {"deadzone",
            QObject::tr("The deadzone"),
            QObject::tr("The paddle rests while the ball's height is inside a band, the deadzone."),
            QObject::tr("Find the smallest one that is calm."),
            R"(format = 2
               court.size = [480, 360]
               match.net = "none"
               ball = [{position = [40, 206], velocity = [300, 0], radius = 10}]
               [[paddle]]
               side = "right"
               position = [440, 140]
               size = [20, 96]
               controller = "chase"
               speed = 720
               deadzone = 0)",
            0.25,
            {{"paddle.0.deadzone"}, {"paddle.0.speed", QObject::tr("Paddle speed")}},
            {{QObject::tr("None"),
              {},
              QObject::tr("With no band, every step goes too far, and the paddle jitters.")},
             {QObject::tr("A good size"),
              {"paddle.0.deadzone=15"},
              QObject::tr("At 15 px, near is near enough, and the paddle is calm.")},
             {QObject::tr("Too wide"),
              {"paddle.0.deadzone=70"},
              QObject::tr("At 70 px the band is wider than the paddle, which rests and misses.")}}};
}

} // namespace

const Demonstration* demonstrationOf(std::string_view overlay) {
    static const std::array all{ofNormals(), ofCenterLine(), ofFutureBall(), ofFakeBall(),
                                ofDeadzone()};
    const auto* const found = std::ranges::find(all, overlay, &Demonstration::overlay);
    return found == all.end() ? nullptr : found;
}

Scenario scenarioOf(const Demonstration& demonstration, int which) {
    Scenario scenario = readScenario(demonstration.scene, demonstration.overlay);
    scenario.title = demonstration.title.toStdString();
    for (const std::string& assignment : demonstration.cases[which].assignments) {
        applyAssignment(scenario.start, assignment, {});
    }
    return scenario;
}

} // namespace ponglab
