// The lists of collision methods and responses.
#pragma once

#include "core/collision/flight.h"
#include "core/model/catalog.h"

namespace ponglab {

// A method finds the contacts of one ball in one tick. Its file is methods/<id>.cpp.
struct Method {
    Choice choice;
    void (*fly)(Flight&);
};

// A stretch of a paddle's face, from −1 at its low end to 1 at its high end, and the direction in
// which a ball leaves from its middle.
struct Zone {
    double from;
    double to;
    Vec2 direction;
};

// A response turns a contact into the outgoing velocity. Its file is responses/<id>.cpp.
struct Response {
    Choice choice;
    Vec2 (*outgoing)(Flight&, const Contact&);
    std::string_view settings; // the keys under [collision] that it reads
    int zones = 0;       // how many parts of the face to picture; 0 if the place does not matter
    bool smooth = false; // the direction varies smoothly, and the zones are only samples
    bool actsAtWalls = false;
};

std::span<const Method> methods();
std::span<const Response> responses();

inline const Method& methodFor(MethodId id) {
    return methods()[static_cast<int>(id)];
}
inline const Response& responseFor(ResponseId id) {
    return responses()[static_cast<int>(id)];
}

inline MethodId methodAt(const Parameters& parameters, int paddle) {
    return parameters.paddles[paddle].method.value_or(parameters.collision.method);
}
inline ResponseId responseAt(const Parameters& parameters, int paddle) {
    return parameters.paddles[paddle].response.value_or(parameters.collision.response);
}

} // namespace ponglab
