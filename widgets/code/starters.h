// The short scripts that a new method, response or controller starts from.
#pragma once

#include <QString>

#include <vector>

namespace ponglab {

struct Starter {
    QString id;
    QString label; // for a menu
    QString text;
};

std::vector<Starter> starters();

} // namespace ponglab
