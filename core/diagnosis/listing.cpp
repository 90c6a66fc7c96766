#include "core/diagnosis/listing.h"

#include <fmt/format.h>

namespace ponglab {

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

void Listing::openVerbatim(const std::string& line) {
    add({"{}", "{}", "{}"}, line);
    ++depth_;
}

void Listing::add(const Patterns& patterns, const std::string& part) {
    if (const std::string_view pattern = patterns[static_cast<int>(language_)]; !pattern.empty()) {
        text_.append(depth_ * (language_ == Language::Python ? 4 : 2), ' ');
        text_ += fmt::format(fmt::runtime(pattern), part) + "\n";
    }
}

std::string Listing::spelled(std::string code) const {
    constexpr std::array<Patterns, 7> words{{{"abs(", "Math.abs(", "math.abs("},
                                             {"min(", "Math.min(", "math.min("},
                                             {"max(", "Math.max(", "math.max("},
                                             {"round(", "Math.round(", "math.floor(0.5 + "},
                                             {"sqrt(", "Math.sqrt(", "math.sqrt("},
                                             {" and ", " && ", " and "},
                                             {" or ", " || ", " or "}}};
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
    return code;
}

} // namespace ponglab
