// Scripts on disk. Both throw InputError.
#pragma once

#include "core/script/script.h"

#include <QString>

namespace ponglab {

QString readScriptText(const QString& path);

// It takes the file's name, and remembers its path.
Ref<Script> loadScriptFile(const QString& path, const Origin& origin = {});

} // namespace ponglab
