// The reasons for which an overlay can have nothing to show. Each gives nothing if it does not
// hold.
#pragma once

#include "widgets/overlays/catalog.h"

namespace ponglab {

std::optional<Absence> withoutContact(const Frame& frame);
std::optional<Absence> withoutFlight(const Frame& frame);
std::optional<Absence> withoutPaddle(const Frame& frame);
std::optional<Absence> withoutFakeBall(const Frame& frame);
std::optional<Absence> withoutDeadzone(const Frame& frame);
std::optional<Absence> withoutAi(const Frame& frame);
std::optional<Absence> withoutClassicMethod(const Frame& frame);
std::optional<Absence> withoutZones(const Frame& frame);

} // namespace ponglab
