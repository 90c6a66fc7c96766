// The way through the course: its units, what each lesson needs first, and a short path.
#pragma once

#include <QStringList>

#include <span>
#include <string_view>

namespace ponglab {

struct RouteStop {
    std::string_view lesson;
    std::string_view needs;     // ids, with spaces between
    bool isOnShortPath = false; // about an hour, which needs nothing off it
    const char* opensUnit = nullptr;
};

// In the course's order.
std::span<const RouteStop> route();

QStringList needsOf(const RouteStop& stop);

} // namespace ponglab
