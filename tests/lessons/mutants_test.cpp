// No hollow pass: a slip in a right script that a player would see must fail `check`, unless
// someone who watches by other means finds the ball to be sound.
#include "core/parameters/registry.h"
#include "core/study/check.h"
#include "lessons/code_task.h"
#include "lessons/library.h"
#include "tests/support/mutants.h"
#include "tests/support/onlooker.h"
#include "tests/support/runner.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

struct Counts {
    int alike = 0; // no visible departure
    int caught = 0;
    int sound = 0;
    QStringList escaped;

    void report(const char* what) const {
        qInfo("%s: %d mutants. %d depart: %d fail, %d are sound, %d escape.", what,
              alike + caught + sound + static_cast<int>(escaped.size()),
              caught + sound + static_cast<int>(escaped.size()), caught, sound,
              static_cast<int>(escaped.size()));
    }
};

struct Subject {
    QString name;
    std::string text;
    std::function<Scene(const std::string& text)> sceneWith;
    std::vector<std::string> families; // which the original passes
    bool exact = false;
    double maxSpeed = usualMaxSpeed;
};

bool passesFamily(const Subject& subject, const Scene& scene, const std::string& family) {
    return runCheck({scene, {&familyNamed(family)}, subject.maxSpeed, subject.exact}).passed();
}

void tryMutants(const Subject& subject, std::size_t count, Counts& counts) {
    const Scene original = provingGroundOf(subject.sceneWith(subject.text));
    const std::vector<WatchedShot> shots = watchedShots(original, subject.families);
    QVERIFY2(shots.size() >= 4, qPrintable(subject.name));
    std::vector<Sighting> usual;
    for (const WatchedShot& shot : shots) {
        usual.push_back(watch(original, shot));
        const QString objection = objectionTo(usual.back(), shot, original);
        QVERIFY2(objection.isEmpty(),
                 qPrintable(subject.name + ", " + shot.family.c_str() + ": " + objection));
    }
    for (const Mutant& mutant : mutantsOf(subject.text, count)) {
        const Scene ground = provingGroundOf(subject.sceneWith(mutant.text));
        bool departs = false;
        QString objection;
        for (std::size_t index = 0; index < shots.size() && objection.isEmpty(); ++index) {
            const Sighting seen = watch(ground, shots[index]);
            if (visiblyDeparts(seen, usual[index], ground.parameters.balls[0].radius)) {
                departs = true;
                objection = objectionTo(seen, shots[index], ground);
                objection +=
                    objection.isEmpty() ? "" : " in " + QString::fromStdString(shots[index].family);
            }
        }
        if (!departs) {
            ++counts.alike;
        } else if (!std::ranges::all_of(subject.families, [&](const std::string& family) {
                       return passesFamily(subject, ground, family);
                   })) {
            ++counts.caught;
        } else if (objection.isEmpty()) {
            ++counts.sound;
        } else {
            counts.escaped << subject.name + ": " + mutant.change + ": " + objection;
        }
    }
}

Subject twinSubject(const std::string& id) {
    Subject subject{QString::fromStdString(id), std::string(twinOf(id)->text),
                    [](const std::string& text) { return withScript(preset("lab"), text); }};
    for (const FamilyResult& result : runCheck({subject.sceneWith(subject.text)}).families) {
        if (result.failed == 0) {
            subject.families.emplace_back(result.family->name.id);
        }
    }
    return subject;
}

// An AI is judged by the balls that it returns, and is sound if it does as well in runs that its
// step never uses.
void tryMutantsOfAi(const LessonStep& step, std::size_t count, Counts& counts) {
    const auto goalsAgainst = [&](const std::string& text) {
        int goals = 0;
        for (const std::uint32_t trial : {501U, 502U, 503U}) {
            Scene scene = openingScene(scenarioWith(step, compileFor(step, text), trial));
            run(scene, 900);
            goals += scene.state.error ? 100 : scene.state.goals;
        }
        return goals;
    };
    const std::string& solution = step.code.solution.text;
    // What comes before is the collision code of the earlier steps, which takes no part.
    const std::size_t start = solution.rfind(
        "\n\n", std::min(solution.find("function predict"), solution.find("function steer")));
    const std::string before = start == std::string::npos ? "" : solution.substr(0, start);
    const int usual = goalsAgainst(solution);
    for (const Mutant& mutant : mutantsOf(solution.substr(before.size()), count)) {
        const bool passes = judgeCode(step, before + mutant.text).passed;
        if (!passes) {
            ++counts.caught;
        } else if (goalsAgainst(before + mutant.text) <= usual) {
            ++counts.sound;
        } else {
            counts.escaped << QString::fromStdString(step.place) + ": " + mutant.change;
        }
    }
}

} // namespace

class MutantsTest : public QObject {
    Q_OBJECT

private slots:
    void aSlipInATwinFailsCheckOrIsSound() {
        Counts counts;
        for (const Ref<Method>& method : registered<Method>()) {
            tryMutants(twinSubject(method->id), 30, counts);
        }
        for (const Ref<Response>& response : registered<Response>()) {
            Subject subject = twinSubject(response->id);
            subject.families = {"faces"};
            tryMutants(subject, 10, counts);
        }
        counts.report("Twins");
        std::ranges::for_each(counts.escaped,
                              [](const QString& each) { qWarning("%s", qPrintable(each)); });
        QVERIFY(counts.escaped.isEmpty());
        QVERIFY(counts.caught > 50);
    }

    void aSlipInASolutionFailsItsStepOrIsSound() {
        Counts counts;
        Counts ofAis;
        for (const Lesson& lesson : loadCourse()) {
            for (const LessonStep& step : lesson.steps) {
                if (step.kind != StepKind::Code) {
                    continue;
                }
                if (step.code.families.empty()) {
                    tryMutantsOfAi(step, 8, ofAis);
                    continue;
                }
                tryMutants({QString::fromStdString(lesson.id + "/" + step.id),
                            step.code.solution.text,
                            [&](const std::string& text) {
                                return openingScene(scenarioWith(step, compileFor(step, text)));
                            },
                            step.code.families, step.code.exact, step.code.maxSpeed},
                           15, counts);
            }
        }
        counts.report("Collision steps");
        ofAis.report("AI steps");
        const QStringList escaped = counts.escaped + ofAis.escaped;
        std::ranges::for_each(escaped,
                              [](const QString& each) { qWarning("%s", qPrintable(each)); });
        QVERIFY(escaped.isEmpty());
        QVERIFY(counts.caught > 50 && ofAis.caught > 5);
    }
};

PONGLAB_TEST(MutantsTest)
#include "mutants_test.moc"
