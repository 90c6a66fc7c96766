// Scenarios on disk. Each function throws InputError with the path and the cause.
#pragma once

#include "core/timeline/scenario.h"

#include <QString>

namespace ponglab {

Scenario loadFile(const QString& path);

// A preset's id, or else a file.
bool namesPreset(const QString& source);
Scenario loadSource(const QString& source);

// All or nothing: if it fails, the file that was there is untouched.

void saveScenario(const QString& path, const Scenario& scenario);

} // namespace ponglab
