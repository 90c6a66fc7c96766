// All the methods, responses and controllers that a scene can name: the built-in ones, then its
// own.
#pragma once

#include "core/model/scene.h"

namespace ponglab {

// `Sort` is Method, Response or Controller.
template <typename Sort>
std::vector<Ref<Sort>> registered(const OwnDefinitions& own = {});

// Adds a definition to a scene. If the scene has one with that id, this takes its place wherever it
// is in use. Throws InputError if a built-in one has the id.
template <typename Sort>
void define(Scene& scene, const Ref<Sort>& definition);

// Takes one out, if it is there. False, with nothing changed, if it is in use.
template <typename Sort>
bool undefine(Scene& scene, std::string_view id);

// Makes a scene's own definitions just those that some rules, taken from another scene, use.
void adoptDefinitions(Scene& scene, const CollisionRules& rules);

} // namespace ponglab
