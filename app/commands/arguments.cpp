#include "app/commands/arguments.h"

#include "app/disk.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"

namespace ponglab {

Arguments::Arguments(const QStringList& arguments, const QStringList& options,
                     const QStringList& flags) {
    std::vector<std::string> known{"--help", "--version"};
    for (const QString& name : options + flags) {
        const QStringList spellings = name == "output" ? QStringList{"o", name} : QStringList{name};
        parser_.addOption({spellings, {}, options.contains(name) ? "value" : ""});
        known.push_back("--" + name.toStdString());
    }
    if (!parser_.parse(arguments)) {
        if (!parser_.unknownOptionNames().isEmpty()) {
            throw unknownName("option", "--" + parser_.unknownOptionNames().first().toStdString(),
                              known);
        }
        throw InputError(parser_.errorText().toStdString());
    }
    if (parser_.positionalArguments().size() > 1) {
        throw InputError("unexpected argument \"" + parser_.positionalArguments()[1].toStdString() +
                         "\"; see ponglab --help");
    }
}

QString Arguments::text(const QString& name) const {
    if (!has(name)) {
        throw InputError("--" + name.toStdString() + " is missing; see ponglab --help");
    }
    return parser_.value(name);
}

Tick Arguments::ticks(const QString& name, Tick most) const {
    const Parameter form{.access = {.kind = Kind::Whole}, .range = {0, static_cast<double>(most)}};
    const std::string typed = text(name).toStdString();
    return static_cast<Tick>(std::get<double>(
        blaming("--" + name.toStdString(), [&] { return parseValue(form, typed); })));
}

int Arguments::choice(const QString& name, const std::vector<std::string>& choices) const {
    return has(name)
               ? blaming("--" + name.toStdString(),
                         [&] { return findName("choice", text(name).toStdString(), choices); })
               : 0;
}

Scenario Arguments::scenario(const QString& defaultSource) const {
    if (word().isEmpty() && defaultSource.isEmpty()) {
        throw InputError(
            "SOURCE is missing: give a scenario file or a preset's id; see ponglab list presets");
    }
    Scenario scenario = loadSource(word().isEmpty() ? defaultSource : word());
    for (const QString& assignment : parser_.values("set")) {
        blaming("--set " + assignment.left(80).toStdString(), [&] {
            applyEdit(scenario.start, parseAssignment(scenario.start, assignment.toStdString()));
        });
    }
    if (has("set")) {
        scenario = recordingOf(scenario,
                               scenario.recordedTicks()); // the old checkpoints are of another run
    }
    return scenario;
}

} // namespace ponglab
