// Keys by their place on the keyboard, whatever the layout prints on them.
//
// A place is named by the Qt::Key that a US keyboard has there. Arrows and other keys that no
// layout moves are their own places.
#pragma once

#include <QString>

class QKeyEvent;

namespace ponglab {

// It also learns what the layout has there, for where the system cannot be asked.
int placeOf(const QKeyEvent& event);

// As the user's layout labels it: "Z" for the place W in France.
QString keyCapAt(int place);

} // namespace ponglab
