// The likest technique and the cures, as `judge` and `check` print them.
#pragma once

#include "app/commands/events.h"
#include "core/diagnosis/cures.h"
#include "core/diagnosis/likeness.h"

namespace ponglab {

class Arguments;

Language languageFrom(const Arguments& arguments, Language usual = Language::Python);

std::string likenessAsText(const std::vector<Likeness>& ranked);
Json likenessAsJson(const std::vector<Likeness>& ranked);

// Lines of code that are in `printed` are not given again.
std::string curesAsText(const Prescription& prescription, Language language,
                        std::string_view printed = {});
Json curesAsJson(const Prescription& prescription, Language language);

} // namespace ponglab
