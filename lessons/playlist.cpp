#include "lessons/playlist.h"

#include "core/files/presets.h"
#include "core/files/scenario_file.h"
#include "core/files/script_tables.h"
#include "core/model/trace.h"
#include "core/parameters/scripts.h"
#include "core/parameters/value.h"
#include "lessons/library.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr int playlistFormat = 2;

struct SlideReader {
    const TomlReader& reader;
    const toml::table& table;
    const QString& folder;
    const std::vector<std::string>& overlayIds;

    std::string text(std::string_view key) const {
        return table.contains(key) ? reader.text(*table.get(key), key) : "";
    }
    // Of any length.
    std::string prose(std::string_view key) const {
        const auto* found = table.get_as<std::string>(key);
        return found != nullptr ? found->get() : text(key);
    }
    bool isOn(std::string_view key) const {
        return table.contains(key) &&
               std::get<bool>(
                   reader.value(*table.get(key), key, {.access = {.kind = Kind::Switch}}));
    }
    std::optional<Tick> tick(std::string_view key) const {
        return table.contains(key)
                   ? std::optional{reader.whole(*table.get(key), key, 0, maxRecordedTicks)}
                   : std::nullopt;
    }
    void eachText(std::string_view key, const std::function<void(const std::string&)>& use) const {
        if (const toml::node* list = table.get(key)) {
            for (const toml::node& node : reader.list(*list, key)) {
                const std::string item = reader.text(node, key);
                reader.at(node, key, [&] { use(item); });
            }
        }
    }

    void readLessonStep(Slide& slide) const {
        reader.allowOnly(table, "slide", {"caption", "notes", "lesson", "step"});
        const QString name = QString::fromStdString(text("lesson"));
        const Lesson lesson = reader.at(*table.get("lesson"), "lesson", [&] {
            return loadLesson(lessonFolder(name.contains('/') ? QDir(folder).filePath(name) : name),
                              overlayIds);
        });
        std::vector<std::string> ids;
        std::ranges::transform(lesson.steps, std::back_inserter(ids), &LessonStep::id);
        const toml::node& step = reader.required(table, "slide", "step");
        const std::string id = text("step");
        Slide named = slideOf(
            lesson,
            lesson.steps[reader.at(step, "step", [&] { return findName("step", id, ids); })]);
        named.caption = slide.caption;
        named.notes = slide.notes;
        slide = named;
    }

    // A preset's id, a file beside the playlist, or a scenario's whole text.
    Scenario readScene(const ScriptLoader& load) const {
        const toml::node* shared = reader.root().get("scene");
        const toml::node& node = shared != nullptr && !table.contains("scene")
                                     ? *shared
                                     : reader.required(table, "slide", "scene");
        const std::string given =
            node.is_string() ? node.as_string()->get() : reader.text(node, "scene");
        return reader.at(node, "scene", [&] {
            if (given.find('\n') != std::string::npos) {
                return readScenario(given, "its text", overlayIds, load, reader.origin);
            }
            return given.ends_with(".toml")
                       ? readScenario(
                             readInside(folder, QString::fromStdString(given)).toStdString(), given,
                             overlayIds, load, reader.origin)
                       : loadPreset(given);
        });
    }

    void readRun(Slide& slide) const {
        const ScriptLoader load = [this](const std::string& name) {
            return compileOrRefuse(name,
                                   readInside(folder, QString::fromStdString(name)).toStdString(),
                                   {}, reader.origin);
        };
        Scenario& scenario = slide.scenario = readScene(load);
        eachText("set", [&](const std::string& assignment) {
            applyAssignment(scenario.start, assignment, load);
            scenario.checkpoints.clear(); // they are of another run
        });
        scenario.view.tick = tick("tick").value_or(scenario.view.tick.value_or(0));
        if (table.contains("overlays")) {
            scenario.view.overlays.emplace();
        }
        eachText("overlays", [&](const std::string& id) {
            scenario.view.overlays->push_back(overlayIds[findName("overlay", id, overlayIds)]);
        });
    }

    void readMoment(Slide& slide) const {
        reader.allowOnly(table, "slide",
                         {"caption", "notes", "text", "hide_math", "scene", "set", "tick",
                          "overlays", "play_from", "playback", "ask_first", "math", "alone",
                          "lesson", "experiment"});
        readRun(slide);
        slide.playFrom = tick("play_from");
        if (slide.playFrom > slide.scenario.view.tick) {
            reader.fail(*table.get("play_from"), "play_from", "it must not be after the tick");
        }
        if (const toml::node* rate = table.get("playback")) {
            slide.playback = reader.number(*rate, "playback", {0.02, 4});
        }
        slide.asksFirst = isOn("ask_first");
        if (const toml::node* row = table.get("math")) {
            slide.mathStep = static_cast<int>(reader.whole(*row, "math", 1, maxListedSteps)) - 1;
        }
        slide.alone = isOn("alone");
        slide.hidesMath = isOn("hide_math");
    }

