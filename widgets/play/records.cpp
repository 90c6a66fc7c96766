#include "widgets/play/records.h"

#include "widgets/look/theme.h"
#include "widgets/session/store.h"

namespace ponglab {
namespace {

constexpr int highestScore = 1'000'000'000;
constexpr int farthestStage = 1000;

bool isAgainstComputer(const Game& game) {
    const Parameters& parameters = game.scenario.start.parameters;
    return parameters.match.scoring == Scoring::Goals && lonePlayersTeam(parameters) != nobody;
}

bool countsRallies(const Game& game) {
    return game.scenario.start.parameters.match.scoring == Scoring::Goals &&
           !isAgainstComputer(game);
}

// Each level of the rival has a high score of its own.
QString levelName(const Game& game, const Preferences& preferences) {
    return hasChosenRival(game) && isAgainstComputer(game)
               ? QStringList{"easy", "medium", "hard", "expert"}[preferences.level]
               : "best";
}

// So has each length of a match. With no length, the key holds the margin of a match from format 1
// or 2.
QString scoreKey(const Game& game, const Preferences& preferences, bool withLength = true) {
    return qs(game.id) + "/" + levelName(game, preferences) +
           (withLength && isAgainstComputer(game)
                ? QString("-to-%1").arg(lengthOf(game, preferences))
                : QString());
}

std::optional<int> storedScore(const QString& key) {
    return Store::forScores().read(key, -highestScore, highestScore);
}

QString stageKey(Series series) {
    return series == Series::Ladder ? "cleared/ladder" : "cleared/breakout";
}

} // namespace

std::optional<int> matchScore(const Game& game, const Outcome& outcome) {
    if (!isAgainstComputer(game)) {
        return std::nullopt;
    }
    return 10 * outcome.score[lonePlayersTeam(game.scenario.start.parameters)] + outcome.hits;
}

QString highScoreText(const Game& game, const Preferences& preferences) {
    QStringList bests;
    if (const std::optional<int> best = storedScore(scoreKey(game, preferences))) {
        bests << QString::number(*best);
    }
    if (const std::optional<int> margin = storedScore(scoreKey(game, preferences, false));
        margin && isAgainstComputer(game)) {
        bests << (*margin > 0 ? QObject::tr("won by %1") : QObject::tr("lost by %1"))
                     .arg(std::abs(*margin));
    }
    if (bests.isEmpty() || game.id.empty()) {
        return {};
    }
    const QString level = levelName(game, preferences);
    return QObject::tr("%1: %2").arg(countsRallies(game) ? QObject::tr("best rally")
                                     : level == "best"   ? QObject::tr("best")
                                                         : QObject::tr("best on %1").arg(level),
                                     bests.join(", "));
}

Record submitScore(const Game& game, const Preferences& preferences, const Outcome& outcome) {
    const int achieved = countsRallies(game) ? outcome.longestRally
                                             : matchScore(game, outcome).value_or(outcome.score[0]);
    const QString key = scoreKey(game, preferences);
    if (game.id.empty() || storedScore(key) >= achieved) {
        return Record::NotBeaten;
    }
    // A score of nothing is kept, but it is nothing to cheer.
    return !Store::forScores().write(key, achieved) ? Record::CouldNotSave
           : achieved > 0                           ? Record::Beaten
                                                    : Record::NotBeaten;
}

int stagesCleared(Series series) {
    return Store::forScores().read(stageKey(series), 0, farthestStage).value_or(0);
}

bool recordCleared(const Game& game) {
    return game.series == Series::None || game.stage < stagesCleared(game.series) ||
           Store::forScores().write(stageKey(game.series), game.stage + 1);
}

} // namespace ponglab
