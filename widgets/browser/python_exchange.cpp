#include "widgets/browser/python_exchange.h"

#include "widgets/browser/bridge.h"
#include "widgets/platform/abilities.h"

#include <QObject>

namespace ponglab {

// As resources/page/python.js fills it in.
struct PythonOutcome {
    static constexpr std::int32_t unavailable = -1; // and the bytes say why

    std::int32_t kind = unavailable; // or else a Reply::Kind
    std::int32_t lastLine = 0;
    std::int32_t size = 0;
};

// These do without the bridge's JSON, since a check asks thousands of times.
extern "C" void waitForPython(int author, const char* request, int size, int milliseconds,
                              PythonOutcome* outcome);
extern "C" void copyPythonsBytes(char* destination);

namespace {

int numberOfAuthor(const std::string& author) {
    static std::map<std::string, int> numbers;
    return numbers.try_emplace(author, static_cast<int>(numbers.size())).first->second;
}

} // namespace

python::Reply askPythonInPage(const Origin& origin, std::string_view request,
                              std::chrono::milliseconds patience) {
    static const bool runsPython = abilities().runsPython;
    if (!runsPython) {
        throw python::Unavailable(QObject::tr("This browser is too old to run Python here. Update "
                                              "the browser, or choose Lua under Code > Language.")
                                      .toStdString());
    }
    [[maybe_unused]] static const PageMessage toldOnce =
        askPage("useHarness", {{"program", python::harnessProgram()}});
    PythonOutcome outcome;
    waitForPython(numberOfAuthor(origin.author), request.data(), static_cast<int>(request.size()),
                  static_cast<int>(patience.count()), &outcome);
    std::string bytes(outcome.size, '\0');
    copyPythonsBytes(bytes.data());
    if (outcome.kind == PythonOutcome::unavailable) {
        throw python::Unavailable(bytes);
    }
    return {.kind = static_cast<python::Reply::Kind>(outcome.kind),
            .bytes = std::move(bytes),
            .lastLine = outcome.lastLine};
}

} // namespace ponglab
