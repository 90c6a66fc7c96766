// A list whose items are sentences. Each takes as many lines as it needs.
#pragma once

class QListWidget;

namespace ponglab {

QListWidget* newWrappingList();

} // namespace ponglab
