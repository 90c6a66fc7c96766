#include "core/files/script_answers.h"

#include "core/files/script_tables.h"
#include "core/model/utf8_text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <charconv>
#include <sstream>

namespace ponglab {
namespace {

constexpr std::string_view noteMark = "> ";

// "KEY X Y VX VY STEERING DRAWS". False if it is not that.
bool readNumbers(std::string_view item, std::uint64_t& key, script::Answer& answer) {
    const char* end = std::to_address(item.end());
    const char* at = std::from_chars(std::to_address(item.begin()), end, key, 16).ptr;
    double draws = 0;
    for (double* number : {&answer.position.x, &answer.position.y, &answer.velocity.x,
                           &answer.velocity.y, &answer.steering, &draws}) {
        const auto read = fast_float::from_chars(at == end ? at : at + 1, end, *number);
        if (read.ec != std::errc() || *at != ' ' || !std::isfinite(*number)) {
            return false;
        }
        at = read.ptr;
    }
    answer.draws = static_cast<std::uint32_t>(std::clamp<double>(draws, 0, UINT32_MAX));
    return at == end;
}

std::string itemsOf(std::uint64_t key, const script::Answer& answer) {
    constexpr std::size_t longestField = 900;
    std::string items =
        fmt::format("\"{:016x} {} {} {} {} {} {}\",\n", key, answer.position.x, answer.position.y,
                    answer.velocity.x, answer.velocity.y, answer.steering, answer.draws);
    std::istringstream notes(answer.notes);
    for (std::string note; std::getline(notes, note);) {
        std::string plain(noteMark);
        std::istringstream fields(note);
        for (std::string field; plain.size() < longestField && std::getline(fields, field, '\t');) {
            plain += excerptOf(field, longestField) + "\t";
        }
        plain.pop_back();
        items += ponglab::quoted(plain) + ",\n";
    }
    return items;
}

} // namespace

script::Answers readScriptAnswers(const TomlReader& reader, const toml::table& table,
                                  std::string_view tableName) {
    script::Answers answers;
    if (!table.contains("answers")) {
        return answers;
    }
    const std::string path = fmt::format("{}.answers", tableName);
    script::Answer* latest = nullptr;
    for (const toml::node& node : reader.list(*table.get("answers"), path)) {
        const auto item = node.value_or(std::string_view());
        std::uint64_t key = 0;
        if (item.starts_with(noteMark) && latest != nullptr) {
            latest->notes.append(item.substr(noteMark.size())).push_back('\n');
        } else if (script::Answer answer; readNumbers(item, key, answer)) {
            latest = &(answers[key] = answer);
        } else {
            reader.fail(node, path, R"(each must be "KEY X Y VX VY STEERING DRAWS" or "> note")");
        }
    }
    return answers;
}

std::string scriptAnswerLines(const Script& script, const script::UsedAnswers& used) {
    if (!script.answers) {
        return {};
    }
    std::string lines = "answers = [\n";
    for (const auto& [key, answer] : script.answers->ofLoading) {
        lines += itemsOf(key, answer);
    }
    if (const auto own = used.byTable.find(script.answers.get()); own != used.byTable.end()) {
        for (const auto& [key, answer] : own->second) {
            lines += itemsOf(key, answer);
        }
    }
    return lines + "]\n";
}

} // namespace ponglab
