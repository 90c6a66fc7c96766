#include "core/script/own_hits.h"

#include "core/script/script.h"

namespace ponglab::script {

bool countsOwnHits(const Script& script) {
    const std::vector<Token> tokens = script.language->tokenize(script.text);
    bool calls = false;
    bool isInHeading = false;
    for (std::size_t at = 1; at + 2 < tokens.size(); ++at) {
        const Token& before = tokens[at - 1];
        isInHeading =
            before.text == script.language->functionWord || (isInHeading && before.text != "(");
        if (tokens[at].text != "hit") {
            continue;
        }
        if (isInHeading) {
            return false; // it has a function of that name, so the calls may be of that one
        }
        calls = calls ||
                (before.isOneOf(". :") && tokens[at + 1].text == "(" && tokens[at + 2].text == ")");
    }
    return calls;
}

} // namespace ponglab::script
