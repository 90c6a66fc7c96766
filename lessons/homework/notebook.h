// A student's answers and code, saved as they go.
#pragma once

#include "lessons/homework/assignment.h"
#include "lessons/homework/hand_in.h"

namespace ponglab {

// In a lesson with one script, that script is kept as the answer to this step.
inline const std::string sharedScriptStep;

// The last code that passed a step is kept as the answer to this one.
std::string passedVersionOf(const Lesson& lesson, const LessonStep& step);

class Notebook {
public:
    // With no name, it lasts only as long as the object.
    explicit Notebook(const std::string& name = {});

    const HandedAnswer* find(const Lesson& lesson, const LessonStep& step) const;
    const HandedAnswer* find(const std::string& lesson, const std::string& step) const;
    // False if the disk refused.
    bool put(const HandedAnswer& answer);

private:
    void read();

    QString path_;
    bool saved_ = true; // the file has all that this has
    std::vector<HandedAnswer> answers_;
};

// One student's work on an assignment.
struct Homework {
    Homework(Assignment given, std::string id, std::string fullName);

    Assignment assignment;
    std::string student;
    std::string name;
    Notebook notebook;
};

bool isAnswered(const Homework& homework, const Lesson& lesson, const LessonStep& step);
// Answered, and not with settings or code that the student can see to fall short.
bool isFinished(const Homework& homework, const Lesson& lesson, const LessonStep& step);
// With one script, each step gets the last version that passed it, or else the present one.
HandIn handInOf(const Homework& homework);

} // namespace ponglab
