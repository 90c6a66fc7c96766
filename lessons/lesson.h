// A lesson, as plain values. docs/lessons.md gives the file format.
#pragma once

#include "core/timeline/scenario.h"

#include <QString>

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
    Serve
};

// A number of ticks, or the first tick in which something happens.
using Until = std::variant<Tick, StopEvent>;

enum class StepKind : std::uint8_t { Read, Choice, Number, Point, Arrow, Challenge };

enum class StepExperiment : std::uint8_t { None, Map, Arena };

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
};

struct Variation {
    LocatedText key;
    double from = 0;
    double to = 0;
    double step = 1;
};

struct LessonStep {
    std::string id;
    std::string place;
    std::string title;
    StepKind kind = StepKind::Read;
    LocatedText text;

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
    StepExperiment experiment = StepExperiment::None; // in place of the court
    std::string against;                              // the key that the arena sweeps

    LocatedText answer;
    LocatedText origin; // of an arrow
    double tolerance = 0;
    std::string unit;
    std::vector<Option> options;
    std::vector<Mistake> mistakes;
    std::vector<Variation> variations;

    std::vector<Aim> aims;
    std::vector<LocatedText> solution; // KEY=VALUE

    LocatedText reason;
    LocatedText hint;
    LocatedText reveal;

    bool isPrediction() const { return kind != StepKind::Read && kind != StepKind::Challenge; }
};

struct Lesson {
    QString folder;
    std::string id; // the folder's name
    std::string title;
    std::string summary;
    int minutes = 5;
    int order = 0;
    int picture = 0; // the step whose scene stands for the lesson
    std::vector<LessonStep> steps;

    bool isInCourse() const { return folder.startsWith(":/"); }
};

inline constexpr std::array<std::string_view, 6> stepKindIds{"read",  "choice", "number",
                                                             "point", "arrow",  "challenge"};

} // namespace ponglab
