// A tick's steps as one document, to paste into notes or slides.
#pragma once

#include "core/model/scene.h"
#include "core/model/step.h"

#include <span>
#include <string>

namespace ponglab {

// What a step is about: "left paddle", "ball 1, top wall".
std::string subjectOf(const Step& step, const Parameters& parameters);

std::string worksheetText(std::span<const Step> steps, const Parameters& parameters);

// For the body of a document that loads amsmath.
std::string worksheetLatex(std::span<const Step> steps, const Parameters& parameters);

} // namespace ponglab
