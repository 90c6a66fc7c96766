#include "widgets/lessons/prose.h"

#include "core/parameters/input_error.h"
#include "lessons/library.h"
#include "lessons/links.h"
#include "widgets/look/keyboard.h"
#include "widgets/look/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextBlock>

namespace ponglab {

namespace {

// A pair, a unit or a short equation reads badly across two lines.
QString unbroken(QString text) {
    static const QRegularExpression pair(R"((\([−\d.]+,) ([−\d.]+\)))");
    static const QRegularExpression unit(R"((\d) (px|Hz|s)\b)");
    static const QRegularExpression equation(R"(\b(\w) = (?=[−\d(]))");
    return text.replace(pair, "\\1\u00a0\\2")
        .replace(unit, "\\1\u00a0\\2")
        .replace(equation, "\\1\u00a0=\u00a0")
        .replace("px/s", "px/\u2060s");
}

} // namespace

Prose::Prose() {
    setOpenLinks(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet("background: transparent");
    document()->setDocumentMargin(margin);
    document()->setIndentWidth(22);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(qRound(size.height()) + 2); });
    const auto point = [this](const QUrl& link) {
        emit pointedAt(link.scheme() + ":" == qs(courtScheme) ? link.path() : QString());
    };
    connect(this, &QTextBrowser::highlighted, this, point);
    connect(this, &QTextBrowser::anchorClicked, this, point);
}

void Prose::paintEvent(QPaintEvent* event) {
    QTextBrowser::paintEvent(event);
    paintFocus(this);
}

void Prose::showMarkdown(const QString& markdown, const QString& folder) {
    folder_ = folder;
    document()->clear();
    document()->setDefaultFont(uiFont((typeSize().projector > 1 ? 13.5 : 15) * magnification()));
    document()->setMarkdown(unbroken(markdown), QTextDocument::MarkdownNoHTML);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing = block.blockFormat();
        spacing.setLineHeight(110, QTextBlockFormat::ProportionalHeight);
        spacing.setTopMargin((spacing.hasProperty(QTextFormat::BlockCodeFence) ? 0
                              : block.textList() != nullptr                    ? 4
                                                                               : 9) *
                             magnification());
        spacing.setBottomMargin(0);
        QTextCursor(block).setBlockFormat(spacing);
    }
}

// Given nothing, Qt would try the name as a path, so a refusal has to be a picture too.
QVariant Prose::loadResource(int /*type*/, const QUrl& name) {
    QImage image;
    try {
        image.loadFromData(readInside(folder_, name.toString(QUrl::PreferLocalFile)));
    } catch (const InputError& error) {
        setToolTip("<p>" + QString::fromUtf8(error.what()).toHtmlEscaped() + "</p>");
    }
    if (image.isNull()) {
        image = QImage(16, 16, QImage::Format_RGB32);
        image.fill(colors::fault);
    }
    return image.width() > width() ? image.scaledToWidth(width(), Qt::SmoothTransformation) : image;
}

} // namespace ponglab
