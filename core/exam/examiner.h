// What the parts of an exam share.
#pragma once

#include "core/exam/exam.h"

namespace ponglab::probe {

struct Examiner {
    Exam exam;
    Stage& stage;
    Dice dice;
    std::map<std::string_view, int> fatalShots; // by family

    std::optional<Shot> aim(int course, const Aim& aim, std::string_view family);
    std::optional<Shot> aimAtBrick(int course, const BrickAim& aim);
    ShotReading read(const Shot& shot, const Footage& footage) const;
    // Returns whether it passed.
    bool judge(const Shot& shot, const Footage& footage);
    void record(const Shot& shot, const ShotFault& fault);

    // Fires them, and gives the courses that their balls fly on in. Those have slots of their own.
    std::vector<std::optional<Course>> followUp(std::vector<Shot> shots, bool isJudged = true);
    void saveCourse(Take& take, double pace);
    std::optional<Course> courseAfter(const Take& take, const Footage& footage, int hits) const;
};

// Finds where a side turns the ball or counts a goal, if that is not known and the course heads
// there.
void survey(Examiner& examiner, int course, Side side);
// Adds a failure or a remark for each surface that turns the ball too deep or too early.
void judgeReach(Examiner& examiner);
std::optional<ShotFault> reachFault(const ShotReading& shot);

// Lets the game itself make the courses: by its serves, its walls and its paddles.
void gatherCourses(Examiner& examiner);
// From the courses that start at `first`, which have a gap in their bricks.
void gatherFurther(Examiner& examiner, int first);
// By how much the ball's step grows downward in each frame, if its path is a curve.
std::optional<double> findGravity(Examiner& examiner);
// Plays a long rally, to the speed at which the game stops speeding up.
void followSpeedUp(Examiner& examiner);

void fireFamilies(Examiner& examiner);

// Finds where a brick turns the ball, if that is not known and the course heads for one.
void surveyBricks(Examiner& examiner, int course);
// Adds courses in which the ball can get at the sides and the backs of bricks, and the far wall.
void digGap(Examiner& examiner);
void fireBrickFamilies(Examiner& examiner);
std::string doubtAboutBricks(const Exam& exam);

} // namespace ponglab::probe
