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
    return {rival.overlay,
            QObject::tr("How %1 thinks").arg(tq(rival.name)),
            tq(rival.thinking),
            tq(rival.tactic),
            writeScenario(rangeFor(rival)),
            0.5,
            {{std::string(rival.slider)}},
            {caseOf(rival.lost), caseOf(rival.returned)}};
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
