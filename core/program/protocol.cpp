#include "core/program/protocol.h"

#include "core/model/random.h"
#include "core/model/utf8_text.h"
#include "core/parameters/value.h"

#include <fmt/ranges.h>

#include <bit>

namespace ponglab {
namespace {

constexpr std::size_t wallsPlace = 3;
constexpr double farthestPlace = 1e9; // that a saved moment can hold
constexpr std::string_view blanks = " \t\r";

// One more than an answer has, at most.
std::vector<std::string_view> firstWordsOf(std::string_view line, int ballCount = 1) {
    std::vector<std::string_view> words;
    while (std::ssize(words) < 2 + 4 * ballCount &&
           line.find_first_not_of(blanks) != std::string_view::npos) {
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

void dropSignsOfZeros(std::vector<double>& numbers) {
    for (double& number : numbers) {
        number += 0.0; // a saved file does not keep the sign of a zero
    }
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
    dropSignsOfZeros(numbers_);
    if (const Parameters& parameters = flight.parameters;
        !isPlainPong(parameters) || flight.body.mass != 1) {
        scene_ = {parameters.gravity.x, parameters.gravity.y, parameters.collision.restitution,
                  flight.body.mass};
        dropSignsOfZeros(scene_);
        obstacles_ = script::standingIn(flight);
        ballsMeet_ = parameters.collision.betweenBalls;
    }
}

Question::Question(const Flight& first, const Flight& second)
    : numbers_{first.parameters.collision.restitution}, ballCount_(2) {
    for (const Flight* flight : {&first, &second}) {
        const Ball& ball = flight->ball;
        numbers_.insert(numbers_.end(), {ball.position.x, ball.position.y, ball.velocity.x,
                                         ball.velocity.y, flight->radius, flight->body.mass});
    }
    dropSignsOfZeros(numbers_);
}

std::string Question::sceneLine() const {
    if (scene_.empty()) {
        return {};
    }
    const std::span list = script::listOf(obstacles_);
    std::string text = fmt::format("scene {} {}", fmt::join(scene_, " "), list.size());
    for (const script::StandingObstacle& obstacle : list) {
        const std::array numbers = obstacle.numbers();
        fmt::format_to(std::back_inserter(text), " {} {}",
                       obstacle.shape == ObstacleShape::Circle ? "circle" : "box",
                       fmt::join(std::span(numbers).subspan(1), " "));
    }
    return text;
}

std::string Question::line() const {
    if (ballCount_ == 2) {
        return fmt::format("collide {}", fmt::join(numbers_, " "));
    }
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
    std::uint64_t hash = (ballCount_ == 2 ? 2 : 0) + (ballsMeet_ ? 1 : 0);
    for (const std::vector<double>* numbers : {&numbers_, &scene_}) {
        for (const double number : *numbers) {
            hash = scramble(hash ^ std::bit_cast<std::uint64_t>(number));
        }
    }
    return obstacles_ ? scramble(hash ^ obstacles_->hash) : hash;
}

std::optional<int> hitIn(std::string_view line) {
    const std::vector<std::string_view> words = firstWordsOf(line);
    const std::optional<double> place =
        words.size() == 2 && words[0] == "hit" ? parseNumber(words[1]) : std::nullopt;
    return place && std::abs(*place) < 1e9 && *place == std::floor(*place)
               ? std::optional{static_cast<int>(*place)}
               : std::nullopt;
}

bool isAnswerLine(std::string_view line, int ballCount) {
    const std::vector<std::string_view> words = firstWordsOf(line, ballCount);
    if (words.size() < 2 || (words[0] != "ball" && (ballCount == 1 || words[0] != "balls"))) {
        return false;
    }
    // One of the numbers may be None, or undefined.
    const std::ptrdiff_t others =
        std::ssize(words) - 1 - std::ranges::count_if(words, startsAsNumber);
    return others == 0 || (others == 1 && std::ssize(words) == 1 + 4 * ballCount);
}

ReadAnswer readAnswer(std::string_view line, int ballCount) {
    const std::vector<std::string_view> words = firstWordsOf(line, ballCount);
    const std::string form = ballCount == 1
                                 ? R"(An answer is "ball X Y VX VY")"
                                 : R"(The answer to "collide" is "balls X Y VX VY X Y VX VY")";
    const auto refusal = [&](const std::string& why, bool wellFormed) {
        return ReadAnswer{
            {.failure = fmt::format("It answered \"{}\". {}", excerptOf(line, 100), why)},
            wellFormed};
    };
    if (std::ssize(words) != 1 + 4 * ballCount) {
        return refusal(fmt::format("{}: {} numbers, with spaces between them.", form,
                                   ballCount == 1 ? "four" : "eight"),
                       false);
    }
    constexpr std::array names{"X", "Y", "VX", "VY"};
    std::array<double, 8> numbers{};
    for (std::size_t place = 0; place + 1 < words.size(); ++place) {
        const std::string_view word = words[place + 1];
        const std::optional<double> number = parseNumber(word);
        if (!number) {
            const bool comma = word.find(',') != std::string_view::npos;
            return refusal(
                fmt::format("{} is not a number. {}", names[place % 4],
                            comma ? "Write 1.5 with a point, and no commas." : form + "."),
                false);
        }
        numbers[place] = *number;
    }
    for (std::size_t place = 0; place < numbers.size(); ++place) {
        const double most = place % 4 < 2 ? farthestPlace : maxBallSpeed;
        if (const std::string why = unusable(names[place % 4], numbers[place], most);
            !why.empty()) {
            return refusal(why, true);
        }
    }
    Answer answer{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    if (ballCount == 2) {
        answer.other = {{numbers[4], numbers[5]}, {numbers[6], numbers[7]}};
    }
    return {answer, true};
}

} // namespace ponglab
