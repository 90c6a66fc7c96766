// The way there, of protocol.h.
#include "core/script/line_steps.h"
#include "core/script/python/interpreter.h"
#include "core/script/python/protocol.h"

#include <fmt/format.h>

#include <bit>
#include <cstring>

namespace ponglab::python {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t detailPlace = 2;
constexpr int moreThanPong = 8;
constexpr std::size_t shortList = 8;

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

std::string listsOf(const Call& call, bool withObstacles, bool narrated) {
    std::string bytes;
    const std::span list = withObstacles ? script::listOf(call.obstacles)
                                         : std::span<const script::StandingObstacle>{};
    putNumbers(bytes, {asNumber(list.size())});
    for (const script::StandingObstacle& obstacle : list) {
        for (const double number : obstacle.numbers()) {
            putNumbers(bytes, {number});
        }
    }
    const std::vector<bool> told = narrated ? script::obstaclesToTell(call) : std::vector<bool>{};
    putNumbers(bytes, {asNumber(std::ranges::count(told, true))});
    for (std::size_t place = 0; place < told.size(); ++place) {
        if (told[place]) {
            putNumbers(bytes, {asNumber(place)});
        }
    }
    return bytes;
}

} // namespace

Request::Request(const Script& script, const Call& call) : call_(call) {
    const std::span paddles = call.ownPaddle == nobody
                                  ? std::span(call.paddles).first(call.paddleCount)
                                  : std::span(call.paddles).subspan(call.ownPaddle, 1);
    bytes_.reserve(sizeof(double) * (24 + 8 * paddles.size()));
    const double function = asNumber(call.function) + (isPlainCall(call) ? 0 : moreThanPong);
    putNumbers(bytes_, {numberOfScript(script, *call.sliders), function, 0, 0,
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
        if (!isPlainCall(call)) {
            putMoreThanPong();
        }
        putMemory(bytes_, 0, call.ballMemory);
        putMemory(bytes_, 1, call.other.memory); // `collide` has no paddles
        for (int place = 0; place < std::ssize(paddles); ++place) {
            putMemory(bytes_, 1 + place, paddles[place].memory);
        }
    }
    key_ = script::hashOfBytes(bytes_);
}

void Request::putMoreThanPong() {
    putNumbers(bytes_,
               {call_.gravity.x, call_.gravity.y, call_.restitution, call_.curve, call_.body.mass,
                call_.spin, call_.obstacles ? asNumber((call_.obstacles->hash >> 11U) | 1U) : 0});
    if (call_.function == script::Function::Collide) {
        const script::OtherBall& other = call_.other;
        putNumbers(bytes_, {other.position.x, other.position.y, other.velocity.x, other.velocity.y,
                            other.body.radius, asNumber(other.body.shape), other.body.mass,
                            other.time, other.spin});
    }
    listsPlace_ = bytes_.size();
}

bool Request::leavesOutObstacles() const {
    return script::listOf(call_.obstacles).size() > shortList;
}

std::string Request::bytes(Detail detail, int ticksAhead, bool isRetry) const {
    std::string wishes;
    putNumbers(wishes, {asNumber(detail), asNumber(ticksAhead)});
    std::string whole = bytes_;
    whole.replace(detailPlace * sizeof(double), wishes.size(), wishes);
    if (listsPlace_ > 0) {
        whole.insert(listsPlace_,
                     listsOf(call_, isRetry || !leavesOutObstacles(), detail == Detail::Narrated));
    }
    return whole;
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
