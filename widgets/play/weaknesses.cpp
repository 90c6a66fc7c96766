#include "widgets/play/weaknesses.h"

#include "core/arcade/ladder.h"
#include "core/files/scenario_file.h"
#include "widgets/look/theme.h"

namespace ponglab {
namespace {

Demonstration demonstrationAgainst(const Rival& rival) {
    const auto caseOf = [](const TellingShot& shot) {
        return Demonstration::Case{tq(shot.name), shot.assignments, tq(shot.outcome)};
    };
    return {.overlay = rival.overlay,
            .title = QObject::tr("How %1 thinks").arg(tq(rival.name)),
            .idea = tq(rival.thinking),
            .suggestion = tq(rival.tactic),
            .scene = writeScenario(rangeFor(rival)),
            .playback = 0.5,
            .sliders = {{std::string(rival.slider)}},
            .cases = {caseOf(rival.lost), caseOf(rival.returned)},
            .onceChanged = QObject::tr("You have changed the scene. Choose a shot above to see %1 "
                                       "as it plays on the ladder.")
                               .arg(tq(rival.name))};
}

} // namespace

const Demonstration& weaknessOf(int rung) {
    static const std::vector<Demonstration> all = [] {
        std::vector<Demonstration> made;
        std::ranges::transform(ladder(), std::back_inserter(made), demonstrationAgainst);
        return made;
    }();
    return all[rung];
}

} // namespace ponglab
