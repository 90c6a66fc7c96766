#include "core/files/presets.h"
#include "core/files/scenario_file.h"
#include "core/files/toml_reader.h"
#include "core/parameters/scripts.h"
#include "core/study/arena.h"
#include "lessons/library.h"

#include <QDir>
#include <QStringDecoder>

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr int lessonFormat = 2;
constexpr std::size_t maxSteps = 100;
constexpr std::size_t maxListLength = 30;
constexpr Tick longestRun = 100'000;

// One table of lesson.toml. A key that is absent gives an empty or default value.
struct Fields {
    const TomlReader& reader;
    const toml::table& table;
    const QString& folder;

    LocatedText textOf(const toml::node& node, std::string_view key) const {
        if (!node.is_string()) {
            reader.fail(node, key, "it must be text in quotes");
        }
        return {node.as_string()->get(), reader.placeOf(node)};
    }

    LocatedText text(std::string_view key) const {
        return table.contains(key) ? textOf(*table.get(key), key) : LocatedText{};
    }
    LocatedText needed(std::string_view key, std::string_view owner = "step") const {
        return textOf(reader.required(table, owner, key), key);
    }

    // Markdown, or the name of a file of it.
    LocatedText prose(std::string_view key) const {
        LocatedText given = text(key);
        if (!given.text.ends_with(".md") || given.text.find_first_of(" \n") != std::string::npos) {
            return given;
        }
        const QString name = QString::fromStdString(given.text);
        const std::string path = QDir(folder).filePath(name).toStdString();
        QStringDecoder decoder(QStringDecoder::Utf8);
        const QString decoded =
            decoder(blaming(given.place, [&] { return readInside(folder, name); }));
        if (decoder.hasError()) {
            throw InputError(path + ": it is not UTF-8 text; save it as UTF-8");
        }
        return {decoded.toStdString(), path + ":1"};
    }

    double number(std::string_view key, Range range, double usual, Kind kind = Kind::Number) const {
        return table.contains(key) ? reader.number(*table.get(key), key, range, kind) : usual;
    }

    template <typename T>
    std::optional<T> value(std::string_view key, Kind kind) const {
        const toml::node* node = table.get(key);
        return node == nullptr
                   ? std::nullopt
                   : std::optional{std::get<T>(reader.value(
                         *node, key, {.access = {.kind = kind}, .range = {-1e6, 1e6}}))};
    }

    template <typename Visit>
    void each(std::string_view key, Visit visit) const {
        if (const toml::node* node = table.get(key)) {
            const toml::array& list = reader.list(*node, key);
            if (list.size() > maxListLength) {
                reader.fail(*node, key, fmt::format("at most {} are allowed", maxListLength));
            }
            std::for_each(list.begin(), list.end(), visit);
        }
    }

    std::vector<LocatedText> texts(std::string_view key) const {
        std::vector<LocatedText> found;
        each(key, [&](const toml::node& node) { found.push_back(textOf(node, key)); });
        return found;
    }

    std::vector<Fields> tables(std::string_view key,
                               const std::vector<std::string>& allowed) const {
        std::vector<Fields> found;
        each(key, [&](const toml::node& node) {
            if (!node.is_table()) {
                reader.fail(node, key, "each must be a table, such as { key = value }");
            }
            reader.allowOnly(*node.as_table(), key, allowed);
            found.push_back({reader, *node.as_table(), folder});
        });
        return found;
    }

    std::optional<Until> until(std::string_view key) const {
        const toml::node* node = table.get(key);
        if (node == nullptr) {
            return std::nullopt;
        }
        if (!node->is_string()) {
            return reader.whole(*node, key, 0, longestRun);
        }
        return static_cast<StopEvent>(reader.at(*node, key, [&] {
            return findName(
                "event", text(key).text,
                {"contact", "paddle-contact", "wall-contact", "fault", "miss", "goal", "serve"});
        }));
    }
};

