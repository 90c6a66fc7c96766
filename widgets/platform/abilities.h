// What differs between a desktop and a browser, where the user can see it.
#pragma once

#include <QString>

namespace ponglab {

struct Abilities {
    bool quits = true;          // a page is closed by its tab
    bool reopensFiles = true;   // a page has only copies, which a reload drops
    bool hasCommandKey = false; // a Mac's, which does what Ctrl does elsewhere
    bool runsPython = true;     // an older browser cannot wait for it
    bool isHandheld = false;    // a finger is its usual pointer
    QString whyNoPrograms;      // empty if a user's program can be started
    QString otherKeys;          // the way round keys that the platform lacks or keeps for itself
};

Abilities abilities();

} // namespace ponglab
