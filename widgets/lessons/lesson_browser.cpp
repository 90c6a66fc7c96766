#include "widgets/lessons/lesson_browser.h"

#include "lessons/task.h"
#include "widgets/export/court_figure.h"
#include "widgets/lessons/progress.h"
#include "widgets/look/keyboard.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ponglab {
namespace {

enum CardRole : std::uint16_t { Summary = Qt::UserRole, Length, Share, Thumbnail };

constexpr QSizeF card(244, 200); // it is scaled to fill the row
constexpr QRectF pictureArea(6, 6, 232, 92);

QImage thumbnailOf(const Lesson& lesson) {
    const LessonStep& step = lesson.steps[lesson.picture];
    try {
        const Task task = prepare(step);
        History history(task.scenario);
        history.extendTo(task.facts.stopTick);
        Frame frame;
        showTick(frame, history, task.facts.stopTick);
        const Box court = frame.scene.parameters.court.box();
        const Box part{step.lookAt.value_or(court.center), court.half * (1.03 / step.zoom)};
        return imageOf(courtFigure({.instant = {frame},
                                    .overlays = {step.overlays.begin(), step.overlays.end()},
                                    .labeled = false},
                                   {(pictureArea.size() * 2).toSize(), part}));
    } catch (const InputError&) {
        return {}; // opening the step says what is wrong
    }
}

class CardPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return qobject_cast<const QListView*>(option.widget)->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->translate(option.rect.topLeft());
        painter->scale(option.rect.width() / card.width(), option.rect.width() / card.width());
        painter->setPen(Qt::NoPen);
        painter->setBrush(colors::raised);
        const QRectF plate = QRectF({}, card).adjusted(5, 5, -5, -5);
        painter->drawRoundedRect(plate, 4, 4);
        painter->drawImage(pictureArea, index.data(Thumbnail).value<QImage>());
        const auto write = [&](QRectF place, const QString& text, const QFont& font, QColor color) {
            painter->setFont(font);
            painter->setPen(color);
            painter->drawText(place, Qt::TextWordWrap, text);
        };
        const QFont bold = uiFont(13, QFont::Bold);
        write({14, 103, 220, 18},
              QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, 218), bold,
              colors::text);
        write({14, 122, 216, 46}, index.data(Summary).toString(), uiFont(12), colors::quiet);
        const double share = index.data(Share).toDouble();
        write({14, 170, 216, 16}, index.data(Length).toString(), uiFont(11),
              share == 1 ? colors::ai : colors::text);
        painter->fillRect(QRectF(14, 187, 216, 3), colors::outline);
        painter->fillRect(QRectF(14, 187, 216 * share, 3), colors::ai);
        const bool lit = (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) != 0;
        painter->setPen(lit ? QPen(colors::accent, 2) : QPen(colors::outline, 1));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(plate, 4, 4);
        painter->restore();
    }
};

} // namespace

LessonBrowser::LessonBrowser() {
    setAccessibleName(tr("Lessons"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMouseTracking(true);
    setItemDelegate(new CardPainter(this));
    const auto choose = [this](const QModelIndex& index) { emit chosen(index.row()); };
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
}

void LessonBrowser::showLessons(const std::vector<Lesson>& lessons) {
    const int current = std::max(currentRow(), 0);
    clear();
    for (const Lesson& lesson : lessons) {
        const QString number = lesson.isInCourse() ? QString("%1. ").arg(lesson.order) : QString();
        auto* item = new QListWidgetItem(number + qs(lesson.title), this);
        const int done = stepsDone(lesson);
        const int steps = static_cast<int>(lesson.steps.size());
        const QString length =
            tr("%1 min · %2")
                .arg(lesson.minutes)
                .arg(done == steps ? tr("✓ done") : tr("%1 of %2 steps done").arg(done).arg(steps));
        item->setData(Summary, qs(lesson.summary));
        item->setData(Length, length);
        item->setData(Share, static_cast<double>(done) / steps);
        item->setData(Thumbnail, thumbnailOf(lesson));
        item->setData(Qt::AccessibleDescriptionRole, qs(lesson.summary) + " " + length);
    }
    setCurrentRow(current);
    fitCards();
}

// A list passes Enter on, and it would then press a button of the lesson that it has just opened.
void LessonBrowser::keyPressEvent(QKeyEvent* event) {
    QListWidget::keyPressEvent(event);
    event->setAccepted(event->isAccepted() || isEnter(*event));
}

void LessonBrowser::resizeEvent(QResizeEvent* event) {
    fitCards();
    QListWidget::resizeEvent(event);
}

void LessonBrowser::fitCards() {
    const int room = width() - 24;
    const int columns = std::clamp(static_cast<int>(room / (card.width() * magnification())), 1, 5);
    const int cardWidth = std::max(room / columns, 100);
    setGridSize({cardWidth, qRound(cardWidth * card.height() / card.width())});
}

} // namespace ponglab
