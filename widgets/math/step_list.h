// The steps of a tick, a row each, with one of them written out.
#pragma once

#include "widgets/math/step_page.h"

#include <QWidget>

namespace ponglab {

class Session;
class ViewState;

class StepList : public QWidget {
    Q_OBJECT

public:
    StepList(Session& session, ViewState& view);

    QRectF rowOf(int step) const;

    // Where a term of the open step first stands.
    QRectF placeOfTerm(int term) const;

signals:
    void openRowMoved(const QRectF& row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const std::vector<Step>& steps() const;
    void layOut();
    QPointF pageOrigin() const;
    void paintRow(QPainter& painter, int step) const;

    Session& session_;
    ViewState& view_;
    int open_ = nobody;
    int atFault_ = nobody;
    StepPage page_;
    bool isStale_ = true;             // nothing is typeset while it is hidden
    std::vector<double> tops_{0, 24}; // of the rows, and of what would follow the last
};

} // namespace ponglab
