// A check's report for a person, a program and a CI server. docs/check.md gives the formats.
#pragma once

#include "core/study/check.h"

namespace ponglab {

std::string checkAsText(const CheckPlan& plan, const CheckReport& report);
std::string checkAsJson(const CheckPlan& plan, const CheckReport& report);
std::string checkAsJUnit(const CheckPlan& plan, const CheckReport& report);

} // namespace ponglab
