// A lesson, as plain values. docs/writing-lessons.md gives the file format.
#pragma once

#include "core/script/language.h"
#include "core/script/origin.h"
#include "core/timeline/scenario.h"

#include <QString>

#include <map>

namespace ponglab {

// Text from a lesson's files, with the "file:line" to blame if it turns out to be wrong.
struct LocatedText {
    std::string text;
    std::string place;

    bool empty() const { return text.empty(); }
};

enum class StopEvent : std::uint8_t {
    Contact,
    PaddleContact,
    WallContact,
    Fault,
    Miss,
    Goal,
    Serve,
    BallContact,
    ObstacleContact
};

// A number of ticks, or the first tick in which something happens.
using Until = std::variant<Tick, StopEvent>;

enum class StepKind : std::uint8_t { Read, Choice, Number, Point, Arrow, Challenge, Code, Written };

enum class StepExperiment : std::uint8_t { None, Map, Arena, Compare };

struct Option {
    LocatedText text;
    LocatedText when; // the condition under which it is the right one
    LocatedText reason;
};

// A wrong answer that the author foresaw.
struct Mistake {
    LocatedText answer;
    LocatedText reason;
};

struct Aim {
    LocatedText text;
    LocatedText check;
    std::vector<LocatedText> settings; // KEY=VALUE; with any, a code step tries it in a run apart
    std::optional<Tick> ticks;         // likewise, in place of the step's run_to
};

// Something that a written answer earns points for saying.
struct Criterion {
    std::string text;
    double points = 1;
};

// One option of each of a step's draws, by the draw's name.
using Drawn = std::map<std::string, std::string>;

struct Variation {
    LocatedText key; // a parameter's, or one of the step's own numbers: given.NAME
    double from = 0;
    double to = 0;
    double step = 1;
};

struct Tolerance {
    double amount = 0;
    bool isPercent = false; // of the answer's size
};

// A shape or a label on the court, whose places are expressions.
struct Annotation {
    enum class Shape : std::uint8_t { None, Dot, Line, Arrow, Box, Circle, Curve };
    Shape shape = Shape::None;
    std::vector<LocatedText> operands;
    LocatedText label;
    LocatedText at;
    int color = 0; // among annotationColors
    bool dashed = false;
    bool early = false; // it shows while the answer is hidden, too
};

struct LessonFile {
    std::string name;
    std::string text;
};

// What a student can do with the lesson's one script.
struct Offers {
    bool play = false;
    bool starter = false;
    bool game = false;

    bool any() const { return play || starter || game; }
};

// All of a step that may differ from one language to another.
struct StepVersion {
    const ScriptLanguage* language = nullptr;
    std::string title;
    LocatedText text;
    LocatedText hint;
    LocatedText reveal;
    Offers offers;
    LessonFile starter;
    LessonFile solution;
    std::string startsFrom;
    std::string frame;
};

struct SolutionRuns;

struct CodeTask {
    const ScriptLanguage* language = &originalLanguage();
    Origin origin; // of the code that is tried
    LessonFile starter;
    LessonFile solution;
    std::string startsFrom;        // the starter or, with one script, the solution before this one
    std::vector<std::string> uses; // the script's functions that take part
    std::vector<std::string> families;
    bool exact = false;
    double maxSpeed = 0;
    std::string frame; // the lesson's own code, around the student's
};

struct LessonStep {
    std::string id;
    std::vector<std::string> formerIds;
    std::string place;
    std::string title;
    StepKind kind = StepKind::Read;
    LocatedText text;
    double points = 0;
    bool sealed = false; // it is from an assignment, and has no answers in it

    Scenario scenario;
    Until start = Tick{0};
    std::optional<Until> runTo;
    Tick within = 3600;
    double playback = 1;

    std::vector<std::string> overlays;
    std::vector<std::string> controls; // keys; one may end in .x or .y
    double zoom = 1;
    std::optional<Vec2> lookAt;
    bool showsMath = false;
    std::string openTest; // the title of the row to write out
    bool showsServes = false;
    bool live = false;                                // the numbers in its text follow its controls
    StepExperiment experiment = StepExperiment::None; // in place of the court
    std::string against;             // the key that the arena sweeps or Compare varies
    std::vector<std::string> values; // Compare's, one a run
    std::vector<Annotation> annotations;
    std::vector<LessonFile> listings;   // one a language
    std::vector<LocatedText> givesAway; // the steps that it answers, as STEP or LESSON/STEP
    Offers offers;

    LocatedText answer;
    LocatedText origin; // of an arrow
    Tolerance tolerance;
    std::optional<double> typedTolerance; // px, for a point that is typed and not clicked
    std::string unit;
    std::vector<Option> options;
    std::vector<Mistake> mistakes;
    std::map<std::string, double> givens; // by their whole names
    std::vector<Variation> variations;

    std::vector<Aim> aims;
    std::vector<LocatedText> solution; // KEY=VALUE
    CodeTask code;
    std::shared_ptr<SolutionRuns> solutionRuns; // if its goals compare with the solution
    std::vector<Criterion> rubric;

    LocatedText reason;
    LocatedText hint;
    LocatedText reveal;

    std::vector<StepVersion> versions; // the fields above hold one of them

    // In homework, a step with draws has a variant for each way that they can fall. The fields
    // above hold one of them.
    std::shared_ptr<const std::vector<LessonStep>> variants;
    Drawn drawn;
    std::string drawnWith; // the id of the step whose draws these are
    bool differsInHomework = false;
    std::vector<std::string> alike; // the draws that do not change this step's answer

    bool isPrediction() const { return kind >= StepKind::Choice && kind <= StepKind::Arrow; }
    // A frame with goals is a game with rules of its own, which the referee does not know.
    bool isRefereed() const { return code.frame.empty() || kind != StepKind::Code || aims.empty(); }
    bool showsEditor() const { return kind == StepKind::Code || offers.any(); }
};

using FileMap = std::map<QString, QByteArray>;

struct Lesson {
    QString folder; // empty in an assignment
    std::string id; // the folder's name
    std::string title;
    std::string summary;
    int minutes = 5;
    int order = 0;
    int picture = 0;           // the step whose scene stands for the lesson
    bool hasOneScript = false; // each code step goes on with the script of the one before
    std::vector<LessonStep> steps;
    FileMap files;           // all that it was made from
    bool isHomework = false; // it was read with its homework tables
    double homeworkPoints = 0;

    bool isInCourse() const { return folder.startsWith(":/"); }
};

inline constexpr std::array<std::string_view, 8> stepKindIds{
    "read", "choice", "number", "point", "arrow", "challenge", "code", "written"};

inline constexpr std::array<std::string_view, 10> annotationColors{
    "text", "quiet", "normal", "geometry", "future", "fake", "ai", "velocity", "sweep", "fault"};

} // namespace ponglab