std::vector<std::string> keysFor(StepKind kind) {
    std::vector<std::string> keys{"id",       "title", "kind",    "text",   "scene",
                                  "set",      "start", "run_to",  "within", "playback",
                                  "overlays", "zoom",  "look_at", "math",   "serves"};
    const std::array<std::vector<std::string>, 6> own{{
        {"controls", "experiment", "against"},
        {"choices", "hint", "reveal"},
        {"answer", "tolerance", "unit", "mistakes", "vary", "reason", "hint", "reveal"},
        {"answer", "tolerance", "mistakes", "reason", "hint", "reveal"},
        {"answer", "origin", "tolerance", "mistakes", "reason", "hint", "reveal"},
        {"controls", "goals", "solution", "hint", "reveal"},
    }};
    std::ranges::copy(own[static_cast<int>(kind)], std::back_inserter(keys));
    return keys;
}

ScriptLoader scriptsIn(const QString& folder) {
    return [folder](const std::string& name) {
        return compileOrRefuse(name,
                               readInside(folder, QString::fromStdString(name)).toStdString());
    };
}

Scenario readScene(const Fields& fields, const LocatedText& name) {
    if (!name.text.ends_with(".toml")) {
        Scenario preset = blaming(name.place + ": scene", [&] { return loadPreset(name.text); });
        preset.start.parameters.trigonometry = trigonometryOf(fields.reader.format(lessonFormat));
        return preset;
    }
    const QString file = QString::fromStdString(name.text);
    const QByteArray bytes =
        blaming(name.place + ": scene", [&] { return readInside(fields.folder, file); });
    return readScenario(bytes.toStdString(), QDir(fields.folder).filePath(file).toStdString(), {},
                        scriptsIn(fields.folder));
}

void readStage(const Fields& fields, const std::vector<std::string>& overlayIds, LessonStep& step) {
    Scene& scene = step.scenario.start;
    for (const LocatedText& assignment : fields.texts("set")) {
        blaming(assignment.place + ": set",
                [&] { applyAssignment(scene, assignment.text, scriptsIn(fields.folder)); });
    }
    for (const LocatedText& id : fields.texts("overlays")) {
        step.overlays.push_back(overlayIds.empty() ? id.text : overlayIds[blaming(id.place, [&] {
            return findName("overlay", id.text, overlayIds);
        })]);
    }
    for (const LocatedText& key : fields.texts("controls")) {
        blaming(key.place + ": controls", [&] {
            if (findControl(scene, key.text).setting.parameter->role == Role::Memory) {
                throw InputError(key.text + " has no control");
            }
        });
        step.controls.push_back(key.text);
    }
    step.start = fields.until("start").value_or(Tick{0});
    step.runTo = fields.until("run_to");
    step.within = static_cast<Tick>(fields.number("within", {1, longestRun}, 3600, Kind::Whole));
    step.playback = fields.number("playback", {0.02, 4}, 1);
    step.zoom = fields.number("zoom", {1, 40}, 1);
    step.lookAt = fields.value<Vec2>("look_at", Kind::Pair);
    step.openTest = fields.table["math"].value_or(std::string());
    step.showsMath =
        !step.openTest.empty() || fields.value<bool>("math", Kind::Switch).value_or(false);
    step.showsServes = fields.value<bool>("serves", Kind::Switch).value_or(false);
}

void readExperiment(const Fields& fields, LessonStep& step) {
    const LocatedText name = fields.text("experiment");
    const LocatedText against = fields.text("against");
    if (name.empty()) {
        return;
    }
    const Scene& scene = step.scenario.start;
    step.against = against.empty() ? "ball_speed" : against.text;
    blaming((against.empty() ? name : against).place, [&] {
        step.experiment =
            static_cast<StepExperiment>(1 + findName("experiment", name.text, {"map", "arena"}));
        if (step.experiment == StepExperiment::Arena) {
            const int paddle = subjectFor(scene, step.against);
            findName("key", step.against, sweepKeys(arenaOf(scene, paddle), paddle));
        }
    });
}

