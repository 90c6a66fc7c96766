// Every machine must compute the same bits.
#include "core/timeline/scenario.h"
#include "tests/support/runner.h"
#include "tests/support/scenes.h"

#include <QCryptographicHash>

#include <bit>

using namespace ponglab;
using namespace ponglab::test;

namespace {

// Ten minutes, with an AI at each paddle and no end to the match.
QString hashOfLongRun(const std::string& id) {
    Scene scene = preset(id, {"match.score_limit=0", "match.lives=0", "collision.shake_every=3"});
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if (isHuman(scene.parameters.paddles[paddle])) {
            scene = with(scene, {"paddle." + std::to_string(paddle) + ".controller=rival"});
        }
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    while (scene.state.time < 600) {
        tick(scene);
        const Checkpoint seen = checkpointOf(scene.state);
        for (const auto& numbers : {seen.balls, seen.paddles}) {
            for (const double number : numbers) {
                hash.addData(
                    QByteArray::number(qulonglong{std::bit_cast<std::uint64_t>(number)}, 16));
            }
        }
    }
    return hash.result().toHex().left(16);
}

} // namespace

class DeterminismTest : public QObject {
    Q_OBJECT

private slots:
    void portableFunctionsAgreeWithLongDoubles() {
        Dice dice(1);
        for (int trial = 0; trial < 200'000; ++trial) {
            const double x = dice.real(-1, 1) * std::pow(10, dice.real(-8, 5));
            const double y = dice.real(-1, 1) * std::pow(10, dice.real(-8, 5));
            const auto precise = static_cast<long double>(x);
            QVERIFY(isNear(portable::sin(x), static_cast<double>(std::sin(precise)), 1e-15));
            QVERIFY(isNear(portable::cos(x), static_cast<double>(std::cos(precise)), 1e-15));
            QVERIFY(isNear(portable::atan2(y, x),
                           static_cast<double>(std::atan2(static_cast<long double>(y), precise)),
                           2e-15));
            const double power = dice.real(-700, 700);
            const long double grown = std::exp(static_cast<long double>(power));
            QVERIFY(isNear(static_cast<double>(portable::exp(power) / grown), 1.0, 1e-15));
            QVERIFY(isNear(portable::log(std::abs(x)),
                           static_cast<double>(std::log(std::abs(precise))), 4e-15));
        }
        QVERIFY(turned({1, 0}, {0, 1}, 0) == (Vec2{1, 0}));
        QVERIFY(degreesBetween({3, 0}, {0, -2}) == 90 && degreesBetween({1, 0}, {-1, 0}) == 180);
    }

    // A hash says nothing of whether a run is right, only that it is the same run as on the machine
    // that made it. Recordings rely on that, so a change of these needs a new file format.
    void aLongRunOfEachPresetIsTheSameEverywhere_data() {
        QTest::addColumn<QString>("hash");
        QTest::newRow("arcade-1972") << "38ed77e164a05b56";
        QTest::newRow("billiards") << "3c95af0d8e30dfa7";
        QTest::newRow("bouncing-ball") << "dfb4902c96952855";
        QTest::newRow("breakout") << "45832e791e52b974";
        QTest::newRow("bumpers") << "f2601d060edf5d06";
        QTest::newRow("classic") << "ae6efbb3f59e8924";
        QTest::newRow("fake-ball") << "843ff136c1c05cb6";
        QTest::newRow("floor-paddle") << "d8900a7c1a7b35c2";
        QTest::newRow("future-ball") << "50dd7c833f7dabe2";
        QTest::newRow("lab") << "8b5c438547ce8564";
        QTest::newRow("multiball") << "53731b15041fd453";
        QTest::newRow("newtons-cradle") << "312a4a569ced912a";
        QTest::newRow("party") << "a40654006a4d7967";
        QTest::newRow("racquetball") << "e5363936bb2da950";
        QTest::newRow("spin") << "5cb4af68d2b16dad";
        QTest::newRow("three-zones") << "a2dd2cb34c1746cd";
        QTest::newRow("two-player") << "75be236738399a2d";
        QCOMPARE(presetIds().size(), 17U);
    }
    void aLongRunOfEachPresetIsTheSameEverywhere() {
        QCOMPARE(preset(QTest::currentDataTag()).parameters.trigonometry, Trigonometry::Portable);
        QTEST(hashOfLongRun(QTest::currentDataTag()), "hash");
    }
};

PONGLAB_TEST(DeterminismTest)
#include "determinism_test.moc"
