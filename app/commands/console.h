// The terminal that started the program, if one did.
#pragma once

#include <QStringList>

#include <string>

namespace ponglab {

// Joins the terminal, and gives the words of the command line in any alphabet.
QStringList joinConsole(int argc, char** argv);

// A message that ends the program. With no standard error to take it, it gets a window.
void tellLastWords(const std::string& line);

} // namespace ponglab
