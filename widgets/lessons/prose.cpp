#include "widgets/lessons/prose.h"

#include "lessons/formula.h"
#include "lessons/links.h"
#include "lessons/markdown.h"
#include "widgets/look/code_view.h"
#include "widgets/look/keyboard.h"
#include "widgets/look/theme.h"
#include "widgets/math/typeset.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace ponglab {
namespace {

// Qt has tables only within its GitHub dialect, whose other parts would change older lessons.
constexpr auto tablesFeature = static_cast<QTextDocument::MarkdownFeature>(0x100);
constexpr std::size_t maxFormulas = 200;
const QString formulaScheme = "formula:";

double textSize() {
    return (typeSize().projector > 1 ? 13.5 : 15) * magnification();
}

bool isCode(const QTextBlock& block) {
    return block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) ||
           block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
}

// A pair, a unit or a short equation reads badly across two lines. Code must copy as it is.
void forbidBadBreaks(const QTextBlock& block) {
    static const QRegularExpression breaks(
        R"(\([−\d.]+,\K (?=[−\d.]+\))|\d\K (?=(?:px|Hz|s)\b)|(?<=\b\w) (?== [−\d(])|(?<=\b\w =) (?=[−\d(])|px\K/(?=s))");
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch& each : breaks.globalMatch(block.text())) {
        found.prepend(each);
    }
    for (const QRegularExpressionMatch& each : found) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + static_cast<int>(each.capturedStart()));
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (!cursor.charFormat().hasProperty(QTextFormat::FontFamilies)) {
            cursor.insertText(each.captured() == "/" ? "/\u2060" : "\u00a0", cursor.charFormat());
        }
    }
}

void styleFragments(const QTextBlock& block) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format;
        if (range.format.toImageFormat().name().startsWith(formulaScheme)) {
            format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        } else if (isCode(block) || range.format.hasProperty(QTextFormat::FontFamilies)) {
            format.setFontFamilies(codeFont().families());
            format.setProperty(QTextFormat::FontPixelSize, qRound(0.87 * textSize()));
        } else {
            continue;
        }
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
}

void styleBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool goesOn = isCode(block) && isCode(block.previous());
    const bool isFormula =
        block.length() == 2 && cursor.charFormat().toImageFormat().name().startsWith(formulaScheme);
    format.setLineHeight(isCode(block) ? 0 : 0.12 * textSize(),
                         QTextBlockFormat::LineDistanceHeight);
    format.setTopMargin((goesOn || cursor.currentTable() != nullptr ? 0
                         : block.textList() != nullptr              ? 4
                                                                    : 9) *
                        magnification());
    format.setBottomMargin(0);
    if (isCode(block)) {
        format.setBackground(colors::court);
        format.setNonBreakableLines(false);
    } else if (isFormula && cursor.currentTable() == nullptr) {
        format.setAlignment(Qt::AlignHCenter);
    }
    cursor.setBlockFormat(format);
    if (!isCode(block)) {
        forbidBadBreaks(block);
    }
    styleFragments(block);
}

void styleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(colors::outline);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(4 * magnification());
    format.setTopMargin(9 * magnification());
    table.setFormat(format);
}

} // namespace

Prose::Prose() {
    setOpenLinks(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet("QTextBrowser { background: transparent }");
    document()->setDocumentMargin(margin);
    document()->setIndentWidth(22);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { setFixedHeight(qRound(size.height()) + 2); });
    const auto point = [this](const QUrl& link) {
        emit pointedAt(link.scheme() + ":" == qs(courtScheme) ? link.path() : QString());
        setToolTip(isWebLink(link.toString().toStdString()) ? link.toDisplayString().toHtmlEscaped()
                                                            : QString());
    };
    connect(this, &QTextBrowser::highlighted, this, point);
    connect(this, &QTextBrowser::anchorClicked, this, point);
    connect(this, &QTextBrowser::anchorClicked, this, [](const QUrl& link) {
        if (isWebLink(link.toString().toStdString())) {
            QDesktopServices::openUrl(link);
        }
    });
}

