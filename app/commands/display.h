// Getting a display for the window, with a plain message when there is none.
#pragma once

#include "app/commands/commands.h"

#include <QApplication>

#include <memory>

namespace ponglab {

// Throws InputError if nothing names a display. It starts nothing, so it can be asked early.
void requireDisplay(const Invocation& invocation);

// Ends the program, with the status for bad input, if the display that is named does not answer.
std::unique_ptr<QApplication> connectToDisplay(const Invocation& invocation);

} // namespace ponglab
