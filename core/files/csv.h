// Tables for spreadsheets.
#pragma once

#include "core/timeline/scenario.h"

#include <functional>

namespace ponglab {

// One cell of text. It is quoted, and cannot be taken for a formula or a number.
std::string csvText(std::string_view text);

// A method's, response's or controller's id. A script's name is the user's text.
std::string csvName(std::string_view id);

// A header, then the state after so many ticks for each count from first to last, a line a call.
void writeRunCsv(const Scenario& scenario, Tick first, Tick last,
                 const std::function<void(const std::string&)>& write);

} // namespace ponglab
