#include "core/files/program_tables.h"

#include "core/model/utf8_text.h"
#include "core/parameters/registry.h"
#include "core/program/conversation.h"

#include <fmt/format.h>

#include <charconv>

namespace ponglab {
namespace {

constexpr std::size_t keyDigits = 16;
constexpr std::size_t mostFailureBytes = 600;
constexpr std::string_view printedMark = "> ";
constexpr std::string_view failureMark = "! ";

// "KEY X Y VX VY", the same for two balls, or "KEY ! why". Nothing, if it is none of them.
std::optional<std::pair<std::uint64_t, Answer>> readItem(std::string_view item) {
    std::uint64_t key = 0;
    if (item.size() < keyDigits + 4 || item[keyDigits] != ' ' ||
        std::from_chars(&item[0], &item[keyDigits], key, 16).ptr != &item[keyDigits]) {
        return std::nullopt;
    }
    item.remove_prefix(keyDigits + 1);
    if (item.starts_with(failureMark)) {
        return {{key, {.failure = excerptOf(item.substr(failureMark.size()), mostFailureBytes)}}};
    }
    const std::string line = "ball " + std::string(item);
    Answer answer = readAnswer(line, readAnswer(line).wellFormed ? 1 : 2).answer;
    return answer.failure.empty() ? std::optional{std::pair{key, std::move(answer)}} : std::nullopt;
}

} // namespace

Ref<Method> readProgram(const TomlReader& reader, const toml::table& table,
                        std::string_view tableName, std::string_view nameKey) {
    const std::string name = reader.text(reader.required(table, tableName, nameKey),
                                         fmt::format("{}.{}", tableName, nameKey));
    const std::string path = fmt::format("{}.answers", tableName);
    Answers answers;
    Answer before; // what goes with the next
    for (const toml::node& node : reader.list(reader.required(table, tableName, "answers"), path)) {
        const auto text = node.value_or(std::string_view());
        if (text.starts_with(printedMark)) {
            before.printed.push_back(
                excerptOf(text.substr(printedMark.size()), 2 * maxPrintedBytes));
        } else if (const std::optional<int> place = hitIn(text)) {
            before.struck.push_back(*place);
        } else if (text == wantsCollideLine) {
            before.wantsCollide = true;
        } else if (auto item = readItem(text)) {
            item->second.printed = std::exchange(before.printed, {});
            item->second.struck = std::exchange(before.struck, {});
            item->second.wantsCollide = std::exchange(before.wantsCollide, false);
            answers.insert(std::move(*item));
        } else {
            reader.fail(node, path, R"(each must be "KEY X Y VX VY", "KEY ! why" or "> output")");
        }
    }
    return methodOf(std::make_shared<Program>(excerptOf(name, 100), std::move(answers)));
}

void readOpeningProgram(const TomlReader& reader, Scene& scene) {
    const toml::node* node = reader.root().get("program");
    if (node == nullptr) {
        return;
    }
    if (!node->is_table()) {
        reader.fail(*node, "program", "it must be one table, headed [program]");
    }
    reader.allowOnly(*node->as_table(), "program", {"name", "answers"});
    define(scene, readProgram(reader, *node->as_table(), "program", "name"));
}

SavedAnswers::SavedAnswers(const Scenario& scenario) {
    const auto isAnswered = [](const Ref<Script>& script) { return script && script->answers; };
    const bool hasProgram = programIn(scenario.start) ||
                            std::ranges::count(scenario.edits, EditKind::Connect, &Edit::kind) > 0;
    if (!hasProgram && std::ranges::none_of(scenario.start.parameters.own.scripts, isAnswered) &&
        std::ranges::none_of(scenario.edits, isAnswered, &Edit::script)) {
        return;
    }
    AnswerLog log;
    const Tick ticks = std::max(scenario.recordedTicks(), scenario.view.tick.value_or(0) + 1);
    Trace trace{.keepsSteps = false}; // so that the referee's look at the next tick is kept too
    for (Scene scene = openingScene(scenario);
         scene.state.tick < ticks && (hasProgram || !ofScripts_.isFull()); trace.clear()) {
        advance(scenario, scene, &trace);
    }
    used_ = std::move(log.used);
}

std::vector<std::string> SavedAnswers::linesOf(const Program& program) const {
    std::vector<std::string> lines;
    const auto found = used_.find(&program);
    if (found == used_.end()) {
        return lines;
    }
    for (const auto& [key, answer] : found->second) {
        for (const std::string& text : answer.printed) {
            lines.push_back(std::string(printedMark) + text);
        }
        for (const int place : answer.struck) {
            lines.push_back(fmt::format("hit {}", place));
        }
        if (answer.wantsCollide) {
            lines.emplace_back(wantsCollideLine);
        }
        lines.push_back(answer.failure.empty()
                            ? fmt::format("{:016x} {} {} {} {}", key, answer.position.x,
                                          answer.position.y, answer.velocity.x, answer.velocity.y)
                            : fmt::format("{:016x} {}{}", key, failureMark, answer.failure));
        if (const auto& other = answer.other) {
            lines.back() += fmt::format(" {} {} {} {}", other->position.x, other->position.y,
                                        other->velocity.x, other->velocity.y);
        }
    }
    return lines;
}

} // namespace ponglab
