#include "widgets/lessons/lesson_card.h"

#include "lessons/task.h"
#include "widgets/export/court_figure.h"
#include "widgets/lessons/diagram_painter.h"

#include <QPainter>

namespace ponglab {
namespace {

constexpr QSizeF card(266, 106);
constexpr QRectF pictureArea(10, 28, 64, 52);
constexpr double headingHeight = 21;

} // namespace

QImage thumbnailOf(const Lesson& lesson) {
    const LessonStep& step = lesson.steps[lesson.picture];
    try {
        const Task task = prepare(step);
        const Tick shown =
            step.sealed ? task.firstTick() : task.facts.stopTick; // its end may be an answer
        History history(task.scenario);
        history.extendTo(shown);
        Frame frame;
        showTick(frame, history, shown);
        const Box court = frame.scene.parameters.court.box();
        const Box part{step.lookAt.value_or(court.center), court.half * (1.03 / step.zoom)};
        Picture picture{.instant = {frame},
                        .overlays = {step.overlays.begin(), step.overlays.end()},
                        .labeled = false};
        picture.concealed = step.sealed && step.isPrediction();
        std::vector<DiagramPart> diagram =
            diagramOf(step, task.facts, frame.scene, picture.concealed);
        for (DiagramPart& each : diagram) {
            each.label.clear();
        }
        picture.annotate = [&](Canvas& canvas) { paintDiagram(canvas, diagram); };
        return imageOf(courtFigure(picture, {(pictureArea.size() * 3).toSize(), part}));
    } catch (const InputError&) {
        return {}; // opening the step says what is wrong
    }
}

QSize CardPainter::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int room = option.widget->width() - 16;
    const int columns =
        std::clamp(static_cast<int>(room / (0.88 * card.width() * magnification())), 1, 5);
    const int width = std::max(room / columns, 100);
    const double scale = width / card.width();
    return index.data(CardLesson).isValid() ? QSize(width, qRound(card.height() * scale))
                                            : QSize(room, qRound(headingHeight * scale));
}

void CardPainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const bool isCard = index.data(CardLesson).isValid();
    const double scale = option.rect.height() / (isCard ? card.height() : headingHeight);
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->translate(option.rect.topLeft());
    painter->scale(scale, scale);
    const auto write = [&](QRectF place, const QString& text, const QFont& font, QColor color) {
        const bool isOneLine = place.height() < 20;
        painter->setFont(font);
        painter->setPen(color);
        painter->drawText(
            place, Qt::TextWordWrap,
            isOneLine ? QFontMetricsF(font).elidedText(text, Qt::ElideRight, place.width()) : text);
    };
    if (!isCard) {
        write({5, 3, 600, 18}, index.data().toString(), uiFont(13, QFont::Bold), colors::accent);
        painter->restore();
        return;
    }
    const bool lit = (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) != 0;
    painter->setPen(lit ? QPen(colors::accent, 2) : QPen(colors::outline, 1));
    painter->setBrush(colors::raised);
    painter->drawRoundedRect(QRectF({}, card).adjusted(3, 2, -3, -2), 4, 4);
    painter->drawImage(pictureArea, index.data(CardPicture).value<QImage>());
    const double share = index.data(CardShare).toDouble();
    write({10, 7, 248, 18}, index.data().toString(), uiFont(13, QFont::Bold), colors::text);
    write({81, 25, 178, 58}, index.data(CardSummary).toString(), uiFont(11), colors::quiet);
    write({10, 84, 248, 15}, index.data(CardFacts).toString(), uiFont(11),
          share == 1 ? colors::ai : colors::text);
    painter->fillRect(QRectF(10, 99, 246 * share, 3), colors::ai);
    painter->restore();
}

} // namespace ponglab
