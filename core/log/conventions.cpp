#include "core/log/conventions.h"

#include "core/log/obstacle_lines.h"
#include "core/log/table.h"
#include "core/model/spelling.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ponglab {
namespace {

using Words = std::vector<std::string>;

constexpr double largestCourt = 100'000;

// Quotes and brackets do not count, since people leave them out and spreadsheets add more.
Words wordsOf(std::string_view text) {
    constexpr std::string_view between = " \t\r,;\"'()[]";
    text = text.substr(0, text.find('#'));
    Words words;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(between));
        if (!word.empty()) {
            words.emplace_back(word);
        }
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return words;
}

// Whatever does not fit is told with what the key takes.
void require(bool fits) {
    if (!fits) {
        throw InputError("");
    }
}

std::vector<double> numbersOf(const Words& words, std::size_t count, double least, double most) {
    require(words.size() == count);
    std::vector<double> numbers;
    for (const std::string& word : words) {
        const std::optional<double> number = parseNumber(word);
        require(number && *number >= least && *number <= most);
        numbers.push_back(*number);
    }
    return numbers;
}

void readCourt(Conventions& into, const Words& words) {
    const std::vector<double> edges = numbersOf(words, 4, -largestCourt, largestCourt);
    into.low = {edges[0], edges[1]};
    into.high = {edges[2], edges[3]};
    require(into.high.x - into.low.x >= 1 && into.high.y - into.low.y >= 1);
}

void readWalls(Conventions& into, const Words& words) {
    into.walls = {};
    for (const std::string& word : words) {
        const auto* const side =
            std::ranges::find(allSides, plainName(word), [](Side each) { return nameOf(each); });
        require(side != allSides.end() || plainName(word) == "none");
        if (side != allSides.end()) {
            into.walls[indexOf(*side)] = true;
        }
    }
}

std::string writeWalls(const Conventions& from) {
    std::vector<std::string_view> names;
    for (const Side side : allSides) {
        if (from.walls[indexOf(side)]) {
            names.push_back(nameOf(side));
        }
    }
    return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ","));
}

using TwoWords = std::array<std::string_view, 2>;

constexpr TwoWords directions{"down", "up"};
constexpr TwoWords shapes{"circle", "square"};
constexpr TwoWords anchors{"center", "corner"};
constexpr TwoWords units{"per-second", "per-tick"};

template <auto Field, const TwoWords& Choices>
ConventionKey choiceKey(std::string_view id, std::string_view label, std::string_view takes) {
    const auto read = [](Conventions& into, const Words& words) {
        const std::string word = plainName(fmt::format("{}", fmt::join(words, "")));
        require(word == plainName(Choices[0]) || word == plainName(Choices[1]));
        into.*Field = static_cast<std::remove_reference_t<decltype(into.*Field)>>(
            word == plainName(Choices[1]));
    };
    const auto write = [](const Conventions& from) {
        return std::string(Choices[static_cast<int>(from.*Field)]);
    };
    return {id, label, takes, {Choices.begin(), Choices.end()}, read, write};
}

std::vector<std::string> allKeys() {
    std::vector<std::string> keys;
    for (const ConventionKey& key : conventionKeys()) {
        keys.emplace_back(key.id);
    }
    keys.insert(keys.end(), optionalKeys.begin(), optionalKeys.end());
    keys.insert(keys.end(), columnKeys().begin(), columnKeys().end());
    return keys;
}

std::optional<std::string> keyLike(std::string_view typed) {
    const std::vector<std::string> keys = allKeys();
    const auto found = std::ranges::find(keys, plainName(typed), plainName);
    return found == keys.end() ? std::nullopt : std::optional{*found};
}

void stateOptional(StatedConventions& statement, const std::string& key, std::string_view value) {
    const auto refuseUnless = [&](bool fits, std::string_view takes) {
        if (!fits) {
            throw InputError(fmt::format("{}: \"{:.60}\" is not allowed; it takes {}", key,
                                         fmt::format("{}", fmt::join(wordsOf(value), " ")), takes));
        }
    };
    if (key == "brick_anchor") {
        const std::string word = plainName(value.substr(0, value.find('#')));
        refuseUnless(std::ranges::count(anchors, word) > 0, "center or corner");
        statement[key] = word;
        return;
    }
    std::vector<double> numbers = numbersAmong(value);
    const auto areWithin = [&](double least, double most) {
        return !numbers.empty() && std::ranges::all_of(numbers, [&](double each) {
            return each >= least && each <= most;
        });
    };
    if (key == "gravity") {
        refuseUnless(numbers.size() <= 2 && areWithin(-1e7, 1e7), "[x, y], or one number for y");
        numbers.insert(numbers.begin(), 2 - numbers.size(), 0);
    } else {
        refuseUnless(areWithin(0.01, largestCourt), "the full width of each ball, all above 0");
        statement["ball_size"] = fmt::format("{}", numbers.front());
    }
    statement[key] = fmt::format("[{}]", fmt::join(numbers, ", "));
}

std::vector<double> statedNumbers(const StatedConventions& statement, std::string_view key) {
    const auto stated = statement.find(key);
    return stated == statement.end() ? std::vector<double>{} : numbersAmong(stated->second);
}

} // namespace

std::optional<Vec2> statedGravity(const StatedConventions& statement) {
    const std::vector<double> numbers = statedNumbers(statement, "gravity");
    return numbers.size() == 2 ? std::optional{Vec2{numbers[0], numbers[1]}} : std::nullopt;
}

std::optional<Anchor> statedBrickAnchor(const StatedConventions& statement) {
    const auto stated = statement.find("brick_anchor");
    return stated == statement.end()
               ? std::nullopt
               : std::optional{stated->second == "corner" ? Anchor::Corner : Anchor::Center};
}

