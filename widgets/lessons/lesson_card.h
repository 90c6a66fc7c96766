// A lesson's card in the browser, and a unit's heading above its cards.
#pragma once

#include "lessons/lesson.h"

#include <QImage>
#include <QStyledItemDelegate>

namespace ponglab {

// A heading has none of these.
enum CardRole : std::uint16_t {
    CardLesson = Qt::UserRole,
    CardSummary,
    CardFacts,
    CardShare,
    CardPicture
};

QImage thumbnailOf(const Lesson& lesson);

// Cards are scaled to fill the list's rows.
class CardPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace ponglab
