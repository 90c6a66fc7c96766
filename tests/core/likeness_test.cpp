// The likest technique.
#include "core/collision/catalog.h"
#include "core/diagnosis/likeness.h"
#include "tests/support/logs.h"
#include "tests/support/runner.h"
#include "tests/support/scripts.h"

using namespace ponglab;
using namespace ponglab::test;

namespace {

std::vector<Likeness> rankedFor(const Scene& scene) {
    return likenessesOf(scene, scene.parameters.collision.method);
}

} // namespace

class LikenessTest : public QObject {
    Q_OBJECT

private slots:
    void eachTwinIsKnownForWhatItIs() {
        for (const Ref<Method>& method : registered<Method>()) {
            if (repeatsAnotherAtPaddles(*method)) {
                continue;
            }
            const std::vector<Likeness> ranked = rankedFor(
                withTwin(preset("lab", {"collision.method=" + method->id}), "collision.method"));
            QCOMPARE(nameOf(ranked[0].technique), method->id);
            QCOMPARE(ranked[0].agreed, ranked[0].ticks);
            QVERIFY(
                QFile::exists(SOURCE_DIR "/lessons/content/" + QString::fromUtf8(method->lesson)));
        }
    }

    void codeLikeNothingIsToldSo() {
        const std::vector<Likeness> ranked =
            rankedFor(withScript(preset("lab"), "function update(ball, _, _, dt) ball.x = ball.x + "
                                                "ball.vx * dt ball.y = ball.y + ball.vy * dt end"));
        QVERIFY(describe(ranked).starts_with("No built-in technique behaves like it"));
    }

    void aLogIsKnownByItsBounces() {
        for (const bool testsFirst : {false, true}) {
            for (const auto& [style, name] :
                 {std::pair{Style::Negates, "box-overlap"}, {Style::PastALine, "past-the-line"}}) {
                OwnGame game{.style = style, .testsFirst = testsFirst};
                const std::vector<Likeness> ranked =
                    rankedFor(openLog(ownConventions + ownHeader + game.rows(30'000)).start);
                QCOMPARE(nameOf(ranked[0].technique), name);
                QVERIFY(ranked[0].isClose());
            }
        }
        OwnGame sound{.speedUp = 1.03, .aims = true};
        const Likeness best =
            rankedFor(openLog(ownConventions + ownHeader + sound.rows(30'000)).start)[0];
        QVERIFY(nameOf(best.technique).starts_with("box-overlap") && best.technique.patches.snap);
    }

    void aSnapIsKnownInAGameThatTestsFirst() {
        OwnGame game{.testsFirst = true, .aimError = 30};
        QStringList agreeing;
        for (const Likeness& each :
             rankedFor(openLog(ownSizes + ownHeader + game.rows(30'000)).start)) {
            agreeing << (each.agreed == each.ticks ? QString::fromStdString(nameOf(each.technique))
                                                   : "");
        }
        QVERIFY(agreeing.contains("box-overlap with a snap") && !agreeing.contains("box-overlap"));
    }
};

PONGLAB_TEST(LikenessTest)
#include "likeness_test.moc"
