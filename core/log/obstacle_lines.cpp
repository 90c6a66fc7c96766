#include "core/log/obstacle_lines.h"

#include "core/log/conventions.h"
#include "core/log/table.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr double farthestObstacle = 100'000;

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

// "10,5; 20" and "10,5, 20" have one, and "10,5,20" has none.
bool hasDecimalCommas(std::string_view text) {
    int withinWord = 0;
    int words = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == ',' && at > 0 && isDigitAt(text, at - 1) && isDigitAt(text, at + 1)) {
            if (++withinWord > 1) {
                return false;
            }
        } else if (isDigitAt(text, at) && !isDigitAt(text, at + 1) &&
                   !(text.substr(at + 1).starts_with(',') && isDigitAt(text, at + 2))) {
            withinWord = 0;
            ++words;
        }
    }
    return words > 2 && text.find('.') == std::string_view::npos;
}

Obstacle bodyOf(const std::vector<double>& numbers, std::string_view key) {
    const auto isLength = [&](std::size_t at) { return at >= numbers.size() || numbers[at] > 0; };
    if (numbers.size() < 3 || numbers.size() > 5 || !isLength(2) || !isLength(3)) {
        throw InputError(fmt::format("{} takes [x, y, width, height], with an angle in degrees "
                                     "after them if it is turned, or [x, y, radius]. Its size must "
                                     "be above 0",
                                     key));
    }
    Obstacle body{.position = {numbers[0], numbers[1]}, .hits = key == "obstacle" ? 0 : 1};
    if (numbers.size() == 3) {
        body.shape = ObstacleShape::Circle;
        body.radius = numbers[2];
    } else {
        body.size = {numbers[2], numbers[3]};
        body.angle = numbers.size() == 5 ? numbers[4] : 0;
    }
    return body;
}

Obstacle obstacleInGame(Obstacle body, const Conventions& game) {
    body.position = game.inGame(body.position);
    body.angle = game.flipped({0, body.angle}).y;
    return body;
}

} // namespace

std::vector<double> numbersAmong(std::string_view text) {
    std::string plain(text.substr(0, text.find('#')));
    for (std::size_t at = 0; (at = plain.find("−", at)) != std::string::npos;) {
        plain.replace(at, std::string_view("−").size(), "-");
    }
    const bool hasCommas = hasDecimalCommas(plain);
    std::vector<double> numbers;
    std::string word;
    // The 2 of "Rect2" is part of a word, and so no number.
    for (std::size_t at = 0; at <= plain.size(); ++at) {
        const char letter = at < plain.size() ? plain[at] : ' ';
        if (letter == ',' && hasCommas && !word.empty() && isDigitAt(plain, at + 1)) {
            word += '.';
        } else if (std::string_view(" \t\r,;:=\"'()[]{}<>").find(letter) ==
                   std::string_view::npos) {
            word += letter;
        } else if (!word.empty()) {
            if (const std::optional<double> number = parseNumber(word)) {
                numbers.push_back(*number);
            }
            word.clear();
        }
    }
    return numbers;
}

std::optional<PrintedObstacle> obstacleIn(std::string_view line) {
    const auto stated = statedIn(line);
    if (!stated) {
        return std::nullopt;
    }
    std::string key = plainName(stated->first);
    key.erase(key.find_last_not_of("0123456789") + 1);
    const bool isPlural = key == "bricks" || key == "obstacles";
    key.resize(key.size() - (isPlural ? 1 : 0));
    if (key != "brick" && key != "obstacle" && key != "gone") {
        return std::nullopt;
    }
    // "# bricks = 40" is a comment.
    const std::vector<double> numbers = numbersAmong(stated->second);
    if (numbers.size() < (isPlural ? 3U : 1U)) {
        return std::nullopt;
    }
    if (!std::ranges::all_of(numbers,
                             [](double each) { return std::abs(each) <= farthestObstacle; })) {
        throw InputError(fmt::format("{} takes numbers from -{} to {}", key, farthestObstacle,
                                     farthestObstacle));
    }
    if (key != "gone") {
        return PrintedObstacle{bodyOf(numbers, key)};
    }
    if (numbers.size() < 2) {
        throw InputError("gone takes [x, y], as they were printed for the brick");
    }
    return PrintedObstacle{{.position = {numbers[0], numbers[1]}}, true};
}

std::string lineOf(const PrintedObstacle& printed) {
    const Obstacle& body = printed.body;
    const std::string more =
        printed.isGone                        ? ""
        : body.shape == ObstacleShape::Circle ? fmt::format(", {}", body.radius)
        : body.angle == 0                     ? fmt::format(", {}, {}", body.size.x, body.size.y)
                          : fmt::format(", {}, {}, {}", body.size.x, body.size.y, body.angle);
    const char* const standing = body.hits > 0 ? "brick" : "obstacle";
    return fmt::format("# {} = [{}, {}{}]", printed.isGone ? "gone" : standing, body.position.x,
                       body.position.y, more);
}

std::string obstacleLine(const Obstacle& body, const Conventions& game) {
    return lineOf({obstacleInGame(body, game)}) + "\n";
}

std::string goneLine(const Obstacle& body, const Conventions& game) {
    return lineOf({obstacleInGame(body, game), true}) + "\n";
}

Obstacle obstacleInLab(Obstacle printed, const Conventions& game, Anchor anchor) {
    const bool isBox = printed.shape == ObstacleShape::Box;
    printed.position =
        game.inLab(printed.position + (isBox ? toCenter(anchor, printed.size) : Vec2{}));
    printed.angle = game.flipped({0, printed.angle}).y;
    return printed;
}

} // namespace ponglab
