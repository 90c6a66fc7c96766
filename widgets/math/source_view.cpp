#include "widgets/math/source_view.h"

#include "core/collision/catalog.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"

#include <QFile>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QVBoxLayout>

namespace ponglab {
namespace {

class Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression token(
            R"((//.*)|("[^"]*")|\b(auto|bool|break|const|constexpr|continue|double|else|false|for|if|int|namespace|nullptr|return|struct|true|void)\b)");
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            setFormat(static_cast<int>(match.capturedStart()),
                      static_cast<int>(match.capturedLength()),
                      std::array{colors::ai, colors::quiet,
                                 colors::accent}[match.lastCapturedIndex() - 1]);
        }
    }
};

} // namespace

SourceView::SourceView() : path_(plainLabel({}, "quiet")), text_(new QPlainTextEdit) {
    QFont font(QStringLiteral("DejaVu Sans Mono"));
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(11);
    text_->setFont(font);
    text_->setReadOnly(true);

    text_->setAccessibleName(tr("Source"));
    text_->setProperty("takesGameKeys", true);
    new Highlighter(text_->document());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(path_);
    column->addWidget(text_);
}

void SourceView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        text_->document()->findChild<QSyntaxHighlighter*>()->rehighlight();
    }
}

void SourceView::showMethod(MethodId method, std::string_view stepTitle) {
    const QString path =
        "core/collision/methods/" + qs(methodFor(method).choice.id).replace('-', '_') + ".cpp";
    if (QFile file(":/" + path); path != path_->text() && file.open(QIODevice::ReadOnly)) {
        path_->setText(path);
        text_->setPlainText(QString::fromUtf8(file.readAll()));
    }
    if (std::exchange(stepTitle_, stepTitle) == stepTitle) {
        return;
    }
    if (const QTextCursor title = text_->document()->find('"' + qs(stepTitle) + '"');
        !title.isNull()) {
        text_->setTextCursor(title);
        text_->centerCursor();
    }
}

} // namespace ponglab
