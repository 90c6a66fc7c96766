// The library that a script sees, against Lua's own in a state with nothing changed.
#include "core/script/lua/library.h"
#include "core/script/lua/lua_api.h"
#include "core/script/lua/sandbox.h"
#include "tests/support/runner.h"
#include "tests/support/scripts.h"

#include <QRegularExpression>

#include <fmt/format.h>

using namespace ponglab;
using namespace ponglab::test;

namespace {

using LuaState = std::unique_ptr<lua_State, decltype(&lua_close)>;

struct Outcome {
    QString printed;
    QString error;
};

// Lua takes these from the C library. Ours give the same bits everywhere, so Linux proves them.
bool hasNoReference(std::string_view name) {
    return QSysInfo::kernelType() == "winnt" &&
           (name == "math.sin" || name == "math.cos" || name == "math.log");
}

Outcome inSandbox(const std::string& code) {
    const SliderValues sliders;
    script::Call call{.function = script::Function::Update, .sliders = &sliders, .paddleCount = 2};
    Trace trace;
    Outcome outcome;
    try {
        script::Sandbox({.name = "case.lua", .text = updating(code)}, sliders).run(call, &trace);
    } catch (const CodeFailure& failure) {
        outcome.error = QString::fromStdString(failure.error.message);
    }
    for (const std::string& line : trace.printed) {
        outcome.printed += QString::fromStdString(line) + "\n";
    }
    return outcome;
}

// Lua's print would write to the terminal. This joins the same texts as the sandbox's does.
constexpr std::string_view harness = R"(
    local printed = {}
    function print(...)
      local values = table.pack(...)
      for i = 1, values.n do values[i] = tostring(values[i]) end
      printed[#printed + 1] = table.concat(values, "  ") .. "\n"
    end
    load(..., "=case")()
    local _, failure = pcall(update, {memory = {}}, {{}, {}})
    return table.concat(printed), failure or "")";

Outcome inLua(const std::string& code) {
    const LuaState state(luaL_newstate(), lua_close);
    lua_State* lua = state.get();
    luaL_openlibs(lua);
    luaL_loadstring(lua, std::string(harness).c_str());
    lua_pushstring(lua, updating(code).c_str());
    lua_call(lua, 1, 2);
    // What the manual lists as left out: addresses, and the sign of NaN.
    static const QRegularExpression byMachine("(?<=table|function): (0x)?[0-9A-Fa-f]+|-(?=nan)");
    static const QRegularExpression place("^case:[0-9]+: ");
    return {QString(lua_tostring(lua, 1)).remove(byMachine),
            QString(lua_tostring(lua, 2)).remove(place)};
}

// Lua's own last digit is the C library's, so it is not the same everywhere either.
bool areNearlyTheSame(const QString& one, const QString& other) {
    static const QRegularExpression blanks(R"(\s+)");
    return std::ranges::equal(
        one.split(blanks), other.split(blanks), [](const QString& a, const QString& b) {
            const double number = a.toDouble();
            return a == b || (a.contains('.') && b.contains('.') && number != 0 &&
                              std::abs(b.toDouble() / number - 1) < 2e-13);
        });
}

// Empty if there is none.
QString differenceIn(const std::string& name, const std::string& code, const Outcome& ours) {
    const Outcome theirs = inLua(code);
    const bool printsAlike = name.starts_with("math.")
                                 ? areNearlyTheSame(ours.printed, theirs.printed)
                                 : ours.printed == theirs.printed;
    // Lua's releases differ in the argument that they blame for an empty interval, and `pairs` has
    // plainer words for a value that is no table.
    const auto bothSay = [&](const char* ourWords, const char* theirWords) {
        return ours.error.contains(ourWords) && theirs.error.contains(theirWords);
    };
    const bool failsAlike = ours.error == theirs.error ||
                            bothSay("interval is empty", "interval is empty") ||
                            bothSay("pairs needs a table", "bad argument #1");
    return printsAlike && failsAlike
               ? QString()
               : QString("%1\nHere: %2%3\nLua: %4%5")
                     .arg(code.c_str(), ours.printed, ours.error, theirs.printed, theirs.error);
}

// The names that Lua has too, but for another function. It opens Lua's libraries a second time.
QStringList replacedNames() {
    const LuaState state(luaL_newstate(), lua_close);
    lua_State* lua = state.get();
    luaL_loadstring(lua, R"(
        local globals, open_math, open_table, open_string = ...
        local of_texts, names = getmetatable(""), {}
        local real = setmetatable({math = open_math(), table = open_table(), string = open_string()},
                                  {__index = _G})
        local function compare(ours, theirs, pattern)
          for name, value in pairs(ours) do
            if type(value) == "userdata" and pattern == "%s" then
              compare(getmetatable(value).__index, theirs[name] or {}, name .. ".%s")
            elseif theirs[name] ~= nil and theirs[name] ~= value then
              names[#names + 1] = pattern:format(name)
            end
          end
        end
        compare(getmetatable(globals).__index, real, "%s")
        compare(of_texts, getmetatable(""), "%s of texts")
        real.table.sort(names)
        return real.table.concat(names, ","))");
    script::pushEnvironment(lua);
    for (const lua_CFunction open : {luaopen_math, luaopen_table, luaopen_string}) {
        lua_pushcfunction(lua, open);
    }
    lua_call(lua, 4, 1);
    return QString(lua_tostring(lua, -1)).split(',');
}

// Every list of up to two odd values, and longer ones that start with a list or a number.
std::vector<std::string> awkwardArguments() {
    const QStringList values =
        QString("nil false 0 1 -1 2 4 5 2.0 0.5 -0.0 0/0 1/0 -1/0 math.maxinteger math.mininteger "
                "'2' 'x' '' '%d' t {} tonumber")
            .split(' ');
    std::vector<std::string> lists{""};
    const auto addEachAfter = [&](const QString& start, const QStringList& ends) {
        for (const QString& end : ends) {
            lists.push_back((start + end).toStdString());
        }
    };
    addEachAfter("", values);
    for (const QString& first : values) {
        addEachAfter(first + ", ", values);
    }
    const QStringList few{"nil", "0", "2", "4", "1.5", "'x'"};
    for (const QString& second : few) {
        addEachAfter("1, " + second + ", ", few);
        addEachAfter("t, " + second + ", ", few);
        addEachAfter("t, ',', " + second + ", ", few);
    }
    return lists;
}

QMap<QString, QStringList> casesByName() {
    QFile file(SOURCE_DIR "/tests/core/lua_library_cases.txt");
    const QString text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : "";
    QMap<QString, QStringList> cases;
    QString name;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith('[')) {
            name = line.mid(1).chopped(1);
        } else if (!line.startsWith("--")) {
            cases[name] << line;
        }
    }
    return cases;
}

