// Whether a script may run where it cannot be confined.
#pragma once

namespace ponglab {

// What the user typed or named may, and with --trust all may. For the rest, a window asks.
void runPythonAsTrusted(bool trustsAll);

// Something was refused only because there was no window yet in which to ask.
bool hasQuestionOfTrust();

} // namespace ponglab
