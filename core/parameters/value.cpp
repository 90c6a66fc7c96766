#include "core/parameters/value.h"

#include "core/parameters/input_error.h"
#include "core/script/language.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ponglab {
namespace {

std::vector<std::string> idsOf(const std::vector<Choice>& choices) {
    std::vector<std::string> ids;
    ids.reserve(choices.size());
    for (const Choice& choice : choices) {
        ids.emplace_back(choice.id);
    }
    return ids;
}

std::string_view trimmed(std::string_view text, std::string_view padding = " \t") {
    const std::size_t first = text.find_first_not_of(padding);
    return first == std::string_view::npos
               ? std::string_view{}
               : text.substr(first, text.find_last_not_of(padding) - first + 1);
}

bool fits(const Parameter& parameter, double number) {
    const Kind kind = parameter.access.kind;
    const bool mustBeWhole = kind == Kind::Whole || kind == Kind::WholePair;
    return parameter.range.min <= number && number <= parameter.range.max &&
           (!mustBeWhole || number == std::floor(number));
}

bool fits(const Parameter& parameter, const Value& value) {
    const auto* number = std::get_if<double>(&value);
    const auto* pair = std::get_if<Vec2>(&value);
    switch (parameter.access.kind) {
    case Kind::Number:
    case Kind::Whole: return number != nullptr && fits(parameter, *number);
    case Kind::Pair:
    case Kind::WholePair:
        return pair != nullptr && fits(parameter, pair->x) && fits(parameter, pair->y);
    case Kind::Switch: return std::holds_alternative<bool>(value);
    case Kind::Text:
    case Kind::Choice: break;
    }
    return std::holds_alternative<std::string>(value);
}

std::optional<Vec2> parsePair(std::string_view text) {
    const std::string_view inner = trimmed(text, " \t[]()");
    const std::size_t comma = inner.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const auto x = parseNumber(inner.substr(0, comma));
    const auto y = parseNumber(inner.substr(comma + 1));
    return x && y ? std::optional{Vec2{*x, *y}} : std::nullopt;
}

} // namespace

std::string describeAllowed(const Parameter& parameter) {
    const std::string_view unit = parameter.unit;
    const std::string range =
        fmt::format("from {} to {}{}{}", parameter.range.min, parameter.range.max,
                    unit.empty() || unit == "°" ? "" : " ", unit);
    switch (parameter.access.kind) {
    case Kind::Number: return "a number " + range;
    case Kind::Whole: return "a whole number " + range;
    case Kind::Pair: return "two numbers [x, y], each " + range;
    case Kind::WholePair: return "two whole numbers, each " + range;
    case Kind::Switch: return "true or false";
    case Kind::Text: return "text in quotes";
    case Kind::Choice: break;
    }
    return fmt::format("one of {}{}", fmt::join(idsOf(parameter.access.choices), ", "),
                       parameter.access.choicesIn ? ", or a script that ends in " + scriptSuffixes()
                                                  : "");
}

int findChoice(const std::vector<Choice>& choices, std::string_view name) {
    const auto same = std::ranges::find(choices, name, &Choice::id);
    return same != choices.end() ? static_cast<int>(same - choices.begin())
                                 : findName("choice", trimmed(name), idsOf(choices));
}

Value checkedValue(const Parameter& parameter, const Value& value) {
    if (!fits(parameter, value)) {
        const auto* text = std::get_if<std::string>(&value);
        const bool quotedNumber = text != nullptr && parseNumber(*text);
        throw InputError(fmt::format("{:.80} is not allowed; it must be {}{}", formatValue(value),
                                     describeAllowed(parameter),
                                     quotedNumber ? ", with no quotes" : ""));
    }
    const Access& access = parameter.access;
    if (access.kind == Kind::Choice && !access.choicesIn) {
        return std::string(
            access.choices[findChoice(access.choices, std::get<std::string>(value))].id);
    }
    return value;
}

std::optional<double> parseNumber(std::string_view text) {
    constexpr std::string_view unicodeMinus = "−";
    text = trimmed(text);
    double sign = 1;
    if (text.starts_with(unicodeMinus)) {
        text.remove_prefix(unicodeMinus.size());
        sign = -1;
    } else if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double number = 0;
    const auto [stop, error] =
        fast_float::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && stop == text.data() + text.size() ? std::optional{sign * number}
                                                                     : std::nullopt;
}

Value parseValue(const Parameter& parameter, std::string_view text) {
    const std::string word(trimmed(text, " \t\"'"));
    if (parameter.access.kind == Kind::Switch) {
        return findName("value", word, {"false", "true", "off", "on"}) % 2 == 1;
    }
    if (parameter.access.kind != Kind::Choice && parameter.access.kind != Kind::Text) {
        const bool wantsPair =
            parameter.access.kind == Kind::Pair || parameter.access.kind == Kind::WholePair;
        if (const auto pair = parsePair(word); pair && wantsPair) {
            return checkedValue(parameter, *pair);
        }
        if (const auto number = parseNumber(word)) {
            return checkedValue(parameter, *number);
        }
    }
    return checkedValue(parameter, word);
}

std::string formatValue(const Value& value) {
    if (const auto* pair = std::get_if<Vec2>(&value)) {
        return fmt::format("[{}, {}]", formatValue(pair->x), formatValue(pair->y));
    }
    if (const auto* name = std::get_if<std::string>(&value)) {
        return fmt::format("\"{}\"", *name);
    }
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? "true" : "false";
    }
    return fmt::format("{}", std::get<double>(value) + 0.0); // adding zero turns −0 into 0
}

} // namespace ponglab