    void readExperiment(Slide& slide) const {
        reader.allowOnly(table, "slide",
                         {"caption", "notes", "scene", "set", "experiment", "settings"});
        readRun(slide);
        const std::vector<std::string> ids{"map", "compare", "arena", "round-robin"};
        const std::string id = text("experiment");
        slide.experiment = ids[reader.at(*table.get("experiment"), "experiment",
                                         [&] { return findName("experiment", id, ids); })];
        eachText("settings", [&](const std::string& setting) {
            const QString typed = QString::fromStdString(setting);
            if (!typed.contains('=')) {
                throw InputError("expected NAME=VALUE, such as \"key=tick_rate\"");
            }
            slide.settings[typed.section('=', 0, 0).trimmed().toStdString()] =
                typed.section('=', 1).trimmed().toStdString();
        });
    }
};

std::string writeSlide(const Slide& slide, const QDir& folder) {
    std::string text = "\n[[slide]]\n";
    const auto write = [&](std::string_view key, const Value& value, const Value& usual) {
        const auto* words = std::get_if<std::string>(&value);
        if (value != usual) {
            text += fmt::format("{} = {}\n", key,
                                words != nullptr ? quoted(*words) : formatValue(value));
        }
    };
    write("caption", slide.caption, "");
    if (!slide.notes.empty()) {
        text += "notes = " + quotedLines(slide.notes) + "\n";
    }
    if (slide.text) {
        return text + "text = " + quotedLines(*slide.text) + "\n";
    }
    if (!slide.lesson.isEmpty()) {
        write("lesson",
              (slide.lesson.startsWith(":/") ? QDir(slide.lesson).dirName()
                                             : "./" + folder.relativeFilePath(slide.lesson))
                  .toStdString(),
              "");
        write("step", slide.step, "");
        return text;
    }
    write("experiment", slide.experiment, "");
    if (!slide.settings.empty()) {
        text += "settings = [\n";
        for (const auto& [key, value] : slide.settings) {
            text += fmt::format("  {},\n", quoted(fmt::format("{}={}", key, value)));
        }
        text += "]\n";
    }
    if (slide.playFrom) {
        text += fmt::format("play_from = {}\n", *slide.playFrom);
    }
    write("playback", slide.playback, 1.0);
    write("ask_first", slide.asksFirst, false);
    if (slide.mathStep) {
        text += fmt::format("math = {}\n", *slide.mathStep + 1);
    }
    write("alone", slide.alone, false);
    write("hide_math", slide.hidesMath, false);
    return text + "scene = " + quotedLines(writeScenario(slide.scenario)) + "\n";
}

} // namespace

QString titleOf(const Slide& slide) {
    if (!slide.caption.empty()) {
        return QString::fromStdString(slide.caption);
    }
    if (slide.text) {
        return QString::fromStdString(*slide.text).trimmed().section('\n', 0, 0);
    }
    if (slide.lesson.isEmpty()) {
        return slide.experiment.empty()
                   ? QObject::tr("Moment, tick %1").arg(slide.scenario.view.tick.value_or(0))
                   : QObject::tr("Experiment, %1").arg(QString::fromStdString(slide.experiment));
    }
    return QString::fromStdString(slide.stepTitle);
}

Slide slideOf(const Lesson& lesson, const LessonStep& step) {
    return {
        .lesson = lesson.folder, .step = step.id, .stepTitle = lesson.title + ": " + step.title};
}

bool isPlaylistFile(const QString& path) {
    static const QRegularExpression slide(R"(^\s*\[\[\s*slide\s*\]\])",
                                          QRegularExpression::MultilineOption);
    QFile file(path);
    return path.endsWith(".toml", Qt::CaseInsensitive) && QFileInfo(path).isFile() &&
           file.open(QIODevice::ReadOnly) && QString(file.read(1 << 20)).contains(slide);
}

Playlist loadPlaylist(const QString& path, const std::vector<std::string>& overlayIds) {
    const bool isBuiltIn = QStringList{"lecture", "ai-lecture", "physics-lecture"}.contains(path);
    QFile file(isBuiltIn ? ":/lessons/" + path + ".toml" : path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError((path + ": cannot be read: " + file.errorString()).toStdString());
    }
    const TomlReader reader(file.read(static_cast<qint64>(maxFileBytes) + 1).toStdString(),
                            path.toStdString());
    reader.format(playlistFormat);
    reader.allowOnly(reader.root(), "", {"format", "scene", "slide"});
    reader.required(reader.root(), "playlist", "slide");
    const QString folder = QFileInfo(file.fileName()).absolutePath();
    Playlist playlist;
    for (const toml::table* table : reader.tables("slide", maxSlides)) {
        const SlideReader fields{reader, *table, folder, overlayIds};
        Slide& slide = playlist.emplace_back(Slide{fields.text("caption"), fields.prose("notes")});
        if (table->contains("text")) {
            reader.allowOnly(*table, "slide", {"caption", "notes", "text"});
            slide.text = fields.prose("text");
        } else if (table->contains("lesson")) {
            fields.readLessonStep(slide);
        } else if (table->contains("experiment")) {
            fields.readExperiment(slide);
        } else {
            fields.readMoment(slide);
        }
    }
    return playlist;
}

std::string writePlaylist(const Playlist& playlist, const QString& path) {
    std::string text = fmt::format("format = {}\n", playlistFormat);
    for (const Slide& slide : playlist) {
        text += writeSlide(slide, QFileInfo(path).absoluteDir());
    }
    const TomlReader withinLimits(text, path.toStdString());
    return text;
}

} // namespace ponglab