void readTask(const Fields& fields, LessonStep& step) {
    const auto require = [&](std::initializer_list<std::string_view> keys) {
        std::ranges::for_each(
            keys, [&](std::string_view key) { fields.reader.required(fields.table, "step", key); });
    };
    require({"run_to", "hint"});
    if (step.kind == StepKind::Challenge) {
        require({"controls", "goals", "solution"});
    } else if (step.kind == StepKind::Choice) {
        require({"choices"});
    } else {
        require({"answer", "tolerance", "reason"});
    }
    step.answer = fields.text("answer");
    step.origin = fields.table.contains("origin")
                      ? fields.text("origin")
                      : LocatedText{"start.ball.0.position", step.place};
    step.tolerance = fields.number("tolerance", {0, 1e6}, 0);
    step.unit = fields.text("unit").text;
    step.reason = fields.prose("reason");
    step.hint = fields.prose("hint");
    step.reveal = fields.prose("reveal");
    step.solution = fields.texts("solution");
    for (const Fields& row : fields.tables("choices", {"text", "when", "correct", "reason"})) {
        const bool correct = row.value<bool>("correct", Kind::Switch).value_or(false);
        const LocatedText when = row.table.contains("when")
                                     ? row.text("when")
                                     : LocatedText{correct ? "true" : "false", step.place};
        step.options.push_back({row.needed("text", "choices"), when, row.prose("reason")});
    }
    for (const Fields& row : fields.tables("mistakes", {"answer", "reason"})) {
        step.mistakes.push_back(
            {row.needed("answer", "mistakes"), row.needed("reason", "mistakes")});
    }
    for (const Fields& row : fields.tables("goals", {"text", "check"})) {
        step.aims.push_back({row.needed("text", "goals"), row.needed("check", "goals")});
    }
    for (const Fields& row : fields.tables("vary", {"key", "from", "to", "step"})) {
        const double from = fields.reader.number(fields.reader.required(row.table, "vary", "from"),
                                                 "vary.from", {-1e6, 1e6});
        const double to = fields.reader.number(fields.reader.required(row.table, "vary", "to"),
                                               "vary.to", {from, 1e6});
        step.variations.push_back(
            {row.needed("key", "vary"), from, to, row.number("step", {1e-6, 1e6}, 1)});
    }
}

// `scene` is the last one that was named, and serves until a step names another.
LessonStep readStep(const Fields& fields, const std::vector<std::string>& overlayIds,
                    std::optional<Scenario>& scene) {
    LessonStep step{.place = fields.reader.placeOf(fields.table)};
    if (const LocatedText kind = fields.text("kind"); !kind.empty()) {
        step.kind = static_cast<StepKind>(blaming(kind.place, [&] {
            return findName("kind", kind.text, {stepKindIds.begin(), stepKindIds.end()});
        }));
    }
    fields.reader.allowOnly(fields.table, "step", keysFor(step.kind));
    step.title = fields.needed("title").text;
    step.id = fields.table.contains("id") ? fields.text("id").text : step.title;
    fields.needed("text");
    step.text = fields.prose("text");
    if (!scene || fields.table.contains("scene")) {
        scene = readScene(fields, fields.needed("scene"));
    }
    step.scenario = *scene;
    readStage(fields, overlayIds, step);
    readExperiment(fields, step);
    if (step.kind != StepKind::Read) {
        readTask(fields, step);
    }
    return step;
}

} // namespace

Lesson loadLesson(const QString& folder, const std::vector<std::string>& overlayIds) {
    const TomlReader reader(readInside(folder, "lesson.toml").toStdString(),
                            QDir(folder).filePath("lesson.toml").toStdString());
    reader.format(lessonFormat);
    reader.allowOnly(reader.root(), "",
                     {"format", "title", "summary", "minutes", "order", "picture", "step"});
    const Fields top{reader, reader.root(), folder};
    Lesson lesson{folder,
                  QDir(QDir(folder).absolutePath()).dirName().toStdString(),
                  top.needed("title", "lesson").text,
                  top.text("summary").text,
                  static_cast<int>(top.number("minutes", {1, 600}, 5, Kind::Whole)),
                  static_cast<int>(top.number("order", {0, 1e6}, 0, Kind::Whole))};

    std::optional<Scenario> scene;
    for (const toml::table* table : reader.tables("step", maxSteps)) {
        LessonStep step = readStep({reader, *table, folder}, overlayIds, scene);
        if (std::ranges::count(lesson.steps, step.id, &LessonStep::id) > 0) {
            reader.fail(*table, "step",
                        "another step has the same id, or with no id the same title");
        }
        lesson.steps.push_back(std::move(step));
    }
    if (lesson.steps.empty()) {
        reader.fail(reader.root(), "step", "a lesson needs at least one table headed [[step]]");
    }
    lesson.picture =
        static_cast<int>(
            top.number("picture", {1, static_cast<double>(lesson.steps.size())}, 1, Kind::Whole)) -
        1;
    return lesson;
}

} // namespace ponglab
