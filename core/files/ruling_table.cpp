#include "core/files/ruling_table.h"

#include "core/explain/verdicts.h"
#include "core/files/script_tables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ponglab {
namespace {

constexpr std::array<std::pair<std::string_view, bool Habits::*>, 6> habitFlags{
    {{"ignores-frame-time", &Habits::ignoresFrameTime},
     {"whole-pixels", &Habits::wholePixels},
     {"tests-first", &Habits::testsFirst},
     {"snaps-at-walls", &Habits::snapsAtWalls},
     {"snaps-at-paddles", &Habits::snapsAtPaddles},
     {"balls-meet", &Habits::ballsMeet}}};
constexpr std::string_view roundsDown = "rounds-down";

class RulingReader {
public:
    RulingReader(const TomlReader& reader, const toml::table& excerpt, GameLog& log)
        : reader_(reader), excerpt_(excerpt), log_(log) {}

    void readHabits() const {
        Habits& habits = log_.habits;
        for (const toml::node& node : listAt("habits")) {
            const std::string name = reader_.text(node, "habits");
            for (const auto& [flag, field] : habitFlags) {
                habits.*field = habits.*field || name == flag;
            }
            habits.rounding = name == roundsDown ? Rounding::Down : habits.rounding;
        }
        habits.timeScale = reader_.number(field("time_scale"), "time_scale", {1e-15, 1e25});
        const toml::array& reach = cellsOf(field("reach"), "reach", sidesAndPaddles);
        for (int index = 0; index < sidesAndPaddles; ++index) {
            habits.reach[index] = reader_.number(reach[index], "reach", {-1e10, 1e10});
        }
    }

    void readVerdicts() const {
        Ruling& ruling = log_.ruling;
        for (const toml::node& node : listAt("faults")) {
            const toml::array& cells = cellsOf(node, "faults", 6 + ballCells());
            ruling.incidents.push_back(
                {kindIn(cells[3]), colliderIn(cells[4], nobody), rowIn(cells[0]), rowIn(cells[2]),
                 rowIn(cells[1]),
                 std::make_shared<const std::string>(reader_.text(cells[5], "faults")),
                 ballIn(cells)});
        }
        for (const toml::node& node : listAt("bounces")) {
            const toml::array& cells = cellsOf(node, "bounces", 2 + ballCells());
            ruling.bounces.push_back({rowIn(cells[0]), *colliderIn(cells[1], 0), ballIn(cells)});
        }
        for (const toml::node& node : listAt("remarks")) {
            const toml::array& cells = cellsOf(node, "remarks", 2);
            ruling.remarks.push_back(
                {reader_.text(cells[0], "remarks"), reader_.text(cells[1], "remarks")});
        }
        std::ranges::stable_sort(ruling.incidents, {}, &Incident::first);
        std::ranges::stable_sort(ruling.bounces, {}, &SeenBounce::tick);
    }

private:
    const toml::node& field(std::string_view key) const {
        return reader_.required(excerpt_, "log.excerpt", key);
    }
    const toml::array& listAt(std::string_view key) const { return reader_.list(field(key), key); }

    const toml::array& cellsOf(const toml::node& node, std::string_view key,
                               std::size_t count) const {
        const toml::array& cells = reader_.list(node, key);
        if (cells.size() != count) {
            reader_.fail(node, key, fmt::format("each needs {} values", count));
        }
        return cells;
    }

    // With several balls, a fault or a bounce ends in the index of its own.
    std::size_t ballCells() const { return log_.others.empty() ? 0 : 1; }
    int ballIn(const toml::array& cells) const {
        return log_.others.empty() ? 0
                                   : static_cast<int>(reader_.whole(cells.back(), "a ball", 0,
                                                                    log_.ballCount() - 1));
    }

    Tick rowIn(const toml::node& node) const {
        return reader_.whole(node, "a row", 0, log_.lastTick());
    }

    std::optional<ColliderId> colliderIn(const toml::node& node, int least) const {
        const ColliderId id{
            static_cast<int>(reader_.whole(node, "a collider", least, firstBallIndex + maxBalls))};
        if (id.paddle() >= std::ssize(log_.sides) || id.obstacle() >= std::ssize(log_.obstacles) ||
            id.ball() >= log_.ballCount()) {
            reader_.fail(node, "a collider", "the log has no such thing");
        }
        return id.index == nobody ? std::nullopt : std::optional{id};
    }

    FaultKind kindIn(const toml::node& node) const {
        const std::string name = reader_.text(node, "faults");
        for (int index = 0; index < faultKindCount; ++index) {
            if (nameOf(static_cast<FaultKind>(index)).id == name) {
                return static_cast<FaultKind>(index);
            }
        }
        reader_.fail(node, "faults", "there is no such kind of fault");
    }

    const TomlReader& reader_;
    const toml::table& excerpt_;
    GameLog& log_;
};

} // namespace

std::vector<std::string> rulingKeys() {
    return {"habits", "time_scale", "reach", "faults", "bounces", "remarks"};
}

void readRuling(const TomlReader& reader, const toml::table& excerpt, GameLog& log) {
    const RulingReader ruling(reader, excerpt, log);
    ruling.readHabits();
    ruling.readVerdicts();
}

std::string rulingLines(const GameLog& log) {
    const auto ballCell = [&](int ball) {
        return log.others.empty() ? std::string() : fmt::format(", {}", ball);
    };
    std::string lines = "habits = [";
    for (const auto& [flag, field] : habitFlags) {
        lines += log.habits.*field ? fmt::format("\"{}\", ", flag) : "";
    }
    lines += log.habits.rounding == Rounding::Down ? fmt::format("\"{}\"", roundsDown) : "";
    lines += fmt::format("]\ntime_scale = {}\nreach = [{}]\nfaults = [\n", log.habits.timeScale,
                         fmt::join(log.habits.reach, ", "));
    for (const Incident& each : log.ruling.incidents) {
        lines += fmt::format("[{}, {}, {}, \"{}\", {}, {}{}],\n", each.first, each.tick, each.last,
                             nameOf(each.kind).id, each.collider ? each.collider->index : nobody,
                             quoted(*each.text), ballCell(each.ball));
    }
    lines += "]\nbounces = [\n";
    for (const SeenBounce& each : log.ruling.bounces) {
        lines += fmt::format("[{}, {}{}],\n", each.tick, each.collider.index, ballCell(each.ball));
    }
    lines += "]\nremarks = [\n";
    for (const Remark& each : log.ruling.remarks) {
        lines += fmt::format("[{}, {}],\n", quoted(each.kind), quoted(each.text));
    }
    return lines + "]\n";
}

} // namespace ponglab
