// A playlist: moments, lesson steps and experiments in the order of a talk. docs/lectern.md gives
// the file format.
#pragma once

#include "core/timeline/scenario.h"

#include <QString>

#include <map>

namespace ponglab {

struct Lesson;
struct LessonStep;

struct Slide {
    std::string caption;
    std::string notes; // for the speaker

    // Words alone, under the caption.
    std::optional<std::string> text;

    // Or a step of a lesson, which is one of the course's or a folder.
    QString lesson;
    std::string step;
    std::string stepTitle; // the lesson's and its own

    // Or else a run, whose view has the tick and the overlays.
    Scenario scenario;
    std::optional<Tick> playFrom;
    double playback = 1;
    bool asksFirst = false;
    std::optional<int> mathStep; // the row of the worked math to write out
    bool alone = false;          // the court shows only that row
    bool hidesMath = false;

    // With an id, the run is the subject of that experiment.
    std::string experiment;
    std::map<std::string, std::string> settings;

    bool isMoment() const { return !text && lesson.isEmpty() && experiment.empty(); }
};

using Playlist = std::vector<Slide>;

inline constexpr std::size_t maxSlides = 200;

// Its caption, or else what it shows.
QString titleOf(const Slide& slide);

Slide slideOf(const Lesson& lesson, const LessonStep& step);

bool isPlaylistFile(const QString& path);

// "lecture", "ai-lecture" and "physics-lecture" come with the program.
// Both throw InputError.
Playlist loadPlaylist(const QString& path, const std::vector<std::string>& overlayIds);
// A lesson's folder is written as a way from the folder of `path`.
std::string writePlaylist(const Playlist& playlist, const QString& path);

} // namespace ponglab
