#include "core/script/vocabulary.h"

#include "core/model/spelling.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace ponglab {
namespace {

// speedx, x_vel, dy, changeY
std::string_view velocityMeantBy(std::string name) {
    std::ranges::transform(name, name.begin(), lowered);
    for (const std::string_view word :
         {"velocity", "speed", "change", "direction", "vel", "dir", "d", "v", "_"}) {
        if (const std::size_t at = name.find(word); at != std::string::npos) {
            name.erase(at, word.size());
        }
    }
    return name == "x" ? "vx" : name == "y" ? "vy" : "";
}

} // namespace

std::vector<Word> vocabularyWith(std::initializer_list<Word> own) {
    std::vector<Word> words({
        {"", "update", "(ball, paddles, court, dt)",
         "Yours to write: one whole tick, walls included."},
        {"", "bounce", "(ball, paddle, normal)",
         "Yours to write: set ball.vx and ball.vy at a paddle's face."},
        {"", "steer", "(paddle, ball, court, dt)",
         "Yours to write: return -1 to 1, a share of the paddle's speed."},
        {"", "collide", "(a, b)",
         "Yours to write: two balls are near. Test if they touch, and bounce them."},
        {"", "ball", "", "The ball: x, y, vx, vy, radius, mass and memory."},
        {"", "paddle", "", "A paddle: x, y, width, height, vx, vy, side, speed and memory."},
        {"", "court", "", "The court: width, height, what each side is, gravity and obstacles."},
        {"", "normal", "", "The unit vector out of the paddle's face, toward the ball."},
        {"", "dt", "", "The tick's length in seconds."},
        {"", "math", "", "Functions of numbers."},
        {"", "draw", "", "Shapes on the court, for this tick."},
        {"", "slider", "(name, default, low, high)",
         "A live slider in Parameters. It returns the value."},
        {"", "print", "(value, ...)", "Shows values, in the tick that printed them."},

        {"ball", "x", "", "Its center, in px from the left."},
        {"ball", "y", "", "Its center, in px from the top."},
        {"ball", "vx", "", "Its velocity to the right, in px/s."},
        {"ball", "vy", "", "Its velocity downward, in px/s."},
        {"ball", "radius", "", "Half its width, in px."},
        {"ball", "shape", "", "\"circle\" or \"square\"."},
        {"ball", "time", "", "Seconds since its serve; 0 while it waits for one."},
        {"ball", "memory", "", "A few numbers and booleans, by name, that last from tick to tick."},
        {"ball", "spin", "", "How fast it turns, in radians a second, from x toward y."},
        {"ball", "mass", "", "How hard it is to push; 1 unless the scene says otherwise."},

        {"paddle", "x", "", "Its center, in px from the left."},
        {"paddle", "y", "", "Its center, in px from the top."},
        {"paddle", "width", "", "Its whole width, in px."},
        {"paddle", "height", "", "Its whole height, in px."},
        {"paddle", "vx", "", "Its velocity to the right in this tick, in px/s."},
        {"paddle", "vy", "", "Its velocity downward in this tick, in px/s."},
        {"paddle", "side", "", "\"left\", \"right\", \"top\" or \"bottom\"."},
        {"paddle", "speed", "", "Its top speed, in px/s."},
        {"paddle", "memory", "",
         "A few numbers and booleans, by name, that last from tick to tick."},

        {"court", "width", "", "In px."},
        {"court", "height", "", "In px."},
        {"court", "left", "", "\"wall\" or \"goal\"."},
        {"court", "right", "", "\"wall\" or \"goal\"."},
        {"court", "top", "", "\"wall\" or \"goal\"."},
        {"court", "bottom", "", "\"wall\" or \"goal\"."},
        {"court", "gravity", "", "Its x and y, in px/s². update must add it to the velocity."},
        {"court", "curve", "",
         "After each tick, the game turns the ball's velocity by curve × spin × dt radians."},
        {"court", "restitution", "",
         "The share of its speed along the normal that a bounce keeps."},
        {"court", "obstacles", "", "The list of the bricks and bumpers that still stand."},

        {"gravity", "x", "", "The pull to the right, in px/s²."},
        {"gravity", "y", "", "The pull downward, in px/s²."},

        {"obstacle", "x", "", "Its center, in px from the left."},
        {"obstacle", "y", "", "Its center, in px from the top."},
        {"obstacle", "shape", "", "\"box\" or \"circle\"."},
        {"obstacle", "width", "", "Its whole width before it is turned, in px."},
        {"obstacle", "height", "", "Its whole height before it is turned, in px."},
        {"obstacle", "angle", "", "How far it is turned, in degrees from x toward y."},
        {"obstacle", "radius", "", "Of a circle, in px; 0 for a box."},
        {"obstacle", "hits", "", "How many more it takes to go; 0 if it never goes."},
        {"obstacle", "hit", "()", "Counts a hit on it."},
        {"obstacle", "gone", "", "True once hit() has used up its hits."},

        {"normal", "x", "", "-1, 0 or 1."},
        {"normal", "y", "", "-1, 0 or 1."},

        {"draw", "point", "(x, y)", "A dot."},
        {"draw", "line", "(x1, y1, x2, y2)", "A line between two places."},
        {"draw", "arrow", "(x, y, dx, dy)", "An arrow from a place, so many px long."},
        {"draw", "box", "(x, y, width, height)", "A box about its center."},
        {"draw", "circle", "(x, y, radius)", "A circle."},
        {"draw", "label", "(x, y, text)", "Text at a place."},
    });
    words.insert(words.end(), own);
    return words;
}

std::string fieldAdvice(std::span<const Word> vocabulary, std::string_view owner,
                        std::string_view field) {
    std::vector<std::string> fields;
    for (const Word& word : vocabulary) {
        if (word.owner == owner) {
            fields.emplace_back(word.name);
        }
    }
    const bool moves = owner == "ball" || owner == "paddle";
    std::optional<std::string> meant = nearestName(field, fields);
    if (const std::string_view velocity = velocityMeantBy(std::string(field));
        moves && !velocity.empty() && field.size() > 1) {
        meant = velocity;
    } else if (field.size() == 1 || field == "atan2") { // w, h, r; or a capital
        const auto found = std::ranges::find_if(fields, [&](const std::string& each) {
            return field.size() == 1 ? each[0] == lowered(field[0]) : each == "atan";
        });
        meant = found == fields.end() ? std::nullopt : std::optional{*found};
    }
    return fmt::format("{} It has: {}.", meant ? "; did you mean " + *meant + "?" : ".",
                       fmt::join(fields, ", "));
}

} // namespace ponglab
