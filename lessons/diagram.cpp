#include "lessons/diagram.h"

#include "lessons/expression.h"

namespace ponglab {
namespace {

constexpr int curvePieces = 60;
constexpr double farthest = 1e6; // px; Qt takes very long to dash a longer line

template <typename T>
std::optional<T> operand(const LocatedText& expression, const Facts& facts) {
    const std::optional<Value> value = evaluateIfAny(expression, facts);
    if (value && !std::holds_alternative<T>(*value)) {
        throw InputError(expression.place + ": draw: " + expression.text +
                         (std::is_same_v<T, Vec2> ? " is not a pair" : " is not a number"));
    }
    return value ? std::optional{std::get<T>(*value)} : std::nullopt;
}

std::optional<DiagramPart> partOf(const Annotation& annotation, Facts& facts) {
    using enum Annotation::Shape;
    DiagramPart part{
        .shape = annotation.shape, .color = annotation.color, .dashed = annotation.dashed};
    bool whole = true;
    const auto placeOf = [&](const LocatedText& expression) {
        const std::optional<Vec2> place = operand<Vec2>(expression, facts);
        whole = whole && place && length(*place) < farthest;
        return place.value_or(Vec2{});
    };
    if (part.shape == Curve) {
        for (int piece = 0; piece <= curvePieces; ++piece) {
            facts.named["s"] = static_cast<double>(piece) / curvePieces;
            part.points.push_back(placeOf(annotation.operands[0]));
        }
    } else if (part.shape == Circle) {
        part.points = {placeOf(annotation.operands[0])};
        part.radius = operand<double>(annotation.operands[1], facts).value_or(-1);
        whole = whole && part.radius >= 0 && part.radius < farthest;
    } else {
        std::ranges::transform(annotation.operands, std::back_inserter(part.points), placeOf);
    }
    part.label = fillIn(annotation.label, facts, "?");
    const std::size_t count = part.points.size();
    part.labelAt = !annotation.at.empty() ? placeOf(annotation.at)
                   : part.shape == Arrow  ? part.points.back()
                   : part.shape == Circle
                       ? part.points[0] - Vec2{0, part.radius}
                       : (part.points[count / 2] + part.points[(count - 1) / 2]) / 2;
    return whole ? std::optional{part} : std::nullopt;
}

} // namespace

std::vector<DiagramPart> diagramOf(const LessonStep& step, Facts facts, const Scene& onShow,
                                   bool concealed) {
    facts.now = &onShow;
    std::vector<DiagramPart> parts;
    for (const Annotation& annotation : step.annotations) {
        if (concealed && !annotation.early) {
            continue;
        }
        if (std::optional<DiagramPart> part = partOf(annotation, facts)) {
            parts.push_back(std::move(*part));
        }
    }
    return parts;
}

} // namespace ponglab
