// Themes, projector mode, names for screen readers, and other languages.
#include "core/explain/words.h"
#include "lessons/library.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"
#include "widgets/experiments/experiment.h"
#include "widgets/export/export_dialog.h"
#include "widgets/lessons/lessons_page.h"

#include <QAccessible>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QScrollBar>

using namespace ponglab;
using namespace ponglab::test;

namespace {

// As WCAG 2 defines it.
double contrast(QColor a, QColor b) {
    const auto luminance = [](QColor color) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

} // namespace

class AccessTest : public WindowTest {
    Q_OBJECT

private slots:
    void textHasContrastInEveryTheme() {
        for (const Theme theme : {Theme::Dark, Theme::Light, Theme::HighContrast}) {
            const ScopedTheme scopedTheme(theme);
            for (const QColor& surface : surfaceColors()) {
                for (const QColor& ink : inkColors()) {
                    QVERIFY2(contrast(ink, surface) >= 4.5,
                             qPrintable(ink.name() + " on " + surface.name()));
                }
            }
            QVERIFY(contrast(colors::text, colors::outline) >= 4.5); // a hovered control
            QVERIFY(contrast(colors::fault, blend(colors::window, colors::fault, 0.12)) >=
                    4.5); // the verdict
        }
    }

    void aLinkFollowsTheTheme() {
        window->documents().open("three-zones");
        session().seek(0);
        find<QAction>("theme-light")->trigger();
        const bool followed =
            find<QLabel>("fake-ball note")->text().contains(colors::accent.name());
        find<QAction>("theme-dark")->trigger();
        QVERIFY(followed);
    }

    void everyControlHasANameAndCanBeTabbedTo() {
        window->lessons().open(loadLesson(lessonFolder("tunneling")));
        window->lessons().tutor().goTo(4);
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            const bool isControl =
                widget->inherits("QAbstractButton") || widget->inherits("QSlider") ||
                widget->inherits("QComboBox") ||
                (widget->inherits("QLineEdit") && !widget->parent()->inherits("QAbstractSpinBox"));
            if (!isControl || widget->objectName().startsWith("qt_") ||
                widget->parent()->inherits("QTabBar")) {
                continue; // not a control, or one of Qt's own parts
            }
            const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(widget);
            const QString which = widget->metaObject()->className() + (" " + widget->objectName());
            QVERIFY2(!seen->text(QAccessible::Name).isEmpty(), qPrintable(which));
            QVERIFY2((widget->focusPolicy() & Qt::TabFocus) != 0, qPrintable(which));
        }
    }

    void theCourtDescribesItsTick() {
        openCase("box-overlap-tunnels");
        QVERIFY(court().accessibleDescription().contains("The right paddle is at (760, 300)."));
        QVERIFY(court().accessibleDescription().contains("Referee: tunneled."));
        answerNext(QMessageBox::Ok);
        tap(Qt::Key_T);
        QVERIFY(told.contains("Referee: tunneled."));
    }

    void projectorModeEnlargesAndGivesThePanelsBack() {
        openPanel("parameters");
        session().seek(0);
        const int usual = find<QLabel>("verdict")->fontMetrics().height();
        tap(Qt::Key_F5);
        QTRY_VERIFY(!find<QDockWidget>("parameters")->isVisible());
        QVERIFY(window->isFullScreen());
        QVERIFY(find<QLabel>("verdict")->fontMetrics().height() > 1.3 * usual);
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
        tap(Qt::Key_PageDown);
        QVERIFY(!session().frame().trace.contacts.empty());
        tap(Qt::Key_F5);
        QTRY_VERIFY(find<QDockWidget>("parameters")->isVisible());
    }

    void aFloatingPanelComesBackAndCanBeDockedAgain() {
        openPanel("events");
        find<QDockWidget>("events")->setFloating(true);
        window->close();
        openWindow();
        QTRY_VERIFY(find<QDockWidget>("events")->isFloating() &&
                    find<QDockWidget>("events")->isVisible());
        find<QAction>("reset-layout")->trigger();
        QVERIFY(!find<QDockWidget>("events")->isFloating());
    }

    void aPictureIsCopiedAndExportedInAnotherTheme() {
        session().seek(0);
        tap(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), court().size());
        ExportDialog dialog(court(), window.get());
        dialog.findChild<QComboBox*>("theme")->setCurrentIndex(static_cast<int>(Theme::Light));
        QCOMPARE(QImage::fromData(dialog.encode("png")).pixelColor(400, 650), QColor(Qt::white));
        QCOMPARE(themeInUse(), Theme::Dark);
    }

    void coresWordsAreTranslatedUnlessThePlaceholdersAreWrong() {
        translator = [](std::string_view english) {
            return english.starts_with("It stepped") ? "{} {} {}"
                                                     : "«" + std::string(english) + "»";
        };
        openCase("box-overlap-tunnels");
        const QString verdict = find<QLabel>("verdict")->text();
        const QString method = within<QComboBox>("collision.method")->currentText();
        translator = nullptr;
        QCOMPARE(method, "«Box overlap»");
        QVERIFY(verdict.contains("«The ball met the") && verdict.contains("It stepped 40 px and"));
    }
};

PONGLAB_TEST(AccessTest)
#include "access_test.moc"
