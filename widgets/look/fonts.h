// The fonts that are built in, so that every platform and every figure has the same letters.
#pragma once

#include <QStringList>

namespace ponglab {

// A family, and then one for the symbols that it lacks.
const QStringList& textFamilies();
const QStringList& codeFamilies();

} // namespace ponglab
