// What code earns in each code step of the course, and what its assignments hold.
#include "lessons/check.h"
#include "lessons/homework/assignment.h"
#include "lessons/homework/code_exam.h"
#include "lessons/step_versions.h"
#include "tests/support/quiz.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace ponglab;
using namespace ponglab::test;

namespace {

const std::vector<Lesson>& course() {
    static const std::vector<Lesson> lessons = loadCourse();
    return lessons;
}

const Lesson& lessonNamed(const QString& id) {
    return *std::ranges::find(course(), id.toStdString(), &Lesson::id);
}

// By LESSON/STEP.
const LessonStep& stepNamed(const QString& key) {
    const std::vector<LessonStep>& steps = lessonNamed(key.section('/', 0, 0)).steps;
    return *std::ranges::find(steps, key.section('/', 1).toStdString(), &LessonStep::id);
}

struct HalfDone {
    const char* step;
    const char* from; // in the solution
    const char* to;
};

// Each mends some of what its step asks for, and not all.
constexpr auto halfDone = std::to_array<HalfDone>({
    {"walls/write-walls", "ball.y + r >= court.height", "false"},
    {"box-overlap/write-push-out", "sign(dy)", "-1"},
    {"closest-point/write-it", "math.min(ball.y, bottom)", "math.min(ball.y, paddle.y)"},
    {"corner/write-it", "b >= 0 or", "b >= 0 or m.y > 0 or"},
    {"clamping/write-it", "gap / step", "0"},
    {"build-your-own-pong/flight", "ball.vy * t", "math.abs(ball.vy) * t"},
    {"build-your-own-pong/walls", "ball.y > court.height - r", "false"},
    {"build-your-own-pong/paddles", "ipairs(paddles)", "ipairs({paddles[1]})"},
    {"build-your-own-pong/sticking", "d < 0", "d < 0 or ny > 0"},
    {"build-your-own-pong/impact", "time_to(bottom, ball.vy)", "math.huge"},
    {"build-your-own-pong/faces", "ipairs(paddles)", "ipairs({paddles[1]})"},
    {"build-your-own-pong/ends", "math.abs(x + vx * t) <= w",
     "s < 0 and math.abs(x + vx * t) <= w"},
    {"build-your-own-pong/corners", "if d <= 0", "if d <= 0 or y > 0"},
    {"build-your-own-pong/again", "ipairs(paddles)",
     "ipairs(spent > 0 and {paddles[1]} or paddles)"},
    {"build-your-own-pong/moving", "own, p.vy", "own, math.max(p.vy, 0)"},
    {"build-your-own-pong/chaser", "return (target - paddle.y) / (paddle.speed * dt)",
     "return math.max(-0.5, math.min(target - paddle.y, 0.5))"},
    {"build-your-own-pong/predictor", "(y - r) % (2 * span)", "math.min(math.abs(y - r), span)"},
    {"two-circles/write-it", "closing > 0", "true"},
    {"impulse/write-it", "closing > 0", "closing > 0 and a.mass > b.mass"},
    {"gravity/write-it", "-court.restitution * ball.vy", "-ball.vy"},
    {"slanted-wall/write-it", "d < ball.radius", "d < ball.radius and p.y < q.y"},
    {"separating-axes/write-it", ", vec(0, 1)", ""},
    {"brick-sides/write-it", "dx * ball.vx < 0", "false"},
    {"broad-phase/write-it", "column and row", "column"},
    {"spin/write-it", "ball.vy - paddle.vy", "-paddle.vy"},
});

constexpr std::array idleAnswers{
    "function update() end function steer() return 0 end",
    "function update() end function steer() return 1 end",
    "function update() end function steer(paddle, ball) return paddle.y - ball.y end",
    "function update() end function steer() return -1 end", "-- I ran out of time"};

constexpr const char* onlyFlies = R"(function update(ball, paddles, court, dt)
  ball.x, ball.y = ball.x + ball.vx * dt, ball.y + ball.vy * dt
end)";

QString assignmentOf(const std::vector<Lesson>& lessons) {
    return QString::fromStdString(writeAssignment(lessons));
}

} // namespace

class MarksTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch;

    // One code step, in which a paddle at y = 120 may go 12 px a tick toward a ball at y = 307.
    Lesson lessonWith(const QByteArray& goals, const QByteArray& firstStep = {}) {
        const QString folder = scratch.filePath("own");
        for (const char* name : {"trial.toml", "chaser.lua", "solution.lua"}) {
            writeFile(folder + "/" + name, lessonNamed("clamping").files.at(name));
        }
        writeFile(folder + "/short.lua",
                  "function steer(p, b, court, dt) return (b.y - p.y) / (p.speed * dt) end");
        writeFile(folder + "/lesson.toml",
                  "format = 2\ntitle = 'Own'\n" + firstStep +
                      "\n[[step]]\ntitle = 'write'\nkind = 'code'\ntext = 'Write.'\nrun_to = 60\n"
                      "scene = 'trial.toml'\nstarter = 'chaser.lua'\nsolution = 'solution.lua'\n"
                      "goals = [" +
                      goals + "]\n");
        return loadLesson(folder);
    }
    const QByteArray calm = "{ text = 'Calm', check = 'paddle.0.reversals == 0' },";
    const QByteArray level = "{ text = 'Level', check = 'end.paddle.0.position.y == 307' },";

private slots:
    void nothingEarnsNothingAndAPartEarnsAPart_data() {
        QTest::addColumn<QString>("key");
        for (const Lesson& lesson : course()) {
            for (const LessonStep& step : lesson.steps) {
                if (step.kind == StepKind::Code) {
                    const QString key = QString::fromStdString(lesson.id + "/" + step.id);
                    QTest::newRow(qPrintable(key)) << key;
                }
            }
        }
    }
    void nothingEarnsNothingAndAPartEarnsAPart() {
        QFETCH(const QString, key);
        const LessonStep& step = stepNamed(key);
        const CodeExam exam(step, 77);
        QCOMPARE(exam.mark(step.code.solution.text).credit, 1);
        QCOMPARE(exam.mark(step.code.startsFrom + "\n-- my own").credit, 0);
        QCOMPARE(exam.mark(step.code.starter.text).credit, 0);
        for (const char* idle : idleAnswers) {
            QVERIFY2(exam.mark(idle).credit == 0, idle);
        }
        QCOMPARE(exam.mark(onlyFlies).credit, step.id == "flight" ? 1 : 0);

        const auto* half =
            std::ranges::find_if(halfDone, [&](const HalfDone& each) { return key == each.step; });
        QVERIFY(half != halfDone.end());
        const QString code =
            QString::fromStdString(step.code.solution.text).replace(half->from, half->to);
        const double credit = exam.mark(code.toStdString()).credit;
        QVERIFY2(credit >= 0.05 && credit <= 0.95, qPrintable(QString::number(credit)));
    }

    // It gets to the ball and rests if it starts there, but overshoots as the starter does.
    void aDistanceInPlaceOfAShareEarnsAPart() {
        for (const std::uint32_t seed : {1U, 100U, 4711U}) {
            const CodeMark mark = CodeExam(stepNamed("clamping/write-it"), seed)
                                      .mark("function steer(p, b) return b.y - p.y end");
            QVERIFY(mark.credit > 0.1 && mark.credit < 0.5);
            QCOMPARE(mark.mistake, "Not met: It never turns around.");
        }
    }

    void standingStillEarnsNothingInAnyonesLesson() {
        const CodeExam exam(lessonWith(calm + level).steps[0], 1);
        QCOMPARE(exam.mark("function steer() return 0 end").credit, 0);
        QCOMPARE(exam.mark("function steer() return -1 end").credit, 0);
        QVERIFY(checkLesson(lessonWith(calm + level))[0].passed);
        QVERIFY(checkLesson(lessonWith(calm))[0].line.ends_with("code that does nothing passes"));
    }

    void aGoalsOwnSettingsAreCheckedAndShown() {
        const QByteArray below = "{ text = 'Below', set = ['ball.0.position.y=500'], "
                                 "check = 'end.paddle.0.position.y == 500' },";
        const LessonStep step = lessonWith(level + below).steps[0];
        QVERIFY(judgeCode(step, step.code.solution.text).passed);
        const CodeVerdict verdict =
            judgeCode(step, "function steer(p, b, c, dt) return (307 - p.y) / (p.speed * dt) end");
        QVERIFY(verdict.report.ends_with("- **Not met:** Below\n- Met: Level\n"));
        QCOMPARE(verdict.failure.value().start.state.balls[0].position.y, 500);
        QVERIFY_THROWS_EXCEPTION(InputError, lessonWith(QByteArray(below).replace("ball", "bal")));
    }

    // The paddle reaches its target in 16 ticks, and then goes to and fro by twice the tremor.
    void roundingIsNoReversal() {
        const LessonStep step = lessonWith(level).steps[0];
        const auto reversalsWith = [&](const std::string& tremor) {
            const std::string code = "function steer(p, b, court, dt)\n"
                                     "  p.memory.sign = -(p.memory.sign or 1)\n"
                                     "  return (b.y + p.memory.sign * " +
                                     tremor + " - p.y) / (p.speed * dt)\nend";
            const Facts facts = runTrial(step, scenarioWith(step, compileFor(step, code)));
            return std::get<double>(facts["paddle.0.reversals"]);
        };
        QCOMPARE(reversalsWith("1e-13"), 0);
        QCOMPARE(reversalsWith("1e-9"), 0);
        QCOMPARE(reversalsWith("0.001"), 60 - 16);
    }

    // The ball glides along a wall and then along a paddle's face, and its way wavers by rounding.
    void roundingIsNoContactAndNoFault() {
        LessonStep step = lessonWith(level).steps[0];
        step.code.uses = {"update"};
        const Ref<Script> script = compileFor(step, R"(function update(ball, paddles, court, dt)
  ball.memory.sign = -(ball.memory.sign or 1)
  if math.abs(ball.vx) < 1 then ball.vx = ball.memory.sign * 1e-13 end
  if math.abs(ball.vy) < 1 then ball.vy = ball.memory.sign * 1e-13 end
  ball.x, ball.y = ball.x + ball.vx * dt, ball.y + ball.vy * dt
end)");
        for (const auto& [place, velocity] :
             {std::pair{Vec2{300, 10}, Vec2{100, 0}}, {{740, 90}, {0, 50}}}) {
            Scenario scenario = scenarioWith(step, script);
            scenario.start.state.balls[0].position = place;
            scenario.start.state.balls[0].velocity = velocity;
            const Facts facts = runTrial(step, scenario);
            QCOMPARE(std::get<double>(facts["contacts"]), 0);
            QCOMPARE(std::get<double>(facts["faults"]), 0);
        }
    }

    // A lesson's listing is the technique that its code step asks for.
    void noAssignmentOfTheCourseHoldsAnAnswer() {
        for (const Lesson& lesson : asHomework(course())) {
            const Lesson given = readAssignment(writeAssignment({lesson}), "it").lessons.front();
            QStringList withheld; // the names of solutions, and of listings that give a task away
            for (const LessonStep& step : lesson.steps) {
                for (const StepVersion& version : step.versions) {
                    withheld << QString::fromStdString(version.solution.name);
                }
                for (const LessonFile& listing : step.listings) {
                    const auto isHere = [](const LocatedText& name) {
                        return name.text.find('/') == std::string::npos;
                    };
                    withheld << (std::ranges::any_of(step.givesAway, isHere) ? listing.name.c_str()
                                                                             : "");
                }
            }
            withheld.removeAll("");
            for (const auto& [name, bytes] : given.files) {
                QVERIFY2(!withheld.contains(name) && !withheld.contains(name.chopped(3)),
                         qPrintable(name));
                const bool showsABug = name == "massless.toml" || name == "by-center.toml";
                QVERIFY2((showsABug || !bytes.contains("[[script]]")) &&
                             !bytes.contains("<<if bug") && !bytes.contains("rubric ="),
                         qPrintable(name));
            }
        }
        QVERIFY(!assignmentOf({lessonNamed("clamping")}).contains("min(move, step)"));
    }

    void aListingIsLeftOutOnlyWhereItAnswersATask() {
        const Lesson& track = lessonNamed("build-your-own-pong");
        QVERIFY(assignmentOf({lessonNamed("future-ball")}).contains("arrival_y"));
        QVERIFY(!assignmentOf({lessonNamed("future-ball"), track}).contains("arrival_y"));
        QStringList tasks;
        for (const Lesson& lesson : course()) {
            for (const LessonStep& step : lesson.steps) {
                tasks << QString::fromStdString(lesson.id + "/" + step.id);
            }
        }
        for (const Lesson& lesson : course()) {
            for (const LessonStep& step : lesson.steps) {
                for (const LocatedText& name : step.givesAway) {
                    QVERIFY2(tasks.contains(name.text.c_str()) ||
                                 name.text.find('/') == std::string::npos,
                             name.text.c_str());
                }
            }
        }
    }

    void aScriptThatPassesIsRefusedWhateverItsWords() {
        const QByteArray intro = "[[step]]\ntitle = 'See'\ntext = 'See.'\nscene = 'trial.toml'\n";
        const auto assign = [&](const QByteArray& keys) {
            return assignmentOf({lessonWith(calm + level, intro + keys)});
        };
        QVERIFY_THROWS_EXCEPTION(InputError, assign("set = ['paddle.0.controller=short.lua']"));
        QVERIFY_THROWS_EXCEPTION(InputError, assign("listing = 'short'"));
        QVERIFY_THROWS_EXCEPTION(InputError, assign("gives_away = ['wrote']"));
        QVERIFY(!assign("listing = 'short'\ngives_away = ['write']").contains("short"));
        QVERIFY(assign("listing = 'chaser'").contains("See."));
    }
};

PONGLAB_TEST(MarksTest)
#include "marks_test.moc"
