// The court of a lesson. It hides what would give an answer away, takes points and arrows, and
// lights what the text points at.
#pragma once

#include "widgets/court/court_view.h"

namespace ponglab {

class Tutor;

class LessonCourt : public CourtView {
    Q_OBJECT

public:
    explicit LessonCourt(Tutor& tutor);

    Picture picture() const override;

    // The target of a court: link, or empty for none.
    void light(const QString& target);

protected:
    bool mayDrag(const Handle& handle) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool takesPlaces() const;

    void paintLink(Canvas& canvas) const;
    void paintPlace(Canvas& canvas, Vec2 place, const QString& name, const Ink& ink) const;

    Tutor& tutor_;
    QString lit_;
    std::optional<Vec2> pointer_;
};

} // namespace ponglab
