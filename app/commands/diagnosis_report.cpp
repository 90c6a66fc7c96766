#include "app/commands/diagnosis_report.h"

#include "app/commands/arguments.h"

#include <fmt/format.h>

#include <sstream>

namespace ponglab {

Language languageFrom(const Arguments& arguments, Language usual) {
    return arguments.has("language") ? static_cast<Language>(arguments.choice(
                                           "language", {languageIds.begin(), languageIds.end()}))
                                     : usual;
}

std::string likenessAsText(const std::vector<Likeness>& ranked) {
    const Likeness& best = ranked.front();
    return describe(ranked) + "\n" +
           (best.isClose() ? fmt::format("A lesson on {}: ponglab --lesson {}\n",
                                         best.technique.method->id, best.technique.method->lesson)
                           : "");
}

Json likenessAsJson(const std::vector<Likeness>& ranked) {
    const Likeness& best = ranked.front();
    if (!best.isClose()) {
        return {{"method", nullptr}, {"text", describe(ranked)}};
    }
    return {{"method", best.technique.method->id},
            {"direction_check", best.technique.patches.directionCheck},
            {"snap", best.technique.patches.snap},
            {"agreed", best.agreed},
            {"ticks", best.ticks},
            {"lesson", best.technique.method->lesson},
            {"text", describe(ranked)}};
}

std::string curesAsText(const Prescription& prescription, Language language,
                        std::string_view printed) {
    std::string text;
    for (const Cure& cure : prescription.cures) {
        text +=
            fmt::format("  Cure: {}. {}\n", nameOf(cure.remedies), effectOf(cure, prescription));
        std::istringstream code(codeFor(cure.remedies, language, prescription.site));
        std::string lines;
        for (std::string line; std::getline(code, line);) {
            lines += line.empty() ? "\n" : "      " + line + "\n";
        }
        text += printed.find(lines) == std::string_view::npos ? lines : "  Its lines are above.\n";
    }
    return text + "  " + describeTrials(prescription) + "\n";
}

Json curesAsJson(const Prescription& prescription, Language language) {
    Json cures = Json::array();
    for (const Cure& cure : prescription.cures) {
        Json ids = Json::array();
        for (const Remedy& remedy : cure.remedies) {
            ids.push_back(nameOf(remedy.kind).id);
        }
        cures.push_back({{"ids", ids},
                         {"name", nameOf(cure.remedies)},
                         {"text", effectOf(cure, prescription)},
                         {"code", codeFor(cure.remedies, language, prescription.site)}});
    }
    return cures;
}

} // namespace ponglab