void addRowForEachName() {
    QTest::addColumn<QStringList>("cases");
    const QMap<QString, QStringList> cases = casesByName();
    for (const auto& [name, lines] : cases.asKeyValueRange()) {
        QTest::newRow(qPrintable(name)) << lines;
    }
}

} // namespace

class LuaLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void everyReplacementHasCases() {
        const QMap<QString, QStringList> cases = casesByName();
        QCOMPARE(replacedNames().join(", "), cases.keys().join(", "));
        for (const auto& [name, lines] : cases.asKeyValueRange()) {
            QVERIFY2(name.startsWith("__") || !lines.filter(name + "(").isEmpty(),
                     qPrintable(name));
        }
    }

    void eachCaseGoesAsInLua_data() { addRowForEachName(); }
    void eachCaseGoesAsInLua() {
        QFETCH(const QStringList, cases);
        if (hasNoReference(QTest::currentDataTag())) {
            QSKIP("MinGW's own function is inexact");
        }
        for (const QString& line : cases) {
            const std::string code = line.toStdString();
            const QString difference = differenceIn(QTest::currentDataTag(), code, inSandbox(code));
            QVERIFY2(difference.isEmpty(), qPrintable(difference));
        }
    }

    void awkwardArgumentsGoAsInLua_data() { addRowForEachName(); }
    void awkwardArgumentsGoAsInLua() {
        const std::string name = QTest::currentDataTag();
        if (hasNoReference(name)) {
            QSKIP("MinGW's own function is inexact");
        }
        const char* use = name == "math.random"    ? "print(math.type({}({})))"
                          : name == "pairs"        ? "for k, v in {}({}) do print(k, v) end"
                          : name.starts_with("__") ? "print(('abcdef'):sub({1}))"
                                                   : "print({}({}))";
        for (const std::string& arguments : awkwardArguments()) {
            const std::string code = "local t = {3, 1, 2} " +
                                     fmt::format(fmt::runtime(use), name, arguments) +
                                     " print(t[-1], t[0], t[1], t[2], t[3], t[4], t[5])";
            const Outcome ours = inSandbox(code);
            // A text used as a list reads a field of `string`. Lua gives nil, and a script is told.
            if (name == "table.unpack" && ours.error.startsWith("string has no")) {
                continue;
            }
            const QString difference = differenceIn(name, code, ours);
            QVERIFY2(difference.isEmpty(), qPrintable(difference));
        }
    }

    void aWrongResultWouldBeNoticed() {
        const std::string code = "print(math.floor(math.log(1000, 10)), math.sin(1))";
        QVERIFY(differenceIn("math.log", code, {"3  0.8414709848079\n"}).isEmpty());
        for (const Outcome& wrong :
             {Outcome{"2  0.8414709848079\n"}, Outcome{"3.0  0.8414709848079\n"},
              Outcome{"3  0.841470984807\n"}, Outcome{"3\n"},
              Outcome{"3  0.8414709848079\n", "error"}}) {
            QVERIFY(!differenceIn("math.log", code, wrong).isEmpty());
        }
    }

    void whatLuaLeavesOpenIsAlwaysTheSame() {
        QCOMPARE(inSandbox("local t = {} for i = 1, 300 do t[i] = i end "
                           "table.sort(t, function(a, b) return a % 3 < b % 3 end) "
                           "print(t[1], t[2], t[100], t[101], t[102], t[300])")
                     .printed,
                 "3  6  300  1  4  299\n");
        QCOMPARE(inSandbox("local set = {} for i = 1, 9 do set[{}] = i end set[paddles[2]] = 11 "
                           "set[paddles[1]] = 10 set.x = 0 local seen = {} "
                           "for _, v in pairs(set) do seen[#seen + 1] = v end "
                           "print(table.concat(seen, ' '))")
                     .printed,
                 "0 1 2 3 4 5 6 7 8 9 10 11\n");
    }
};

PONGLAB_TEST(LuaLibraryTest)
#include "lua_library_test.moc"
