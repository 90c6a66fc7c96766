#include "core/probe/take.h"

#include "core/explain/words.h"
#include "core/model/utf8_text.h"

#include <fast_float/fast_float.h>
#include <fmt/ranges.h>

#include <utility>

namespace ponglab::probe {
namespace {

template <typename... Parts>
Take& told(Take& take, std::string_view word, const Parts&... parts) {
    take.commands += word;
    ((take.commands += fmt::format("\t{}", parts)), ...);
    take.commands += '\n';
    return take;
}

std::string_view cutFrom(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

double numberIn(std::string_view word) {
    double number = NAN;
    fast_float::from_chars(word.data(), word.data() + word.size(), number);
    return number;
}

std::vector<double> numbersIn(std::string_view words) {
    std::vector<double> numbers;
    while (!words.empty()) {
        numbers.push_back(numberIn(cutFrom(words, '\t')));
    }
    return numbers;
}

Box boxIn(std::string_view words) {
    std::vector<double> numbers = numbersIn(words);
    numbers.resize(4);
    const Vec2 corner{numbers[0], numbers[1]};
    return boxBetween(corner, corner + Vec2{numbers[2], numbers[3]});
}

Place placeIn(std::string_view& words) {
    Place place{std::string(cutFrom(words, '\t'))};
    const double line = numberIn(cutFrom(words, '\t'));
    place.line = line > 0 && line < 1e9 ? static_cast<int>(line) : 0;
    return place;
}

class FootageReader {
public:
    void read(std::string_view words) {
        const std::string_view word = cutFrom(words, '\t');
        if (word == "frame") {
            frame_.seconds = numberIn(cutFrom(words, '\t'));
            frame_.values = now_ = numbersIn(words);
            footage_.frames.push_back(std::exchange(frame_, {}));
        } else if (word == "canvas") {
            canvas_ = boxIn(words);
        } else if (word == "shape") {
            readShape(words);
        } else if (word == "variable") {
            const std::string path(cutFrom(words, '\t'));
            footage_.variables[path] = numberIn(words);
        } else if (word == "at") {
            frame_.lines.push_back({placeIn(words), now_, now_});
        } else if (word == "now" && !frame_.lines.empty()) {
            frame_.lines.back().after = now_ = numbersIn(words);
        } else if (word == "peeked" && !frame_.lines.empty()) {
            frame_.lines.back().peeked = numbersIn(words);
        } else if (word == "error" && !footage_.mishap) {
            footage_.mishap = {"crashes", placeIn(words), excerptOf(words, 300), false};
        } else if (word == "ended") {
            footage_.mishap = {std::string(cutFrom(words, '\t')), placeIn(words),
                               excerptOf(words, 300)};
        }
        if (word == "done" || word == "ended") {
            all.push_back(std::exchange(footage_, {}));
            frame_ = {};
        }
    }

    std::vector<Footage> all;

private:
    void readShape(std::string_view words) {
        using enum Drawn::Kind;
        const std::string_view kind = cutFrom(words, '\t');
        const Drawn drawn{kind == "round"   ? Round
                          : kind == "image" ? Image
                          : kind == "text"  ? Text
                                            : Box,
                          boxIn(words), canvas_};
        if (std::isfinite(length(drawn.box.center) + length(drawn.box.half) +
                          length(canvas_.half)) &&
            frame_.picture.size() < 1000) {
            frame_.picture.push_back(drawn);
        }
    }

    Footage footage_;
    GameFrame frame_;
    std::vector<double> now_;
    Box canvas_;
};

std::string howToGet(const std::string& module) {
    if (module == "tkinter" || module == "turtle") {
        return translated("The game needs tkinter, which this Python lacks. On Debian or Ubuntu, "
                          "run: sudo apt install python3-tk");
    }
    if (module == "pygame") {
        return translated(
            "The game needs pygame, which this Python lacks. Install it: python3 -m pip install "
            "pygame-ce. On Debian or Ubuntu: sudo apt install python3-pygame");
    }
    return phrase("The game needs the module {0}, which this Python lacks. If that is a library, "
                  "install it: python3 -m pip install {0}",
                  module);
}

} // namespace

Take& Take::watch(const Paths& paths) {
    return paths.empty() ? told(*this, "watch")
                         : told(*this, "watch", fmt::format("{}", fmt::join(paths, "\t")));
}

Take& Take::set(const std::string& path, double value) {
    return std::isfinite(value) ? told(*this, "set", path, value) : *this;
}

Take& Take::key(std::string_view name, bool down) {
    return told(*this, "key", name, down ? 1 : 0);
}

Take& Take::mouse(Vec2 place, bool down) {
    return told(*this, "mouse", place.x, place.y, down ? 1 : 0);
}

Take& Take::press(int button) {
    return told(*this, "press", button);
}

Take& Take::seed(std::uint32_t number) {
    return told(*this, "seed", number >> 1U);
}

Take& Take::fence(Box bounds) {
    return told(*this, "fence", bounds.low().x, bounds.high().x, bounds.low().y, bounds.high().y);
}

Take& Take::step(int frames, double delay) {
    return frames > 0 ? told(*this, "step", frames, delay) : *this;
}

Take& Take::read() {
    return told(*this, "read");
}

Take& Take::listShapes(bool on) {
    return told(*this, "shapes", on ? 1 : 0);
}

Take& Take::listVariables() {
    return told(*this, "variables");
}

Take& Take::trace() {
    return told(*this, "trace", 1);
}

Take& Take::peek(const Place& place, const std::vector<std::string>& expressions) {
    return told(*this, "peek", place.file, place.line,
                fmt::format("{}", fmt::join(expressions, "\t")));
}

Take& Take::then(const Take& more) {
    commands += more.commands;
    return *this;
}

const Picture& Footage::lastPicture() const {
    static const Picture none;
    const auto found = std::find_if(frames.rbegin(), frames.rend(),
                                    [](const GameFrame& each) { return !each.picture.empty(); });
    return found == frames.rend() ? none : found->picture;
}

std::string describe(const Mishap& mishap) {
    const std::string& why = mishap.why;
    const std::string what =
        why == "crashes" ? phrase("The game stops with an error. {}", mishap.text)
        : why == "lacks" ? howToGet(mishap.text)
        : why == "hangs"
            ? translated("The game hangs: it shows no new frame. Look for a loop that never ends.")
        : why == "floods" ? translated("The game floods its output, and shows no new frame. Look "
                                       "for a loop that prints and never ends.")
        : why == "asks" ? translated("The game waits for something to be typed in the console. For "
                                     "the test, put a fixed value in its place.")
        : why == "quits"  ? translated("The game quits.")
        : why == "strays" ? translated("The game leaves its main loop, and does not come back.")
                          : phrase("The game {}.", mishap.text);
    return mishap.place.file.empty() ? what : printable(nameOf(mishap.place)) + ": " + what;
}

std::vector<Footage> footageIn(std::string_view reply) {
    FootageReader reader;
    while (!reply.empty() && (reader.all.empty() || !reader.all.back().endsGame())) {
        const std::string_view line = cutFrom(reply, '\n');
        reader.read(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line);
    }
    return std::move(reader.all);
}

} // namespace ponglab::probe
