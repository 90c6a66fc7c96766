// Records what the program really plays, through a sound server of the test's own.
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "widgets/sound/speaker.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QtEndian>

using namespace ponglab;
using namespace ponglab::test;

namespace {

struct Heard {
    double pitch = 0;
    double length = 0;
};

// The pitch comes from the time between the first and last upward crossing of zero.
Heard measure(const QByteArray& recording) {
    std::vector<std::int16_t> samples(recording.size() / 2);
    qFromLittleEndian<std::int16_t>(recording.data(), std::ssize(samples), samples.data());
    std::vector<double> rises;
    std::vector<double> loud;
    bool low = false;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (std::abs(samples[index]) < 30) {
            continue;
        }
        loud.push_back(static_cast<double>(index) / sampleRate);
        if (std::exchange(low, samples[index] < 0) && !low) {
            rises.push_back(loud.back());
        }
    }
    return rises.size() < 2
               ? Heard{}
               : Heard{static_cast<double>(rises.size() - 1) / (rises.back() - rises.front()),
                       loud.back() - loud.front()};
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

    QTemporaryDir home;
    Background server;
    Background recorder;
    std::unique_ptr<Speaker> speaker;

    void startServer() {
        const QString socket = home.filePath("s");
        QFile::remove(socket);
        server.launch("pulseaudio",
                      {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                       "--disable-shm=yes", "-L",
                       "module-null-sink sink_name=t rate=48000 channels=1 norewinds=1", "-L",
                       "module-native-protocol-unix auth-anonymous=1 socket=" + socket},
                      QProcessEnvironment::systemEnvironment());
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(socket), 20'000);
        recorder.launch("parec",
                        {"-d", "t.monitor", "--format=s16le", "--rate=48000", "--channels=1",
                         "--latency-msec=5"},
                        QProcessEnvironment::systemEnvironment());
        QVERIFY(recorder.waitForReadyRead(20'000));
    }

    Heard listen(const std::function<void()>& act, int milliseconds = 600) {
        recorder.readAll();
        act();
        QTest::qWait(milliseconds);
        return measure(recorder.readAll());
    }

    // A busy machine can tear a gap into any one tone, so it gets a few tries.
    bool hears(Cue cue, Tones style, double pitch, double length, int quietFirst = 0) {
        Heard heard;
        for (int attempt = 0; attempt < 25; ++attempt) {
            QTest::qWait(quietFirst);
            heard = listen([&] { speaker->play(cue, style); });
            if (std::abs(heard.pitch / pitch - 1) < 0.01 &&
                std::abs(heard.length / length - 1) < (style == Tones::Arcade ? 0.02 : 0.1)) {
                return true;
            }
        }
        qWarning("heard %g Hz for %g s", heard.pitch, heard.length);
        return false;
    }

private slots:
    void initTestCase() {
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"}) {
            qputenv(name, home.path().toUtf8());
        }
        qputenv("PULSE_SERVER", "unix:" + home.filePath("s").toUtf8());
        startServer();
        speaker = std::make_unique<Speaker>();
    }
    void cleanupTestCase() { speaker.reset(); }

    void theTonesOf1972() {
        QVERIFY(hears(Cue::Paddle, Tones::Arcade, 490, 1.0 / 60));
        QVERIFY(hears(Cue::Wall, Tones::Arcade, 246, 1.0 / 60));
        QVERIFY(hears(Cue::Goal, Tones::Arcade, 246, 0.242));
    }

    void theSoftPaddleToneIsAD() { QVERIFY(hears(Cue::Paddle, Tones::Soft, 587.33, 0.11)); }

    void theFirstToneAfterALongSilenceIsWhole() {
        QVERIFY(hears(Cue::Paddle, Tones::Arcade, 490, 1.0 / 60, 5500));
    }

    // Reported and not asserted, since a test must not depend on the machine's speed.
    void reportsTheDelay() {
        std::vector<qint64> delays;
        for (int beep = 0; beep < 15; ++beep) {
            QTest::qWait(107);
            recorder.readAll();
            QElapsedTimer clock;
            clock.start();
            speaker->play(Cue::Paddle, Tones::Arcade);
            while (clock.elapsed() < 2000 && recorder.waitForReadyRead(2000) &&
                   recorder.peek(recorder.bytesAvailable()).count('\0') ==
                       recorder.bytesAvailable()) {
            }
            delays.push_back(clock.elapsed());
        }
        std::ranges::sort(delays);
        qInfo("from play() to the recorder: median %lld ms, longest %lld ms",
              delays[delays.size() / 2], delays.back());
        QVERIFY(delays.front() < 2000); // something was heard
    }

    void musicAndEffectsHaveTheirOwnVolumesAndMuteSilencesBoth() {
        const auto goal = [&] { speaker->play(Cue::Goal); };
        speaker->setVolumes(0, 0);
        QTest::qWait(500);
        QCOMPARE(listen(goal).length, 0.0);
        QVERIFY(listen([&] { speaker->setVolumes(0, 1); }, 2500).length > 1);
        speaker->setVolumes(1, 1);
        speaker->setMuted(true);
        QTRY_COMPARE_WITH_TIMEOUT(listen(goal).length, 0.0, 10'000);
        speaker->setVolumes(1, 0);
        speaker->setMuted(false);
    }

    void soundComesBackWithTheDevice() {
        recorder.stop();
        server.kill();
        server.waitForFinished();
        speaker->play(Cue::Goal);
        QTest::qWait(500);
        startServer();
        QVERIFY(hears(Cue::Paddle, Tones::Arcade, 490, 1.0 / 60));
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
