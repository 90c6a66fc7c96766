// The real main window, worked as a student in a lesson would.
#pragma once

#include "tests/support/quiz.h"
#include "tests/support/window.h"
#include "widgets/code/code_editor.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/lessons/prose.h"

#include <QLabel>

namespace ponglab::test {

class LessonWindowTest : public WindowTest {
protected:
    Tutor& tutor() { return window->lessons().tutor(); }
    void click(const QString& name) { QTest::mouseClick(find<QPushButton>(name), Qt::LeftButton); }
    QString grade() { return find<QLabel>("marking")->text(); }
    QString feedback() { return find<Prose>("feedback")->toPlainText(); }
    CodeEditor& editor() { return *find<CodeEditor>("lesson editor"); }

    void open(const QString& folder, int step) {
        window->modes().setMode(Mode::Lessons);
        window->lessons().open(loadLesson(folder), step);
    }

    void answer(const Value& value) {
        const auto type = [this](int field, double number) {
            auto* edit = find<QLineEdit>(QString("answer %1").arg(field));
            edit->selectAll();
            QTest::keyClicks(edit, QString::number(number, 'g', 12));
        };
        if (const auto* pair = std::get_if<Vec2>(&value)) {
            type(0, pair->x);
            type(1, pair->y);
        } else if (tutor().step().kind == StepKind::Choice) {
            click(QString("choice %1").arg(std::get<double>(value)));
        } else {
            type(0, std::get<double>(value));
        }
        click("act");
    }

    void checkCode(const QString& code) {
        editor().replaceText(code);
        click("act");
        QTRY_VERIFY_WITH_TIMEOUT(!tutor().checking(), 300'000);
        tutor().skipToEnd();
    }
};

} // namespace ponglab::test
