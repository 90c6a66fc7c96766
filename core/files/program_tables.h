// A program in a scenario file: its name and its answers, and never a way to start it.
#pragma once

#include "core/files/script_answers.h"
#include "core/files/toml_reader.h"
#include "core/program/method.h"
#include "core/timeline/scenario.h"

namespace ponglab {

// From a table with `answers`, and the program's name under some key.
Ref<Method> readProgram(const TomlReader& reader, const toml::table& table,
                        std::string_view tableName, std::string_view nameKey);

// Defines the one under [program], if there is one.
void readOpeningProgram(const TomlReader& reader, Scene& scene);

// The answers that a scenario needs, to replay as far as it was recorded or shown.
class SavedAnswers {
public:
    explicit SavedAnswers(const Scenario& scenario);

    // The items of `answers`, not yet quoted.
    std::vector<std::string> linesOf(const Program& program) const;
    // The whole of it, or nothing.
    std::string linesOf(const Script& script) const {
        return scriptAnswerLines(script, ofScripts_);
    }

private:
    decltype(AnswerLog::used) used_;
    script::UsedAnswers ofScripts_;
};

} // namespace ponglab
