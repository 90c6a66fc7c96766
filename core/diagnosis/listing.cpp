#include "core/diagnosis/listing.h"

#include "core/script/language.h"

#include <fmt/format.h>

namespace ponglab {

Language listedAs(const ScriptLanguage& language) {
    return static_cast<Language>(std::ranges::find(languageIds, language.id) - languageIds.begin());
}

void Listing::comment(const std::string& words) {
    add({"# {}", "// {}", "-- {}"}, words);
}

void Listing::statement(const std::string& code) {
    add({"{}", "{};", "{}"}, spelled(code));
}

void Listing::variable(const std::string& code) {
    add({"{}", "let {};", "local {}"}, spelled(code));
}

void Listing::openIf(const std::string& condition) {
    add({"if {}:", "if ({}) {{", "if {} then"}, spelled(condition));
    ++depth_;
}

void Listing::openLoop(const std::string& count) {
    add({"for _ in range({}):", "for (let i = 0; i < {}; i++) {{", "for i = 1, {} do"}, count);
    ++depth_;
}

void Listing::openLoopOver(const std::string& each, const std::string& list) {
    constexpr Patterns patterns{"for {} in {}:", "for (const {} of {}) {{",
                                "for _, {} in ipairs({}) do"};
    add({"{}", "{}", "{}"},
        fmt::format(fmt::runtime(patterns[static_cast<int>(language_)]), each, list));
    ++depth_;
}

void Listing::otherwiseIf(const std::string& condition) {
    --depth_;
    add({"elif {}:", "}} else if ({}) {{", "elseif {} then"}, spelled(condition));
    ++depth_;
}

void Listing::otherwise() {
    --depth_;
    add({"else:", "}} else {{", "else"}, "");
    ++depth_;
}

void Listing::close() {
    --depth_;
    add({"", "}}", "end"}, "");
}

void Listing::blankLine() {
    text_ += text_.empty() ? "" : "\n";
}

void Listing::allowTrigonometry() {
    add({"import math", "", ""}, "");
}

void Listing::allowRecords() {
    add({"from types import SimpleNamespace", "", ""}, "");
}

void Listing::openFunction(const std::string& signature) {
    add({"def {}:", "function {} {{", "function {}"}, signature);
    ++depth_;
}

void Listing::openCountedLoop(const std::string& count) {
    add({"for i in range(1, {} + 1):", "for (let i = 1; i <= {}; i++) {{", "for i = 1, {} do"},
        count);
    ++depth_;
}

void Listing::openLoopOverPaddles() {
    openLoopOver("p", "paddles");
}

void Listing::emptyList(const std::string& name) {
    add({"{} = []", "let {} = [];", "local {} = {{}}"}, name);
}

void Listing::append(const std::string& list, const std::string& item) {
    constexpr Patterns patterns{"{}.append({})", "{}.push({})", "table.insert({}, {})"};
    statement(fmt::format(fmt::runtime(patterns[static_cast<int>(language_)]), list, item));
}

void Listing::openIfThereIsPaddle(int index) {
    add({"if len(paddles) > {}:", "if (paddles.length > {}) {{", "if #paddles > {} then"},
        std::to_string(index));
    ++depth_;
    variable(fmt::format("p = paddles[{}]", index + (language_ == Language::Lua ? 1 : 0)));
}

std::string Listing::record(const std::string& fields) const {
    return language_ == Language::Python ? "SimpleNamespace(" + fields + ")" : "{" + fields + "}";
}

void Listing::add(const Patterns& patterns, const std::string& part) {
    if (const std::string_view pattern = patterns[static_cast<int>(language_)]; !pattern.empty()) {
        text_.append(depth_ * (language_ == Language::Python ? 4 : 2), ' ');
        text_ += fmt::format(fmt::runtime(pattern), part) + "\n";
    }
}

std::string Listing::spelled(std::string code) const {
    constexpr std::array<Patterns, 11> words{{{"abs(", "Math.abs(", "math.abs("},
                                              {"min(", "Math.min(", "math.min("},
                                              {"max(", "Math.max(", "math.max("},
                                              {"round(", "Math.round(", "math.floor(0.5 + "},
                                              {"sqrt(", "Math.sqrt(", "math.sqrt("},
                                              {"cos(", "Math.cos(", "math.cos("},
                                              {"sin(", "Math.sin(", "math.sin("},
                                              {" and ", " && ", " and "},
                                              {" or ", " || ", " or "},
                                              {"True", "true", "true"},
                                              {"False", "false", "false"}}};
    for (const Patterns& word : words) {
        const std::string_view own = word[static_cast<int>(language_)];
        for (std::size_t at = 0; (at = code.find(word[0], at)) != std::string::npos;
             at += own.size()) {
            code.replace(at, word[0].size(), own);
        }
    }
    // Python's own needs an import.
    if (const std::size_t root = code.find("sqrt(");
        language_ == Language::Python && root != std::string::npos) {
        code = code.erase(root, 4) + " ** 0.5";
    }
    for (const char* function : {"cos(", "sin("}) {
        if (const std::size_t at = code.find(function);
            language_ == Language::Python && at != std::string::npos) {
            code.insert(at, "math.");
        }
    }
    return code;
}

} // namespace ponglab
