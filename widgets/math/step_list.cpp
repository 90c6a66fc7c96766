#include "widgets/math/step_list.h"

#include "core/explain/verdicts.h"
#include "core/explain/worksheet.h"
#include "widgets/look/definition_tip.h"
#include "widgets/look/theme.h"
#include "widgets/math/code_row.h"
#include "widgets/math/step_sketch.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QMouseEvent>
#include <QPainter>

namespace ponglab {
namespace {

constexpr double rowHeight = 22;
constexpr double rowGap = 2;
constexpr double rowMargin = 8;
constexpr double sketchHeight = 124;

QTransform toWidget() {
    return QTransform::fromScale(magnification(), magnification());
}

} // namespace

StepList::StepList(Session& session, ViewState& view) : session_(session), view_(view) {
    setMouseTracking(true);
    setAccessibleName(tr("Worked math"));
    connect(&session, &Session::explainedChanged, this, &StepList::layOut);
    connect(&view, &ViewState::focusChanged, this,
            [this] { view_.openStep() == open_ ? update() : layOut(); });
}

const std::vector<Step>& StepList::steps() const {
    return session_.playback().explainedFrame().trace.steps;
}

// One past the last step is a row too, for a remark.
QRectF StepList::rowOf(int step) const {
    const int row = std::clamp(step, 0, static_cast<int>(tops_.size()) - 2);
    return {rowMargin, tops_[row] + 1, width() / magnification() - rowMargin - 3,
            tops_[row + 1] - tops_[row] - rowGap};
}

QPointF StepList::pageOrigin() const {
    return rowOf(open_).topLeft() + QPointF(rowMargin, rowHeight);
}

QRectF StepList::placeOfTerm(int term) const {
    const auto found = std::ranges::find(page_.text.pieces, term, &MathLayout::Piece::term);
    return found == page_.text.pieces.end() ? QRectF() : found->bounds.translated(pageOrigin());
}

void StepList::layOut() {
    isStale_ = !isVisible();
    if (isStale_) {
        open_ = nobody;
        return;
    }
    const Trace& trace = session_.playback().explainedFrame().trace;
    open_ = view_.openStep();
    atFault_ = trace.faults.empty() ? nobody : stepAtFault(trace, trace.faults.front());
    page_ = open_ == nobody
                ? StepPage{}
                : typesetStep(steps()[open_], width() / magnification() - 3 * rowMargin - 3,
                              hasSketch(steps()[open_]) ? sketchHeight : 0);
    tops_ = {0};
    for (int step = 0; step <= std::ssize(steps()); ++step) {
        const bool isCode = step < std::ssize(steps()) && steps()[step].code;
        const double more = step == open_ ? page_.text.descent + rowMargin
                            : isCode      ? codeSummaryHeight
                                          : 0;
        tops_.push_back(tops_.back() + rowHeight + more + rowGap);
    }
    const double bottom = rowOf(static_cast<int>(steps().size())).bottom() -
                          (trace.unlistedSteps > 0 ? 0 : rowHeight);
    setMinimumHeight(qRound((bottom + 4) * magnification()));
    update();
    if (open_ != nobody) {
        emit openRowMoved(toWidget().mapRect(rowOf(open_)));
    }
}

void StepList::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toWidget());
    const int count = isStale_ ? 0 : static_cast<int>(steps().size());
    for (int step = 0; step < count; ++step) {
        if (toWidget().mapRect(rowOf(step)).adjusted(-2, -2, 2, 2).intersects(event->rect())) {
            paintRow(painter, step);
        }
    }
    painter.setPen(colors::quiet);
    painter.setFont(uiFont(12));
    if (const int unlisted = session_.playback().explainedFrame().trace.unlistedSteps;
        unlisted > 0) {
        painter.drawText(rowOf(count), Qt::AlignCenter,
                         tr("and %1 more steps, not listed").arg(unlisted));
    } else if (count == 0) {
        painter.drawText(rowOf(0).adjusted(2, 4, 0, 40), Qt::TextWordWrap,
                         tr("Nothing is tested in this tick: no ball is in flight."));
    }
    if (open_ != nobody) {
        painter.translate(pageOrigin());
        page_.text.paint(painter, view_.litTerm());
        if (!page_.picture.isEmpty()) {
            paintSketch(painter, page_.picture, session_.playback().explainedFrame(), open_,
                        view_.litTerm());
        }
    }
}

void StepList::paintRow(QPainter& painter, int step) const {
    const Step& shown = steps()[step];
    const QRectF row = rowOf(step);
    const bool isolated = step == view_.isolatedStep();
    const QColor edge = step == atFault_ ? colors::fault
                        : isolated       ? colors::accent
                        : step == open_  ? colors::outline
                                         : colors::raised;
    painter.setPen(QPen(edge, isolated ? 2 : 1));
    painter.setBrush(step == open_ ? colors::surround : colors::raised);
    painter.drawRoundedRect(row.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    if (shown.code) {
        paintCodeRow(painter, row, shown, step == open_);
        return;
    }

    MathLayout heading =
        typesetText(tq(shown.title), uiFont(12, step == open_ ? QFont::Bold : QFont::Normal),
                    shown.stage == Stage::Decision ? colors::ai : colors::text);
    heading.add(
        typesetText(qs(subjectOf(shown, session_.playback().explainedFrame().scene.parameters)),
                    uiFont(11), colors::quiet),
        {heading.width + 7, 0});
    MathLayout outcome = typesetRow(outcomeOf(shown), shown, 11);
    for (MathLayout::Piece& piece : outcome.pieces) {
        piece.color = shown.answer == true ? colors::text : colors::quiet;
        piece.font.setBold(shown.answer == true);
    }
    if (const double x = row.width() - 2 * rowMargin - outcome.width; x > heading.width + 5) {
        heading.add(outcome, {x, 0});
    }
    painter.save();
    painter.setClipRect(row);
    painter.translate(row.left() + rowMargin, row.top() + 15);
    heading.paint(painter, nobody);
    painter.restore();
}

void StepList::showEvent(QShowEvent* /*event*/) {
    if (isStale_) {
        layOut();
    }
}

void StepList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        layOut();
    }
}

void StepList::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        layOut();
    }
}

void StepList::mousePressEvent(QMouseEvent* event) {
    for (int step = 0; step < std::ssize(steps()); ++step) {
        if (rowOf(step).contains(event->position() / magnification())) {
            view_.isolateStep(step == view_.isolatedStep() ? nobody : step);
            return;
        }
    }
}

void StepList::mouseMoveEvent(QMouseEvent* event) {
    const int term = open_ == nobody
                         ? nobody
                         : page_.text.termAt(event->position() / magnification() - pageOrigin());
    view_.lightTerm(term);
    const bool known = term != nobody && term < std::ssize(steps()[open_].terms);
    showDefinition(this, known ? steps()[open_].terms[term].name : "",
                   event->globalPosition().toPoint());
}

void StepList::leaveEvent(QEvent* /*event*/) {
    view_.lightTerm(nobody);
}

} // namespace ponglab
