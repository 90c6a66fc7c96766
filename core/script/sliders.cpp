#include "core/script/sliders.h"

#include <locale>
#include <sstream>

namespace ponglab::script {
namespace {

// Reads `, -1.5` off the front.
std::optional<double> takeNumber(std::span<const Token>& tokens) {
    const std::size_t at = tokens.size() > 1 && tokens[1].text == "-" ? 2 : 1;
    if (tokens.size() <= at || tokens[0].text != "," || tokens[at].kind != Token::Kind::Number) {
        return std::nullopt;
    }
    std::istringstream digits{std::string(tokens[at].text)};
    digits.imbue(std::locale::classic());
    double number = 0;
    digits >> number;
    tokens = tokens.subspan(at + 1);
    return digits.eof() && !digits.fail() ? std::optional{at == 2 ? -number : number}
                                          : std::nullopt;
}

} // namespace

std::string problemWith(const Slider& slider) {
    constexpr double most = 1e9;
    if (!isMemoryName(slider.name)) {
        return "A slider's name is one word of letters, digits and _, such as \"top_speed\".";
    }
    const bool inOrder = -most <= slider.low && slider.low < slider.high && slider.high <= most &&
                         slider.low <= slider.usual && slider.usual <= slider.high;
    return inOrder ? ""
                   : "A slider is slider(name, default, low, high), with low below high and the "
                     "default between them.";
}

void addWrittenSliders(Script& script, std::span<const Token> tokens) {
    for (; tokens.size() > 3; tokens = tokens.subspan(1)) {
        if (tokens[0].text != "slider" || tokens[1].text != "(" ||
            tokens[2].kind != Token::Kind::Text) {
            continue;
        }
        std::span<const Token> rest = tokens.subspan(3);
        const std::array numbers{takeNumber(rest), takeNumber(rest), takeNumber(rest)};
        if (!numbers[0] || !numbers[1] || !numbers[2] || rest.empty() || rest[0].text != ")") {
            continue;
        }
        const Slider slider{std::string(tokens[2].text.substr(1, tokens[2].text.size() - 2)),
                            *numbers[0], *numbers[1], *numbers[2]};
        if (std::string problem = problemWith(slider); !problem.empty()) {
            throw CodeFailure({script.name, tokens[0].line, std::move(problem)});
        }
        if (std::ranges::count(script.sliders, slider.name, &Slider::name) == 0 &&
            script.sliders.size() < maxSliders) {
            script.sliders.push_back(slider);
        }
    }
}

} // namespace ponglab::script
