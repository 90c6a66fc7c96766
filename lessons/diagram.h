// A step's annotations, with their expressions worked out.
#pragma once

#include "lessons/facts.h"

namespace ponglab {

struct DiagramPart {
    Annotation::Shape shape = Annotation::Shape::None;
    std::vector<Vec2> points;
    double radius = 0;
    std::string label;
    Vec2 labelAt;
    int color = 0;
    bool dashed = false;
};

// One that asks about an event that did not happen is left out. Throws InputError.
std::vector<DiagramPart> diagramOf(const LessonStep& step, Facts facts, const Scene& onShow,
                                   bool concealed);

} // namespace ponglab
