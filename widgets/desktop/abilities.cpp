#include "widgets/platform/abilities.h"

namespace ponglab {

Abilities abilities() {
    return {};
}

} // namespace ponglab
