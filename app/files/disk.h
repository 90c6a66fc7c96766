// Scenarios on disk. Each function throws InputError with the path and the cause.
#pragma once

#include "core/script/origin.h"
#include "core/timeline/scenario.h"

#include <QString>

namespace ponglab {

// The origin is a script's, if the file is one.
Scenario loadFile(const QString& path, const Origin& origin = {});

// A preset's id, or else a file.
bool namesPreset(const QString& source);
Scenario loadSource(const QString& source, const Origin& origin = {});

// All or nothing: if it fails, the file that was there is untouched.

void saveScenario(const QString& path, const Scenario& scenario);

} // namespace ponglab
