// A card for each lesson, by units: its picture, its length, what it needs and the progress made.
#pragma once

#include "lessons/homework/homework.h"

#include <QListWidget>

namespace ponglab {

class LessonBrowser : public QListWidget {
    Q_OBJECT

public:
    LessonBrowser();

    void showLessons(const std::vector<Lesson>& lessons, const Homework* homework,
                     bool shortPathOnly);

    // Among those on show: the first that was begun and not finished, or else the first not begun.
    struct Suggestion {
        int lesson = nobody;
        bool isFirstVisit = true;
    };
    Suggestion suggestion() const { return suggestion_; }

signals:
    void chosen(int lesson);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addHeading(const QString& text);

    Suggestion suggestion_;
};

} // namespace ponglab
