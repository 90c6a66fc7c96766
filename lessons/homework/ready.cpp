#include "lessons/homework/ready.h"

namespace ponglab {

const std::vector<ReadyAssignment>& readyAssignments() {
    static const std::vector<ReadyAssignment> weeks{
        {"week-1",
         "Week 1: walls, paddles and boxes",
         {"ticks", "walls", "point-in-rect", "sticky-paddle", "box-overlap"}},
        {"week-2",
         "Week 2: normals and fast balls",
         {"normals", "closest-point", "tunneling", "sweep", "corner"}},
        {"week-3",
         "Week 3: aiming, and an opponent",
         {"designed-bounce", "chasing", "clamping", "future-ball", "fake-ball"}},
        {"week-4", "Week 4: balls that meet, and gravity", {"two-circles", "impulse", "gravity"}},
        {"week-5",
         "Week 5: obstacles and bricks",
         {"slanted-wall", "separating-axes", "brick-sides", "broad-phase"}},
    };
    return weeks;
}

const ReadyAssignment* readyAssignmentOf(const std::vector<Lesson>& lessons) {
    const auto found = std::ranges::find_if(readyAssignments(), [&](const ReadyAssignment& ready) {
        return std::ranges::is_permutation(ready.lessons, lessons, {}, {}, &Lesson::id);
    });
    return found != readyAssignments().end() && std::ranges::all_of(lessons, &Lesson::isInCourse)
               ? &*found
               : nullptr;
}

} // namespace ponglab
