// A few lines of code, written once for three languages.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace ponglab {

struct ScriptLanguage;

enum class Language : std::uint8_t { Python, JavaScript, Lua };
inline constexpr std::array<std::string_view, 3> languageIds{"python", "javascript", "lua"};

Language listedAs(const ScriptLanguage& language);

// Expressions are given as Python has them, with abs, min, max, sqrt, round, cos, sin, True and
// False.
class Listing {
public:
    explicit Listing(Language language) : language_(language) {}

    void comment(const std::string& words);
    void statement(const std::string& code);
    void variable(const std::string& code);
    void openIf(const std::string& condition);
    void openLoop(const std::string& count);
    void openLoopOver(const std::string& each, const std::string& list);
    void otherwiseIf(const std::string& condition);
    void otherwise();
    void close();
    void blankLine();
    void allowTrigonometry();

    // For code that runs as a script.
    void allowRecords();
    void openFunction(const std::string& signature);
    void openCountedLoop(const std::string& count); // i is 1, 2 and so on
    void openLoopOverPaddles();                     // p is each
    void emptyList(const std::string& name);
    void append(const std::string& list, const std::string& item);
    void openIfThereIsPaddle(int index); // p is that one
    std::string record(const std::string& fields) const;

    const std::string& text() const { return text_; }

private:
    using Patterns = std::array<std::string_view, 3>; // by language

    void add(const Patterns& patterns, const std::string& part);
    std::string spelled(std::string code) const;

    Language language_;
    std::string text_;
    std::size_t depth_ = 0;
};

} // namespace ponglab
