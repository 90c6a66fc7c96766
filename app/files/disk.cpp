#include "app/files/disk.h"

#include "app/files/log_file.h"
#include "core/diagnosis/proposal.h"
#include "core/files/presets.h"
#include "core/files/scenario_file.h"
#include "core/judge/read_log.h"
#include "core/parameters/input_error.h"
#include "core/parameters/scripts.h"
#include "lessons/library.h"
#include "widgets/export/saving.h"
#include "widgets/games/game_files.h"
#include "widgets/overlays/catalog.h"
#include "widgets/session/script_file.h"

#include <QFileInfo>

namespace ponglab {

namespace {

// The `lab` court with the script in it.
Scenario scenarioOfScript(const Ref<Script>& script) {
    Scenario scenario = loadPreset("lab");
    scenario.title = script->name;
    scenario.description.clear();
    for (const Edit& edit : editsToUse(scenario.start, script)) {
        applyEdit(scenario.start, edit);
    }
    return scenario;
}

} // namespace

Scenario loadFile(const QString& path, const Origin& origin) {
    if (isScriptName(path.toStdString())) {
        try {
            return scenarioOfScript(loadScriptFile(path, origin));
        } catch (const InputError& error) {
            if (!QFileInfo(path).isFile() || !isGame(path) ||
                QString(error.what()).contains("ponglab test")) {
                throw;
            }
            throw InputError(
                std::string(error.what()) +
                "\nIf this is a whole game, with a loop of its own, type: ponglab test " +
                path.toStdString());
        }
    }
    if (isLogFile(path)) {
        const LogTable table = loadLogTable(path);
        return scenarioOfLog(table, proposeReading(table, table.statement));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(
            QObject::tr("%1: cannot be read: %2").arg(path, file.errorString()).toStdString());
    }
    // One byte past the limit is enough for the reader to refuse the file.
    const QByteArray bytes = file.read(static_cast<qint64>(maxFileBytes) + 1);
    return readScenario({bytes.constData(), static_cast<std::size_t>(bytes.size())},
                        path.toStdString(), overlayIds(), [&](const std::string& name) {
                            return loadScriptFile(pathInside(QFileInfo(path).path(), qs(name)),
                                                  {path.toStdString()});
                        });
}

bool namesPreset(const QString& source) {
    const bool isId = std::ranges::any_of(presetIds(), [&](const std::string& id) {
        return source.compare(qs(id), Qt::CaseInsensitive) == 0;
    });
    return isId || !(QFileInfo::exists(source) || source.contains('.') || source.contains('/'));
}

Scenario loadSource(const QString& source, const Origin& origin) {
    if (!namesPreset(source)) {
        return loadFile(source, origin);
    }
    return blaming(source.toStdString() + " is no file, and no preset",
                   [&] { return loadPreset(source.toStdString()); });
}

void saveScenario(const QString& path, const Scenario& scenario) {
    if (isScriptName(path.toStdString())) {
        throw InputError(path.toStdString() +
                         ": a scenario is saved as .toml, and never over a script");
    }
    if (QStringList{"csv", "tsv", "log"}.contains(QFileInfo(path).suffix().toLower()) &&
        isLogFile(path)) {
        throw InputError(path.toStdString() +
                         ": a scenario is saved as .toml, and never over a log");
    }
    saveFile(path, QByteArray::fromStdString(
                       blaming(path.toStdString(), [&] { return writeScenario(scenario); })));
}

} // namespace ponglab
