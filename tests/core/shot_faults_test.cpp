// The verdict on a shot in someone's game, for paths that are written out.
#include "core/exam/shot_faults.h"
#include "core/explain/verdicts.h"
#include "tests/support/runner.h"

#include <QTest>

using namespace ponglab;
using namespace ponglab::probe;

// The court is 800 × 600 and the ball 20 × 20. The paddle spans x 740 to 760 and y 250 to 350, so
// the ball touches its face with its center at 730.
class ShotFaultsTest : public QObject {
    Q_OBJECT

    // After these places the ball keeps its last step, for twenty frames or up to a goal.
    static QString verdictOn(std::vector<Vec2> path, ColliderId target = paddleId(0)) {
        Pitch pitch(Rig{
            .court = {800, 600}, .ballHalf = {10, 10}, .paddles = {{Side::Right, {10, 50}, 750}}});
        pitch.roles = {SideRole::Goal, SideRole::Goal, SideRole::Wall, SideRole::Wall};
        pitch.lines[paddleId(0).index] = pitch.lines[sideId(Side::Top).index] = TurnGaps{0, -5};
        const Course course{.position = path[0], .step = path[1] - path[0]};
        const Shot shot{.target = target, .start = path[0]};
        const Vec2 step = path.back() - path[path.size() - 2];
        for (int frame = 0; frame < 20; ++frame) {
            path.push_back(path.back().x > 810 ? Vec2{400, 300} : path.back() + step);
        }
        Rows rows;
        std::ranges::transform(path, std::back_inserter(rows),
                               [](Vec2 ball) { return Row{ball, {300}}; });
        const std::optional<ShotFault> fault = faultOf(ShotReading(pitch, course, shot, rows));
        return fault ? QString::fromStdString(std::string(nameOf(fault->kind).id)) : "sound";
    }

private slots:
    void rightBouncesPass() {
        QCOMPARE(verdictOn({{720, 300}, {725, 300}, {730, 300}, {735, 300}, {730, 300}}), "sound");
        QCOMPARE(verdictOn({{720, 300}, {727, 300}, {730, 300}, {721, 305}}),
                 "sound"); // a snap, and an angle
        QCOMPARE(verdictOn({{725, 220}, {735, 232}, {745, 244}, {735, 256}}),
                 "sound"); // an end, taken as the face
        QCOMPARE(verdictOn({{725, 220}, {735, 232}, {745, 244}, {755, 232}}),
                 "sound");                                      // an end, mirrored
        QCOMPARE(verdictOn({{720, 238}, {725, 238}}), "sound"); // 2 px clear
        QCOMPARE(verdictOn({{720, 243}, {725, 243}}), "sound"); // a 3 px graze
        QCOMPARE(verdictOn({{600, 300}, {660, 300}, {720, 300}, {780, 300}, {720, 300}}),
                 "sound"); // fetched back
        QCOMPARE(
            verdictOn({{300, 20}, {305, 15}, {310, 10}, {315, 5}, {320, 7}}, sideId(Side::Top)),
            "sound"); // a new speed across
    }

    void wrongOnesAreNamed() {
        QCOMPARE(verdictOn({{720, 300}, {725, 300}}), "missed");
        QCOMPARE(verdictOn({{720, 249}, {725, 249}}), "missed"); // 9 px inside
        QCOMPARE(verdictOn({{670, 300}, {725, 300}}), "tunneled");
        QCOMPARE(verdictOn({{735, 234},
                            {740, 239},
                            {745, 244},
                            {740, 249},
                            {745, 254},
                            {740, 259},
                            {745, 264},
                            {740, 269}}),
                 "stuck");
        QCOMPARE(verdictOn({{720, 200}, {725, 200}, {730, 200}, {735, 200}, {730, 200}}),
                 "phantom");
        QCOMPARE(verdictOn({{755, 230}, {760, 237}, {765, 244}, {725, 251}, {720, 258}}), "jumped");
        const ColliderId top = sideId(Side::Top);
        QCOMPARE(verdictOn({{300, 20}, {305, 15}}, top), "escaped");
        QCOMPARE(verdictOn({{300, 20}, {305, 15}, {310, 10}, {315, 10}}, top),
                 "wrong-bounce"); // it slides
        QCOMPARE(verdictOn({{300, 20}, {305, 15}, {310, 10}, {315, 5}, {310, 10}}, top),
                 "wrong-bounce"); // back the way it came
        QCOMPARE(
            verdictOn({{300, 12}, {305, 7}, {310, 9}, {315, 7}, {320, 9}, {325, 7}, {330, 9}}, top),
            "stuck");
    }
};

PONGLAB_TEST(ShotFaultsTest)
#include "shot_faults_test.moc"
