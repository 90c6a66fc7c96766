#include "widgets/browser/bridge.h"

#include <cstdlib>

// resources/page/imports.js defines it.
extern "C" char* askPageInJson(const char* what, const char* details);

namespace ponglab {
namespace {

auto& listeners() {
    static std::map<std::string, std::function<PageMessage(const PageMessage&)>> all;
    return all;
}

using PageText = std::unique_ptr<char, void (*)(void*)>;

// The answer is not returned, since the page would get that only as a promise.
void takeMessage(char* whatText, char* detailsText) {
    const PageText what(whatText, std::free);
    const PageText details(detailsText, std::free);
    const auto listener = listeners()[what.get()]; // a copy, since it may replace itself
    askPage("reply",
            {{"answer", listener ? listener(PageMessage::parse(details.get())) : PageMessage()}});
}

} // namespace

void connectToPage() {
    askPage("connect", {{"address", reinterpret_cast<std::uintptr_t>(&takeMessage)}});
}

PageMessage askPage(const char* what, const PageMessage& details) {
    const PageText answer(askPageInJson(what, details.dump().c_str()), std::free);
    return PageMessage::parse(answer.get());
}

void answerPage(const char* what, const std::function<PageMessage(const PageMessage&)>& answer) {
    listeners()[what] = answer;
}

void listenToPage(const char* what, const std::function<void(const PageMessage&)>& listen) {
    answerPage(what, [listen](const PageMessage& details) {
        listen(details);
        return PageMessage();
    });
}

std::uintptr_t addressOf(const void* data) {
    return reinterpret_cast<std::uintptr_t>(data);
}

} // namespace ponglab
