#include "widgets/lectern/text_slide.h"

#include "widgets/look/theme.h"

#include <QPainter>

namespace ponglab {

TextSlide::TextSlide() {
    setObjectName("text slide");
    setFocusPolicy(Qt::StrongFocus);
    hide();
}

void TextSlide::setText(const QString& title, const QString& text) {
    title_ = title;
    text_ = text.trimmed();
    setAccessibleName(title_);
    setAccessibleDescription(text_);
    update();
}

void TextSlide::paintEvent(QPaintEvent* /*event*/) {
    const QRect room =
        rect().marginsRemoved({width() / 10, height() / 12, width() / 10, height() / 12});
    const auto heightOf = [&](const QString& words, const QFont& font) {
        return words.isEmpty()
                   ? 0
                   : QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, words).height();
    };
    const auto titleFont = [](int size) { return uiFont(1.4 * size, QFont::Bold); };
    const auto wholeHeight = [&](int size) {
        return heightOf(title_, titleFont(size)) + size + heightOf(text_, uiFont(size));
    };
    int size = std::max(height() / 18, 8);
    while (size > 8 && wholeHeight(size) > room.height()) {
        --size;
    }
    QPainter painter(this);
    const QRect place = room.translated(0, (room.height() - wholeHeight(size)) * 2 / 5);
    painter.setFont(titleFont(size));
    painter.setPen(colors::accent);
    painter.drawText(place, Qt::TextWordWrap, title_);
    painter.setFont(uiFont(size));
    painter.setPen(colors::text);
    painter.drawText(place.translated(0, heightOf(title_, titleFont(size)) + size),
                     Qt::TextWordWrap, text_);
}

} // namespace ponglab
