// Three real pygame Pongs, refereed both ways and then cured, through the real program.
#include "tests/support/program.h"
#include "tests/support/runner.h"
#include "tests/support/write_file.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace ponglab;
using namespace ponglab::test;

namespace {

const QString games = SOURCE_DIR "/resources/games/";
const QString python = "/usr/bin/python3"; // the one that has Debian's pygame

QProcessEnvironment headless() {
    QProcessEnvironment environment = withoutDisplay();
    environment.insert("SDL_VIDEODRIVER", "dummy");
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    environment.insert("PYTHONPATH", games);
    return environment;
}

QByteArray logOf(const QString& game) {
    return execute(python, {game, "--frames", "20000"}, headless()).out;
}

QString kindsIn(Json list) {
    QStringList kinds;
    for (Json& each : list) {
        kinds << textIn(each["kind"]);
    }
    kinds.removeAll("");
    kinds.removeDuplicates();
    return kinds.join(' ');
}

Json checked(const QString& game, const QString& families = {}) {
    QStringList words{"check", games + "court.toml", "--format", "json"};
    if (!families.isEmpty()) {
        words << "--families" << families;
    }
    return execute(PROGRAM, words << "--" << python << game << "--lab", headless()).json();
}

Json cureNamed(Json finding, const std::string& id) {
    for (Json& cure : finding["cures"]) {
        if (cure["ids"] == Json::array({id})) {
            return cure;
        }
    }
    return Json::object();
}

QString indented(const QString& code, int depth) {
    const QString indent(depth, ' ');
    return indent + code.trimmed().replace("\n", "\n" + indent) + "\n";
}

} // namespace

class JudgeTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch;

    QString write(const QString& name, const QByteArray& bytes) {
        return writeFile(scratch.filePath(name), bytes);
    }
    Finished judged(const QByteArray& log, const QStringList& more = {"--format", "json"}) {
        return test::ponglab(QStringList{"judge", write("game.csv", log)} + more);
    }
    QString pasted(const QString& game, const QString& line, const QString& with) {
        QFile file(games + game);
        const QString text = file.open(QIODevice::ReadOnly) ? QString(file.readAll()) : QString();
        return write(game, QString(text).replace(line, with).toUtf8());
    }

private slots:
    void theSoundGameGetsNoFault() {
        const Finished verdict = judged(logOf(games + "sound.py"), {});
        QVERIFY2(verdict.out.contains("\nNo fault in ") && verdict.out.contains(" face hits"),
                 verdict.out);
        QCOMPARE(verdict.status, 0);
        Json check = checked(games + "sound.py");
        QCOMPARE(kindsIn(check["families"]), "");
        QVERIFY(check["passed"] == true);
    }

    void theStickyGameSticksUntilItsCureIsPasted() {
        const Finished verdict = judged(logOf(games + "sticky.py"));
        QCOMPARE(verdict.status, 1);
        QCOMPARE(verdict.json()["technique"]["method"], "box-overlap");
        Json findings = verdict.json()["findings"];
        QVERIFY(kindsIn(findings).contains("stuck"));
        Json check = checked(games + "sticky.py", "walls,faces,ends");
        QCOMPARE(check["technique"]["method"], "box-overlap");
        QCOMPARE(check["families"][1]["failed"], 0);
        QVERIFY(check["families"][2]["failed"] > 0);

        const QString bounce = "            ball.vx = -ball.vx\n";
        Json snap = cureNamed(findings[0], "snap");
        const QString cured =
            pasted("sticky.py", bounce, bounce + indented(textIn(snap["code"]), 12));
        QCOMPARE(kindsIn(judged(logOf(cured)).json()["findings"]), "");
        QVERIFY(checked(cured, "walls,faces,ends")["passed"] == true);
    }

    void aPushOutTakesThePlaceOfTheStickyGamesTest() {
        Json findings = judged(logOf(games + "sticky.py")).json()["findings"];
        const QString test = "        if (paddle.x - BALL < ball.x < paddle.x + THICKNESS\n"
                             "                and paddle.y - BALL < ball.y < paddle.y + LENGTH):\n"
                             "            ball.vx = -ball.vx\n";
        const QString cured = pasted(
            "sticky.py", test, indented(textIn(cureNamed(findings[0], "push-out")["code"]), 8));
        Json verdict = judged(logOf(cured)).json();
        QCOMPARE(verdict["verdict"], "sound");
        QVERIFY(verdict["coverage"]["ends"] > 0);
        QVERIFY(checked(cured, "walls,faces,ends,corners")["passed"] == true);
    }

    void theTunnelingGameTunnelsUntilItsCureIsPasted() {
        Json findings = judged(logOf(games + "tunneling.py")).json()["findings"];
        QCOMPARE(kindsIn(findings), "tunneled");
        QCOMPARE(kindsIn(checked(games + "tunneling.py", "walls,faces,fast")["families"]),
                 "tunneled");

        Json cap = findings[0]["cures"].back();
        QCOMPARE(cap["name"], "speed cap of 600 px/s"); // 10 px, 60 times a second
        const QString move = "    ball.x += ball.vx\n";
        const Finished verdict = judged(
            logOf(pasted("tunneling.py", move, indented(textIn(cap["code"]), 4) + move)), {});
        QVERIFY2(verdict.status == 0, verdict.out);
    }

    void aPipeAndPowerShellsEncodingGiveTheSameVerdict() {
        const QByteArray log = logOf(games + "sticky.py");
        const QByteArray plain = judged(log).out;
        QVERIFY(plain.contains("stuck"));
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(judged(utf16(QString(log).replace("\n", "\r\n"))).out, plain);
        QCOMPARE(execute("sh",
                         {"-c", R"(cat "$1" | "$0" judge - --format json)", PROGRAM,
                          write("piped", log)},
                         withoutDisplay())
                     .out,
                 plain);
    }

    void whatIsMissingIsNamed() {
        const QByteArray rows = "ball_x,ball_y\n100,100\n104,102\n108,104\n";
        const Finished unsure = judged(rows);
        QCOMPARE(unsure.status, 2);
        QCOMPARE(unsure.json()["verdict"], "unsure");
        QVERIFY(unsure.json()["passed"] == false);
        QVERIFY(textIn(unsure.json()["text"]).contains("Print left_x"));
        const Finished unread = judged("puck,ball_y\n1,2\n3,4\n");
        QCOMPARE(unread.status, 2);
        QCOMPARE(unread.json()["verdict"], "unsure");
        QVERIFY(unread.errors.contains("no column ball_x"));
        QVERIFY(
            judged(rows, {"--set", "ball_sise=10"}).errors.contains("did you mean \"ball_size\""));
        QVERIFY(
            test::ponglab({"map", scratch.filePath("game.csv")}).errors.contains("ponglab judge"));
    }
};

PONGLAB_TEST(JudgeTest)
#include "judge_test.moc"
