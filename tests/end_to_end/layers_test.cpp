// A folder includes only itself and those before it in the reading order, so there is no circle.
#include "tests/support/runner.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void includesFollowTheReadingOrder() {
        const QStringList order =
            QString(
                "core/geometry core/model core/collision core/referee core/ai core/script "
                "core/game "
                "core/parameters core/program "
                "core/timeline core/explain core/log core/judge core/files "
                "core/arcade core/study core/diagnosis core/syntax core/probe core/discovery "
                "core/exam "
                "core/mending lessons widgets/platform widgets/look "
                "widgets/session "
                "widgets/sound "
                "widgets/canvas "
                "widgets/overlays widgets/court widgets/math widgets/panels widgets/export "
                "widgets/play "
                "widgets/experiments widgets/diagnosis widgets/code widgets/program widgets/games "
                "widgets/lessons widgets/lectern widgets/desktop widgets/browser app/files "
                "app/window "
                "app/commands app/page app/grader")
                .split(' ');
        const QRegularExpression include("#include ([\"<])(Q|[a-z_/]+/)");
        for (qsizetype place = 0; place < order.size(); ++place) {
            QDirIterator files(SOURCE_DIR "/" + order[place], {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString text = file.readAll();
                for (const QRegularExpressionMatch& found : include.globalMatch(text)) {
                    const QString used = found.captured(2);
                    const auto holds = [&](const QString& folder) {
                        return used.startsWith(folder + "/");
                    };
                    const bool allowed = found.captured(1) == "<"
                                             ? used != "Q" || !order[place].startsWith("core")
                                             : std::ranges::any_of(order.first(place + 1), holds);
                    QVERIFY2(allowed, qPrintable(file.fileName() + " uses " + used));
                }
            }
        }
    }
};

PONGLAB_TEST(LayersTest)
#include "layers_test.moc"
