// Repainting less must show the same as repainting everything.
#include "tests/support/runner.h"
#include "tests/support/window.h"
#include "widgets/overlays/catalog.h"

#include <QPainter>
#include <QScreen>

using namespace ponglab;
using namespace ponglab::test;

class RepaintTest : public WindowTest {
    Q_OBJECT

    // What is in the window, without asking any widget to paint.
    QImage courtOnScreen() {
        const QRect place(court().mapTo(window.get(), QPoint()), court().size());
        return window->screen()
            ->grabWindow(window->winId())
            .toImage()
            .copy(place)
            .convertToFormat(QImage::Format_RGB32);
    }

    QImage courtPaintedAfresh() {
        QImage image(court().size(), QImage::Format_RGB32);
        image.fill(colors::surround);
        QPainter painter(&image);
        paintPicture(painter, court().camera(), court().picture());
        painter.end();
        return image;
    }

    // From one painting to the next, the edges of large type can vary by 2 of 255.
    static bool looksTheSame(const QImage& one, const QImage& other) {
        return std::ranges::equal(std::span(one.constBits(), one.sizeInBytes()),
                                  std::span(other.constBits(), other.sizeInBytes()),
                                  [](int a, int b) { return std::abs(a - b) <= 3; });
    }

    void playByHand() {
        session().playback().stops = {};
        session().playback().findChild<QTimer*>()->setInterval(3'600'000);
        session().playback().setPlaying(true);
    }

    bool staysTrueFor(int frames) {
        QTest::qWait(10);
        for (int frame = 0; frame < frames; ++frame) {
            play(1);
            QApplication::processEvents();
            if (frame % 10 == 0 && !looksTheSame(courtOnScreen(), courtPaintedAfresh())) {
                return false;
            }
        }
        return true;
    }

private slots:
    void theCourtKeepsNoStalePixels() {
        const std::vector<std::string> ids = overlayIds();
        window->view().setOverlays({ids.begin(), ids.end()});
        playByHand();
        QVERIFY(staysTrueFor(300));
        court().zoomBy(3);
        QVERIFY(staysTrueFor(60));
        court().fitCourt();
        window->resize(1400, 801);
        QVERIFY(staysTrueFor(30));
        QVERIFY(!session().edit({{"court.right", "wall"}}, {}));
        QVERIFY(staysTrueFor(30));
        const ScopedTheme light(Theme::Light);
        QVERIFY(staysTrueFor(30));
    }

    void bricksThatGoOrAreMovedLeaveNoStalePixels() {
        window->documents().open("breakout");
        playByHand();
        QVERIFY(staysTrueFor(150));
        QVERIFY(!scene().state.obstacleHits.empty());
        QVERIFY(!session().edit(
            {{"obstacle.3.position", Vec2{200, 400}}, {"obstacle.4.angle", 30.0}}, {}));
        QVERIFY(staysTrueFor(10));
    }

    void panelsLagOnlyWhilePlaying() {
        QObject panel;
        int refreshes = 0;
        Tick shown = -1;
        session().panels().add(&panel, [&] {
            ++refreshes;
            shown = session().cursor();
        });
        playByHand();
        play(62);
        QVERIFY2(8 <= refreshes && refreshes <= 13, qPrintable(QString::number(refreshes)));
        session().playback().setPlaying(false);
        QCOMPARE(shown, session().cursor());
        session().step(1);
        QCOMPARE(shown, session().cursor());
    }
};

PONGLAB_TEST(RepaintTest)
#include "repaint_test.moc"