std::vector<double> statedBallSizes(const StatedConventions& statement) {
    return statedNumbers(statement, "ball_sizes");
}

std::span<const ConventionKey> conventionKeys() {
    using C = Conventions;
    static const std::vector<ConventionKey> keys{
        {"court",
         "Court",
         "[x_min, y_min, x_max, y_max], the lines of the walls and goals",
         {},
         readCourt,
         [](const C& from) {
             return fmt::format("[{}, {}, {}, {}]", from.low.x, from.low.y, from.high.x,
                                from.high.y);
         }},
        {"walls",
         "Walls",
         "sides as seen on screen, such as top,bottom",
         {},
         readWalls,
         writeWalls},
        choiceKey<&C::yUp, directions>("y", "y runs", "down or up"),
        choiceKey<&C::shape, shapes>("ball_shape", "Ball shape", "circle or square"),
        {"ball_size",
         "Ball size",
         "the ball's full width, above 0",
         {},
         [](C& into, const Words& words) {
             into.ballSize = numbersOf(words, 1, 0.01, largestCourt)[0];
         },
         [](const C& from) { return fmt::format("{}", from.ballSize); }},
        choiceKey<&C::ballAnchor, anchors>("ball_anchor", "Ball position is its",
                                           "center, or corner: the one with the least x and y"),
        {"paddle_size",
         "Paddle size",
         "[width, height], both above 0",
         {},
         [](C& into, const Words& words) {
             const std::vector<double> size = numbersOf(words, 2, 0.01, largestCourt);
             into.paddleSize = {size[0], size[1]};
         },
         [](const C& from) {
             return fmt::format("[{}, {}]", from.paddleSize.x, from.paddleSize.y);
         }},
        choiceKey<&C::paddleAnchor, anchors>("paddle_anchor", "Paddle position is its",
                                             "center, or corner: the one with the least x and y"),
        choiceKey<&C::perTick, units>("velocity", "Velocity", "per-second or per-tick"),
        {"tick_rate",
         "Ticks a second",
         "a number from 1 to 10000",
         {},
         [](C& into, const Words& words) { into.tickRate = numbersOf(words, 1, 1, 10'000)[0]; },
         [](const C& from) { return fmt::format("{}", from.tickRate); }},
    };
    return keys;
}

const std::vector<std::string>& columnKeys() {
    static const std::vector<std::string> keys{
        "ball_x", "ball_y", "ball_vx",  "ball_vy",  "left_x", "left_y", "right_x", "right_y",
        "top_x",  "top_y",  "bottom_x", "bottom_y", "tick",   "dt",     "time"};
    return keys;
}

std::optional<std::pair<std::string, std::string>> statedIn(std::string_view line) {
    const std::size_t mark = line.find_first_not_of(" \t\"");
    if (mark == std::string_view::npos || line[mark] != '#') {
        return std::nullopt;
    }
    const std::size_t equals = line.find_first_of("=:");
    if (equals == std::string_view::npos) {
        return std::nullopt;
    }
    const Words key = wordsOf(line.substr(mark + 1, equals - mark - 1));
    return std::pair{fmt::format("{}", fmt::join(key, "_")), std::string(line.substr(equals + 1))};
}

void state(StatedConventions& statement, std::string_view key, std::string_view value) {
    const std::optional<std::string> known = keyLike(key);
    if (!known) {
        throw unknownName("key of a log", key, allKeys());
    }
    if (std::ranges::count(optionalKeys, *known) > 0) {
        stateOptional(statement, *known, value);
        return;
    }
    const Words words = wordsOf(value);
    const auto convention = std::ranges::find(conventionKeys(), *known, &ConventionKey::id);
    if (convention == conventionKeys().end()) {
        statement[*known] = fmt::format("{}", fmt::join(words, " "));
        return;
    }
    try {
        Conventions trial;
        convention->read(trial, words);
        statement[*known] = convention->write(trial);
    } catch (const InputError&) {
        throw InputError(fmt::format("{}: \"{:.60}\" is not allowed; it takes {}", *known,
                                     fmt::format("{}", fmt::join(words, " ")), convention->takes));
    }
}

void stateAssignment(StatedConventions& statement, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError("expected KEY=VALUE, such as ball_size=10");
    }
    state(statement, assignment.substr(0, equals), assignment.substr(equals + 1));
}

void stateFromComment(StatedConventions& statement, std::string_view key, std::string_view value) {
    const auto isAmong = [](const std::optional<std::string>& name) {
        return name && std::ranges::count(conventionKeys(), *name, &ConventionKey::id) > 0;
    };
    if (keyLike(key) == "gravity" && numbersAmong(value).empty()) {
        return; // "# gravity: on"
    }
    // "# time: 12:30" is a comment. A short word is near to a key by chance.
    const bool misspelled = !keyLike(key) && key.size() > 4 && isAmong(nearestName(key, allKeys()));
    if (misspelled || (keyLike(key) && value.find(':') == std::string_view::npos)) {
        state(statement, key, value);
    }
}

Conventions conventionsFrom(const StatedConventions& statement, Conventions usual) {
    for (const ConventionKey& key : conventionKeys()) {
        if (const auto stated = statement.find(key.id); stated != statement.end()) {
            key.read(usual, wordsOf(stated->second));
        }
    }
    return usual;
}

std::string headerLines(const StatedConventions& statement) {
    std::string lines;
    for (const std::string& key : allKeys()) {
        if (const auto stated = statement.find(key); stated != statement.end()) {
            const std::string& value = stated->second;
            const char* quote = value.starts_with('[') || parseNumber(value) ? "" : "\"";
            lines += fmt::format("# {} = {}{}{}\n", key, quote, value, quote);
        }
    }
    return lines;
}

} // namespace ponglab
