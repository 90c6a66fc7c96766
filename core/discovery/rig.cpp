#include "core/discovery/rig.h"

#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/model/utf8_text.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"

#include <ranges>

namespace ponglab::probe {
namespace {

std::string sizeInWords(Vec2 half) {
    return phrase("{} × {} px", showNumber(2 * half.x, 3), showNumber(2 * half.y, 3));
}

std::vector<std::string> startKeysIn(std::string_view list) {
    std::vector<std::string> keys;
    for (const auto part : std::views::split(list, ',')) {
        std::string key(part.begin(), part.end());
        std::erase(key, ' ');
        std::ranges::transform(key, key.begin(),
                               [](unsigned char each) { return std::tolower(each); });
        key = key == "enter" ? "return" : key;
        if (!listsKey("space return escape tab up down left right", key) &&
            (key.size() != 1 || std::isalnum(static_cast<unsigned char>(key[0])) == 0)) {
            throw InputError(
                "start: each key must be a letter, a digit, space, return, escape, tab, up, down, "
                "left or right");
        }
        keys.push_back(key);
    }
    return keys;
}

} // namespace

double Handle::placeIn(const Values& values) const {
    return gauge.at(valueIn(values, gauge.path));
}

void Handle::move(Take& take, const Values& values, double to) const {
    for (const Gauge& lever : levers) {
        const double value = valueIn(values, lever.path) + (to - placeIn(values)) / lever.scale;
        // An int would drop the whole of 4.999999.
        take.set(lever.path,
                 std::abs(value - std::round(value)) < 1e-6 ? std::round(value) : value);
    }
}

double KeyTravel::after(int frames) const {
    const int known = static_cast<int>(distances.size());
    return frames <= 0 ? 0
           : frames <= known
               ? distances[frames - 1]
               : distances.back() + (frames - known) * (distances.back() - distances[known - 2]);
}

int Rig::paddleOn(Side side) const {
    const auto found = std::ranges::find(paddles, side, &PaddleRig::side);
    return found == paddles.end() ? nobody : static_cast<int>(found - paddles.begin());
}

Paths Rig::watched() const {
    Paths paths{ball[0].gauge.path, ball[1].gauge.path};
    for (const PaddleRig& paddle : paddles) {
        paths.push_back(paddle.along.gauge.path);
    }
    return paths;
}

std::string describe(const Rig& rig) {
    std::string text =
        phrase("The court is {}. The ball is {}, at {} and {}.", sizeInWords(rig.court / 2),
               sizeInWords(rig.ballHalf), rig.ball[0].gauge.path, rig.ball[1].gauge.path);
    for (const PaddleRig& paddle : rig.paddles) {
        text += " " + phrase("The {} paddle is {}, at {}.", translated(nameOf(paddle.side)),
                             sizeInWords(paddle.half), paddle.along.gauge.path);
    }
    if (rig.hasBricks()) {
        text += " " + (rig.brickLooks.size() == 1
                           ? phrase("There are {} bricks of {}.", rig.brickCount,
                                    sizeInWords(rig.inLab(rig.brickLooks.front().box).half))
                           : phrase("There are {} bricks.", rig.brickCount));
    }
    return printable(text);
}

void addHint(Hints& hints, std::string_view assignment) {
    const std::string_view key = assignment.substr(0, assignment.find('='));
    const std::string_view value = assignment.substr(std::min(key.size() + 1, assignment.size()));
    const int which = findName("key", key, {"ball_x", "ball_y", "ball", "start"});
    if (which < 2) {
        hints.ball[which] = value;
    } else if (which == 3) {
        hints.startKeys = startKeysIn(value);
    } else {
        const std::size_t cross = std::min(value.find_first_of("x,"), value.size());
        const std::optional<double> width = parseNumber(value.substr(0, cross));
        const std::optional<double> height =
            cross == value.size() ? width : parseNumber(value.substr(cross + 1));
        if (!width || !height) {
            throw InputError("ball: give the size that it is drawn in, such as 20x20");
        }
        hints.ballSize = {*width, *height};
    }
}

} // namespace ponglab::probe
