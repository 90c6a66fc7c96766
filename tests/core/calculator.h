// Evaluates the text of a worked formula, knowing nothing of the simulation that wrote it.
#pragma once

#include "core/geometry/vec2.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

namespace ponglab::test {

struct Amount {
    Vec2 value; // a scalar is in both parts
    bool isVector = false;
};

class Calculator {
public:
    explicit Calculator(std::string_view text) : rest_(text) {}

    Amount sum() {
        Amount total = product();
        for (;;) {
            const double sign = take("+") ? 1 : take("−") ? -1 : 0;
            if (sign == 0) {
                return total;
            }
            total.value += product().value * sign;
        }
    }

    // A chain of comparisons, each of which must hold by a margin. A negative margin is lenient.
    bool holds(double margin) {
        bool all = true;
        for (double left = sum().value.x; !rest_.empty();) {
            const bool less = take("<") || take("≤");
            const bool more = !less && (take(">") || take("≥"));
            if (!less && !more) {
                expect("≠");
            }
            const double right = sum().value.x;
            all = all && (less   ? right - left
                          : more ? left - right
                                 : std::abs(left - right)) > margin;
            left = right;
        }
        return all;
    }

private:
    static Amount scalar(double value) { return {{value, value}}; }

    bool take(std::string_view token) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        const bool found = rest_.starts_with(token);
        rest_.remove_prefix(found ? token.size() : 0);
        return found;
    }

    void expect(std::string_view token) {
        if (!take(token)) {
            throw std::runtime_error("expected " + std::string(token) + " at " +
                                     std::string(rest_));
        }
    }

    static void require(bool holds, const char* rule) {
        if (!holds) {
            throw std::runtime_error(rule);
        }
    }

    Amount product() {
        Amount total = factor();
        for (;;) {
            if (take("·")) {
                const Amount next = factor();
                require(total.isVector && next.isVector, "· is only for two vectors");
                total = scalar(dot(total.value, next.value));
            } else if (take("×")) {
                const Amount next = factor();
                require(!total.isVector || !next.isVector, "× is never for two vectors");
                total = {{total.value.x * next.value.x, total.value.y * next.value.y},
                         total.isVector || next.isVector};
            } else if (take("/")) {
                total.value = total.value / factor().value.x;
            } else {
                return total;
            }
        }
    }

    Amount factor() {
        if (take("−")) {
            const Amount inner = factor();
            return {-inner.value, inner.isVector};
        }
        const Amount base = atom();
        if (take("²")) {
            return scalar(base.value.x * base.value.x);
        }
        return take("°") ? scalar(radians(base.value.x)) : base;
    }

    std::vector<Amount> arguments() {
        std::vector<Amount> found{sum()};
        while (take(",")) {
            found.push_back(sum());
        }
        expect(")");
        return found;
    }

    Amount enclosed(std::string_view close) {
        const Amount inner = sum();
        expect(close);
        return inner;
    }

    Amount call(std::string_view name) {
        const std::vector<Amount> in = arguments();
        const auto each = [&](Axis axis) {
            const double a = in.front().value[axis];
            const double last = in.back().value[axis];
            if (name == "clamp(") {
                return std::clamp(a, in[1].value[axis], last);
            }
            if (name == "mod(") {
                return a - last * std::floor(a / last);
            }
            if (name == "min(" || name == "max(") {
                return name == "min(" ? std::min(a, last) : std::max(a, last);
            }
            return name == "sin(" ? std::sin(a) : std::cos(a);
        };
        return {{each(Axis::X), each(Axis::Y)}, in.front().isVector};
    }

    Amount atom() {
        for (const std::string_view name : {"clamp(", "mod(", "min(", "max(", "sin(", "cos("}) {
            if (take(name)) {
                return call(name);
            }
        }
        if (take("cross(")) {
            const std::vector<Amount> in = arguments();
            return scalar(cross(in.at(0).value, in.at(1).value));
        }
        if (take("(")) {
            const std::vector<Amount> parts = arguments();
            return parts.size() == 1 ? parts[0]
                                     : Amount{{parts[0].value.x, parts[1].value.x}, true};
        }
        if (take("|")) {
            const Amount inner = enclosed("|");
            return scalar(inner.isVector ? length(inner.value) : std::abs(inner.value.x));
        }
        if (take("⌊")) {
            return scalar(std::floor(enclosed("⌋").value.x));
        }
        if (take("√")) {
            return scalar(std::sqrt(atom().value.x));
        }
        double number = 0;
        const auto [end, error] =
            fast_float::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        if (error != std::errc{}) {
            expect("a number");
        }
        rest_.remove_prefix(end - rest_.data());
        return scalar(number);
    }

    std::string_view rest_;
};

} // namespace ponglab::test
