// The way there, of protocol.h.
#include "core/script/python/interpreter.h"
#include "core/script/python/protocol.h"

#include <fmt/format.h>

#include <bit>
#include <cstring>

namespace ponglab::python {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t detailPlace = 2;

void putNumbers(std::string& bytes, std::initializer_list<double> numbers) {
    std::size_t at = bytes.size();
    bytes.resize(at + numbers.size() * sizeof(double));
    for (double number : numbers) {
        number += 0.0; // a saved file does not keep the sign of a zero
        std::memcpy(&bytes[at], &number, sizeof number);
        at += sizeof number;
    }
}

void putMemory(std::string& bytes, int owner, const MemoryTable& memory) {
    const auto spelled = [](const auto& value) { return fmt::format("{}", value); };
    for (const auto& [key, value] : memory) {
        const auto* truth = std::get_if<bool>(&value);
        bytes += fmt::format("memory\t{}\t{}\t{}\t{}\n", owner, std::visit(spelled, key),
                             std::array{"bool", "int", "float"}[value.index()],
                             truth == nullptr ? std::visit(spelled, value)
                             : *truth         ? "True"
                                              : "False");
    }
}

// The text, with its sliders at their values. It fits a double.
double numberOfScript(const Script& script, const SliderValues& values) {
    std::uint64_t hash = script.answers->textHash;
    for (const Slider& slider : script.sliders) {
        if (const double value = valueOf(slider, values); value != slider.usual) {
            hash =
                script::hashOfBytes(slider.name, hash ^ std::bit_cast<std::uint64_t>(value + 0.0));
        }
    }
    return static_cast<double>(hash >> 11U);
}

double wallsOf(const Court& court) {
    int walls = 0;
    for (const Side side : allSides) {
        walls += court.isWall(side) ? 1 << indexOf(side) : 0;
    }
    return walls;
}

template <typename Number>
double asNumber(Number number) {
    return static_cast<double>(static_cast<std::int64_t>(number));
}

} // namespace

Request::Request(const Script& script, const Call& call) {
    const std::span paddles = call.ownPaddle == nobody
                                  ? std::span(call.paddles).first(call.paddleCount)
                                  : std::span(call.paddles).subspan(call.ownPaddle, 1);
    bytes_.reserve(sizeof(double) * (24 + 8 * paddles.size()));
    putNumbers(bytes_, {numberOfScript(script, *call.sliders), asNumber(call.function), 0, 0,
                        asNumber(paddles.size()), call.position.x, call.position.y, call.velocity.x,
                        call.velocity.y, call.ballTime, asNumber(call.draws)});
    if (call.function == script::Function::TopLevel) {
        for (const Slider& slider : script.sliders) {
            bytes_ += fmt::format("{}={} ", slider.name, valueOf(slider, *call.sliders));
        }
        bytes_ += "\n" + script.text;
    } else {
        putNumbers(bytes_,
                   {call.dt, call.body.radius, asNumber(call.body.shape),
                    asNumber(call.stream.seed), asNumber(call.stream.purpose),
                    asNumber(call.stream.owner), asNumber(call.mustLeave), call.normal.x,
                    call.normal.y, call.court.size.x, call.court.size.y, wallsOf(call.court)});
        for (const auto& [box, velocity, side, speed, memory] : paddles) {
            putNumbers(bytes_, {box.center.x, box.center.y, 2 * box.half.x, 2 * box.half.y,
                                velocity.x, velocity.y, asNumber(side), speed});
        }
        putMemory(bytes_, 0, call.ballMemory);
        for (int place = 0; place < std::ssize(paddles); ++place) {
            putMemory(bytes_, 1 + place, paddles[place].memory);
        }
    }
    key_ = script::hashOfBytes(bytes_);
}

std::string Request::bytes(Detail detail, int ticksAhead) const {
    std::string wishes;
    putNumbers(wishes, {asNumber(detail), asNumber(ticksAhead)});
    return std::string(bytes_).replace(detailPlace * sizeof(double), wishes.size(), wishes);
}

bool isLoading(std::string_view request) {
    return request.substr(sizeof(double), sizeof(double)) == std::string(sizeof(double), '\0');
}

void moveOn(Call& call) {
    call.ballTime += call.dt;
    for (script::PaddleArgument& paddle : call.paddles) {
        paddle.box.center += paddle.velocity * call.dt;
    }
}

} // namespace ponglab::python
