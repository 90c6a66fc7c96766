// A technique in a few lines of code, with a tab for each language.
#pragma once

#include "lessons/lesson.h"

#include <QWidget>

class QTabBar;

namespace ponglab {

class CodeView;

class ListingView : public QWidget {
    Q_OBJECT

public:
    ListingView();

    // It opens at the language that was last chosen, and hides if there are none.
    void showListings(const std::vector<LessonFile>& listings);
    QSize sizeHint() const override;

private:
    void showTab();

    std::vector<LessonFile> listings_;
    QTabBar* languages_;
    CodeView* code_;
};

} // namespace ponglab
