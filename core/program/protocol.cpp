#include "core/program/protocol.h"

#include "core/model/random.h"
#include "core/model/utf8_text.h"
#include "core/parameters/value.h"

#include <fmt/format.h>

#include <bit>

namespace ponglab {
namespace {

constexpr std::size_t wallsPlace = 3;
constexpr double farthestPlace = 1e9; // that a saved moment can hold
constexpr std::string_view blanks = " \t\r";

// One more than an answer has, at most.
std::vector<std::string_view> firstWordsOf(std::string_view line) {
    std::vector<std::string_view> words;
    while (words.size() < 6 && line.find_first_not_of(blanks) != std::string_view::npos) {
        line.remove_prefix(line.find_first_not_of(blanks));
        words.push_back(line.substr(0, line.find_first_of(blanks)));
        line.remove_prefix(words.back().size());
    }
    return words;
}

bool startsAsNumber(std::string_view word) {
    return parseNumber(word) ||
           word.substr(0, 2).find_first_of("0123456789") != std::string_view::npos;
}

std::string unusable(std::string_view name, double value, double most) {
    if (std::isnan(value)) {
        return fmt::format("{} is NaN, which is not a number. Was there a division by zero?", name);
    }
    return std::abs(value) > most
               ? fmt::format("{} is {}; at most {} is allowed. Does something grow on every tick?",
                             name, value, most)
               : "";
}

} // namespace

Question::Question(const Flight& flight) {
    const Court& court = flight.parameters.court;
    double walls = 0;
    for (const Side side : allSides) {
        walls += court.isWall(side) ? sideId(side).bit() : 0;
    }
    const Ball& ball = flight.ball;
    numbers_.reserve(10 + 6 * flight.paddles.size());
    numbers_ = {flight.duration, court.size.x,
                court.size.y,    walls,
                ball.position.x, ball.position.y,
                ball.velocity.x, ball.velocity.y,
                flight.radius,   static_cast<double>(flight.paddles.size())};
    for (const PaddleMove& paddle : flight.paddles) {
        const Box& box = paddle.start;
        numbers_.insert(numbers_.end(), {box.center.x, box.center.y, 2 * box.half.x, 2 * box.half.y,
                                         paddle.velocity.x, paddle.velocity.y});
    }
    for (double& number : numbers_) {
        number += 0.0; // a saved file does not keep the sign of a zero
    }
}

std::string Question::line() const {
    std::string walls;
    for (const Side side : allSides) {
        if ((static_cast<int>(numbers_[wallsPlace]) & sideId(side).bit()) != 0) {
            walls += nameOf(side).front();
        }
    }
    std::string text = "tick";
    for (std::size_t place = 0; place < numbers_.size(); ++place) {
        if (place == wallsPlace) {
            text += walls.empty() ? " -" : " " + walls;
        } else {
            fmt::format_to(std::back_inserter(text), " {}", numbers_[place]);
        }
    }
    return text;
}

std::uint64_t Question::key() const {
    std::uint64_t hash = 0;
    for (const double number : numbers_) {
        hash = scramble(hash ^ std::bit_cast<std::uint64_t>(number));
    }
    return hash;
}

bool isAnswerLine(std::string_view line) {
    const std::vector<std::string_view> words = firstWordsOf(line);
    if (words.size() < 2 || words[0] != "ball") {
        return false;
    }
    // One of the four may be None, or undefined.
    const std::ptrdiff_t others =
        std::ssize(words) - 1 - std::ranges::count_if(words, startsAsNumber);
    return others == 0 || (others == 1 && words.size() == 5);
}

ReadAnswer readAnswer(std::string_view line) {
    const std::vector<std::string_view> words = firstWordsOf(line);
    const auto refusal = [&](const std::string& why, bool wellFormed) {
        return ReadAnswer{
            {.failure = fmt::format("It answered \"{}\". {}", excerptOf(line, 100), why)},
            wellFormed};
    };
    if (words.size() != 5) {
        return refusal("An answer is \"ball X Y VX VY\": four numbers, with spaces between them.",
                       false);
    }
    constexpr std::array names{"X", "Y", "VX", "VY"};
    std::array<double, 4> numbers{};
    for (std::size_t place = 0; place < numbers.size(); ++place) {
        const std::string_view word = words[place + 1];
        const std::optional<double> number = parseNumber(word);
        if (!number) {
            const bool comma = word.find(',') != std::string_view::npos;
            return refusal(fmt::format("{} is not a number. {}", names[place],
                                       comma ? "Write 1.5 with a point, and no commas."
                                             : "An answer is \"ball X Y VX VY\"."),
                           false);
        }
        numbers[place] = *number;
    }
    for (std::size_t place = 0; place < numbers.size(); ++place) {
        const double most = place < 2 ? farthestPlace : maxBallSpeed;
        if (const std::string why = unusable(names[place], numbers[place], most); !why.empty()) {
            return refusal(why, true);
        }
    }
    return {{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}}, true};
}

} // namespace ponglab
