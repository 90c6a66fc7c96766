// How a draft stands to the game at the cursor: is this the code that runs, and if not, why not?
#pragma once

#include "widgets/code/drafts.h"

namespace ponglab {

struct Frame;

struct DraftStatus {
    enum class Kind : std::uint8_t {
        Running,
        Unused,
        NeverCalled,
        OtherVersion,
        FileIsNewer,
        Error
    };

    Kind kind = Kind::Running;
    QString text;
    int line = 0; // of an error, if it is known
};

DraftStatus statusOf(const Draft& draft, const Frame& frame);

// A sentence to add, or nothing if the script runs in its sandbox.
QString remarkOnRights(const Script& script);

// Whether the scene has just this text, so that its line numbers are the draft's.
bool isInScene(const Draft& draft, const Scene& scene);

} // namespace ponglab
