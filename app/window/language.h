// The user's language. docs/access.md says how to add one.
#pragma once

namespace ponglab {

// Needs the application object. With no translation for the locale, all stays in English.
void useLanguageOfLocale();

} // namespace ponglab
