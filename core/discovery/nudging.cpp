#include "core/discovery/nudging.h"

namespace ponglab::probe {
namespace {

Take briefly(Take take) {
    return take.listShapes().step(Baseline::frames).listVariables();
}

// A frame in which nothing is drawn shows the picture before it.
const Picture* pictureAt(const Footage& footage, int frame) {
    for (int at = frame; at >= 0 && frame < std::ssize(footage.frames); --at) {
        if (!footage.frames[at].picture.empty()) {
            return &footage.frames[at].picture;
        }
    }
    return nullptr;
}

} // namespace

Baseline::Baseline(Stage& game, int slowness) : stage(game), span(slowness) {
    std::vector<Footage> all =
        stage.play({Take(0).listVariables(), Take(0).seed(0).step(span).listVariables(),
                    briefly(Take(0).seed(0).watch({}))});
    start = std::move(all[0].variables);
    later = std::move(all[1].variables);
    footage = std::move(all[2]);
    std::erase_if(start, [&](const auto& each) {
        return !later.contains(each.first) || !std::isfinite(each.second);
    });
}

std::vector<Footage> Baseline::nudged(const std::vector<Nudge>& nudges) const {
    std::vector<Take> takes;
    takes.reserve(nudges.size());
    for (const auto& [path, amount] : nudges) {
        takes.push_back(briefly(Take(0).seed(0).watch({path}).set(path, start.at(path) + amount)));
    }
    return stage.play(takes);
}

std::vector<Shift> Baseline::shiftsIn(const Footage& other, int frame) const {
    const Picture* usual = pictureAt(footage, frame);
    const Picture* changed = pictureAt(other, frame);
    return usual != nullptr && changed != nullptr ? shiftsBetween(*usual, *changed)
                                                  : std::vector<Shift>{};
}

double Baseline::gainOf(const Footage& other, const std::string& path) const {
    return valueIn(other.variables, path) - valueIn(footage.variables, path);
}

std::size_t kinship(const std::string& one, const std::string& other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
}

} // namespace ponglab::probe
