#include "lessons/step_versions.h"

#include "lessons/fields.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

void readWords(const Fields& fields, StepVersion& version) {
    for (const auto& [key, prose] :
         {std::pair{"text", &version.text}, {"hint", &version.hint}, {"reveal", &version.reveal}}) {
        *prose = fields.table.contains(key) ? fields.prose(key) : *prose;
    }
    version.title = fields.table.contains("title") ? fields.text("title").text : version.title;
    if (fields.table.contains("offers")) {
        const std::vector<int> offers =
            fields.choices("offers", "offer", {"play", "starter", "game"});
        const auto has = [&](int offer) { return std::ranges::count(offers, offer) > 0; };
        version.offers = {has(0), has(1), has(2) && version.language->gameAround != nullptr};
    }
}

// A name with no suffix stands for a file in each language.
std::string fileIn(const std::string& name, const ScriptLanguage& language) {
    return languageOfName(name) != nullptr ? name : language.fileName(name);
}

// False if the step does not offer the language.
bool readFiles(const Fields& fields, const LessonStep* before, StepVersion& version) {
    const ScriptLanguage& language = *version.language;
    if (before != nullptr) {
        const auto earlier = std::ranges::find(before->versions, &language, &StepVersion::language);
        if (earlier == before->versions.end()) {
            return false;
        }
        version.starter = earlier->starter;
        version.startsFrom = earlier->solution.text;
        return true;
    }
    const LocatedText starter = fields.needed("starter");
    const std::string name = fileIn(starter.text, language);
    if (languageOfName(name) != &language ||
        (name != starter.text && !fields.source.has(QString::fromStdString(name)))) {
        return false;
    }
    version.starter = fields.file({name, starter.place});
    version.startsFrom = version.starter.text;
    return true;
}

void readSolution(const Fields& fields, StepVersion& version) {
    const LocatedText solution = fields.needed("solution");
    version.solution = fields.file({fileIn(solution.text, *version.language), solution.place});
    if (languageOfName(version.solution.name) != version.language) {
        fields.reader.fail(*fields.table.get("solution"), "solution",
                           fmt::format("the starter is in {} too, so leave out the suffix",
                                       version.language->label));
    }
}

} // namespace

LessonStep inLanguage(LessonStep step, const ScriptLanguage& language) {
    const auto found = std::ranges::find(step.versions, &language, &StepVersion::language);
    if (found != step.versions.end()) {
        step.title = found->title;
        step.text = found->text;
        step.hint = found->hint;
        step.reveal = found->reveal;
        step.offers = found->offers;
        step.code.language = found->language;
        step.code.starter = found->starter;
        step.code.solution = found->solution;
        step.code.startsFrom = found->startsFrom;
    }
    return step;
}

bool offersLanguage(const LessonStep& step, const ScriptLanguage& language) {
    return std::ranges::count(step.versions, &language, &StepVersion::language) > 0;
}

void readVersions(const Fields& fields, const LessonStep* before, LessonStep& step) {
    const bool isCode = step.kind == StepKind::Code;
    if (before != nullptr && fields.table.contains("starter")) {
        fields.reader.fail(*fields.table.get("starter"), "starter",
                           "with one_script, only the first code step has one");
    }
    for (const ScriptLanguage* language : scriptLanguages()) {
        if (fields.source.language != nullptr && fields.source.language != language) {
            continue;
        }
        StepVersion version{language};
        readWords(fields, version);
        if (const toml::node* own = fields.table.get(language->id)) {
            if (!own->is_table()) {
                fields.reader.fail(
                    *own, language->id,
                    fmt::format("it must be a table, headed [step.{}]", language->id));
            }
            fields.reader.allowOnly(*own->as_table(), language->id,
                                    {"title", "text", "hint", "reveal", "offers"});
            readWords({fields.reader, *own->as_table(), fields.source}, version);
        }
        if (version.offers.any() && (before == nullptr || step.kind != StepKind::Read)) {
            fields.reader.fail(fields.table, "offers",
                               "it needs one_script, and a code step before it");
        }
        if ((isCode || before != nullptr) && !readFiles(fields, before, version)) {
            continue;
        }
        if (isCode && !step.sealed) {
            readSolution(fields, version);
        }
        step.versions.push_back(std::move(version));
    }
    if (step.versions.empty()) {
        const ScriptLanguage* only = fields.source.language;
        fields.reader.fail(fields.table, "starter",
                           only != nullptr
                               ? fmt::format("this step has none in {}", only->label)
                               : "it must name a file that ends in " + scriptSuffixes());
    }
    step.code.origin = fields.source.origin();
    // Hand-ins hold a fingerprint of this version, so it must not change when a language is added.
    step = inLanguage(step, offersLanguage(step, originalLanguage()) ? originalLanguage()
                                                                     : *step.versions[0].language);
}

} // namespace ponglab
