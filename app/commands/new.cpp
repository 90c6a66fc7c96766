// ponglab new
#include "app/commands/arguments.h"
#include "core/parameters/input_error.h"
#include "widgets/program/starter_programs.h"

#include <fmt/format.h>

namespace ponglab {

int writeStarter(const Invocation& invocation) {
    QStringList words = invocation.arguments;
    std::vector<std::string> languages;
    std::ranges::transform(starterPrograms, std::back_inserter(languages),
                           &StarterProgram::language);
    const StarterProgram& starter =
        starterPrograms[findName("language", words.value(1).toStdString(), languages)];
    words.removeAt(1);
    const QString folder = Arguments(words, {}).word();
    if (folder.isEmpty()) {
        throw InputError("the folder is missing, as in: ponglab new python my-pong");
    }
    fmt::print("{}", writeStarterProgram(starter, folder).toStdString());
    return exitDone;
}

} // namespace ponglab
