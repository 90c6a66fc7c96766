// The real main window, offscreen, with settings of its own and a clock that the test winds.
#pragma once

#include "app/files/disk.h"
#include "app/window/lab_page.h"
#include "app/window/main_window.h"
#include "tests/support/typing.h"
#include "widgets/court/court_view.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace ponglab::test {

class WindowTest : public QObject {
    Q_OBJECT

protected:
    // A game goes on only when a test plays it, however slow the machine is.
    bool eventFilter(QObject* watched, QEvent* event) override {
        return event->type() == QEvent::Timer && !hasRealClock &&
               qobject_cast<Playback*>(watched->parent()) != nullptr;
    }

    void openWindow(const QString& source = {}) {
        window.reset();
        window = std::make_unique<MainWindow>();
        if (!source.isEmpty()) {
            window->documents().open(source);
        }
        window->showNormal();
        window->resize(1280, 720);
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }

    Session& session() { return window->session(); }
    const Scene& scene() { return session().scene(); }
    CourtView& court() { return *window->findChild<LabPage*>()->findChild<CourtView*>(); }

    template <typename Widget>
    Widget* find(const QString& name) {
        return window->findChild<Widget*>(name);
    }
    template <typename Widget>
    Widget* within(const QString& name) {
        return find<QWidget>(name)->findChild<Widget*>();
    }

    // All that is written on the court, with bars between.
    QString labels() {
        court().repaint();
        QString all;
        for (const PlacedLabel& label : court().lastPainted().labels) {
            all += label.text + "|";
        }
        return all;
    }

    // By its button under the overlays.
    void openPanel(const QString& id) {
        QCoreApplication::processEvents();
        if (find<QWidget>(id)->isHidden()) {
            QTest::mouseClick(find<QWidget>("open " + id), Qt::LeftButton);
        }
        QCoreApplication::processEvents();
    }

    void openCase(const QString& name) {
        window->documents().open(SOURCE_DIR "/tests/cases/" + name + ".toml");
        session().seek(0);
    }

    // Through the window, as the window system would send them.
    void press(Qt::Key key) { QTest::keyPress(window->windowHandle(), key); }
    void release(Qt::Key key) { QTest::keyRelease(window->windowHandle(), key); }
    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window->windowHandle(), key, modifiers);
    }

    void typeInto(const QString& key, const QString& text) {
        auto* field = within<QLineEdit>(key);
        typeOver(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    static void drag(QWidget* widget, QPoint from, QPoint to) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        for (const double share : {0.3, 0.6, 1.0}) {
            moveMouse(widget, from + (to - from) * share, Qt::LeftButton);
        }
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    }

    static void moveMouse(QWidget* widget, QPointF to, Qt::MouseButtons held = {}) {
        QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, held, {});
        QApplication::sendEvent(widget, &move);
    }

    static void play(Session& running, int frames) {
        for (int frame = 0; frame < frames && running.playing(); ++frame) {
            running.playback().elapse(1.0 / 60);
        }
    }
    void play(int frames) { play(session(), frames); }

    // Presses a button of the next message box, and keeps its text in `told`.
    void answerNext(QMessageBox::StandardButton button) {
        told.clear();
        QTimer::singleShot(0, this, [this, button] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                told = box->text();
                box->button(button)->click();
            }
        });
    }

    QTemporaryDir scratch;
    std::unique_ptr<MainWindow> window;
    QString told;
    bool hasRealClock = false;

private slots:
    void initTestCase() {
        qputenv("PULSE_SERVER", "unix:" + scratch.filePath("no-sound").toUtf8());
        qputenv("XDG_CONFIG_HOME", scratch.filePath("config").toUtf8());
        qputenv("XDG_DATA_HOME", scratch.filePath("data").toUtf8());
        QCoreApplication::setOrganizationName("test");
        applyTheme();
        qApp->installEventFilter(this);
    }
    void init() {
        hasRealClock = false;
        QDir(scratch.filePath("config")).removeRecursively();
        QDir(scratch.filePath("data")).removeRecursively();
        openWindow("lab");
    }
    void cleanup() { window.reset(); }
};

} // namespace ponglab::test
