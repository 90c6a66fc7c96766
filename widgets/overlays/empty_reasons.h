// The reasons for which an overlay can have nothing to show. Each gives nothing if it does not
// hold.
#pragma once

#include "widgets/overlays/catalog.h"

namespace ponglab {

std::optional<EmptyReason> withoutContact(const Frame& frame);
std::optional<EmptyReason> withoutFlight(const Frame& frame);
std::optional<EmptyReason> withoutPaddle(const Frame& frame);
std::optional<EmptyReason> withoutSideSearch(const Frame& frame);
std::optional<EmptyReason> withoutFutureAi(const Frame& frame);
std::optional<EmptyReason> withoutFakeBall(const Frame& frame);
std::optional<EmptyReason> withoutDeadzone(const Frame& frame);
std::optional<EmptyReason> withoutAi(const Frame& frame);
std::optional<EmptyReason> withoutClassicMethod(const Frame& frame);
std::optional<EmptyReason> withoutZones(const Frame& frame);
std::optional<EmptyReason> withoutDrawings(const Frame& frame);
std::optional<EmptyReason> withoutBodies(const Frame& frame);
std::optional<EmptyReason> withoutMeeting(const Frame& frame);
std::optional<EmptyReason> withoutGridSearch(const Frame& frame);
std::optional<EmptyReason> withoutShadows(const Frame& frame);
std::optional<EmptyReason> withoutSpin(const Frame& frame);

} // namespace ponglab
