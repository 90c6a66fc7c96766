#include "lessons/library.h"
#include "lessons/route.h"
#include "tests/support/runner.h"

#include <QTest>

using namespace ponglab;

class RouteTest : public QObject {
    Q_OBJECT

private slots:
    void itHasEveryLessonAfterThoseThatItNeeds() {
        const std::vector<Lesson> course = loadCourse();
        QCOMPARE(route().size(), course.size());
        QVERIFY(route().front().opensUnit != nullptr);
        QStringList taken;
        for (const RouteStop& stop : route()) {
            QCOMPARE(std::string(stop.lesson), course[taken.size()].id);
            for (const QString& need : needsOf(stop)) {
                QVERIFY2(taken.contains(need), qPrintable(need));
            }
            taken << QString::fromStdString(std::string(stop.lesson));
        }
    }

    void theShortPathTakesAboutAnHourAndNeedsNothingOffIt() {
        QStringList taken;
        int minutes = 0;
        for (const RouteStop& stop : route()) {
            if (!stop.isOnShortPath) {
                continue;
            }
            for (const QString& need : needsOf(stop)) {
                QVERIFY2(taken.contains(need), qPrintable(need));
            }
            taken << QString::fromStdString(std::string(stop.lesson));
            minutes += loadLesson(lessonFolder(taken.last())).minutes;
        }
        QVERIFY2(50 <= minutes && minutes <= 65, qPrintable(QString::number(minutes)));
    }
};

PONGLAB_TEST(RouteTest)
#include "route_test.moc"