void Prose::paintEvent(QPaintEvent* event) {
    QTextBrowser::paintEvent(event);
    paintFocus(this);
}

void Prose::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    // Not for the width that a scroll bar frees, or it could come and go for ever.
    if ((width() < fittedWidth_ || width() > fittedWidth_ + 30) &&
        (!formulas_.isEmpty() || markdown_.contains("!["))) {
        typeset(); // pictures are made to fit the width
    }
}

void Prose::showMarkdown(const QString& markdown, const Lesson& lesson) {
    markdown_ = markdown;
    source_ = {.folder = lesson.folder, .files = lesson.files};
    typeset();
}

void Prose::typeset() {
    fittedWidth_ = width();
    document()->clear();
    document()->setDefaultFont(uiFont(textSize()));
    document()->setMarkdown(withFormulasAsPictures(),
                            {QTextDocument::MarkdownNoHTML, tablesFeature});
    QTextCursor all(document());
    all.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        styleBlock(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table);
        }
    }
    all.endEditBlock();
}

// One that cannot be read stays as it was typed; `lesson check` says why.
QString Prose::withFormulasAsPictures() {
    const std::string markdown = markdown_.toStdString();
    std::string replaced;
    std::size_t done = 0;
    formulas_.clear();
    for (const MarkdownFormula& formula : formulasIn(markdown)) {
        try {
            parseFormula(formula.latex);
            if (static_cast<std::size_t>(formulas_.size()) < maxFormulas) {
                replaced += markdown.substr(done, formula.offset - done) + "![formula](" +
                            (formulaScheme + QString::number(formulas_.size())).toStdString() + ")";
                done = formula.offset + formula.length;
                formulas_ << qs(formula.latex);
            }
        } catch (const InputError&) {
            continue;
        }
    }
    return qs(replaced + markdown.substr(done));
}

// Qt centers it a quarter of the x-height above the baseline, so it is padded to suit.
QImage Prose::pictureOfFormula(const QString& latex) const {
    const Math math = parseFormula(latex.toStdString());
    MathLayout layout = typesetRow(math, {}, textSize() + 1);
    if (const double room = std::max(width() - 4 * margin, 60); layout.width > room) {
        layout =
            typesetRow(math, {}, std::max(std::floor((textSize() + 1) * room / layout.width), 6.0));
    }
    const double lift = QFontMetricsF(document()->defaultFont()).xHeight() / 4;
    const double half = std::ceil(std::max(layout.ascent - lift, layout.descent + lift));
    QImage image((QSizeF(std::ceil(layout.width) + 2, 2 * half) * devicePixelRatioF()).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(devicePixelRatioF());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(1, std::round(half + lift));
    layout.paint(painter, nobody);
    return image;
}

// Given nothing, Qt would try the name as a path, so a refusal has to be a picture too.
QVariant Prose::loadResource(int /*type*/, const QUrl& name) {
    QImage image;
    try {
        if (name.scheme() + ":" == formulaScheme) {
            image = pictureOfFormula(formulas_.value(name.path().toInt(), "?"));
        } else {
            image.loadFromData(readPicture(
                source_, pictureName(name.toString(QUrl::PreferLocalFile).toStdString())));
            image = image.width() > width() ? image.scaledToWidth(width(), Qt::SmoothTransformation)
                                            : image;
        }
    } catch (const InputError& error) {
        setToolTip("<p>" + QString::fromUtf8(error.what()).toHtmlEscaped() + "</p>");
    }
    if (image.isNull()) {
        image = QImage(16, 16, QImage::Format_RGB32);
        image.fill(colors::fault);
    }
    document()->addResource(QTextDocument::ImageResource, name, image);
    return image;
}

} // namespace ponglab
