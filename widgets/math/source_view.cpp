#include "widgets/math/source_view.h"

#include "widgets/look/code_view.h"
#include "widgets/look/controls.h"
#include "widgets/look/key_router.h"

#include <QDir>
#include <QFile>
#include <QLabel>
#include <QTextBlock>
#include <QVBoxLayout>

namespace ponglab {
namespace {

constexpr int columnLimit = 100;

Syntax cppSyntax() {
    return {"//.*", "auto|bool|break|const|constexpr|continue|double|else|false|for|if|int|"
                    "namespace|nullptr|return|struct|true|void|while"};
}

// A step is noted right after the statements that work it out.
int firstLineOfStep(const QTextDocument& text, int noteLine) {
    constexpr int mostLines = 8;
    int line = noteLine;
    for (; line > std::max(noteLine - mostLines, 1); --line) {
        const QString above = text.findBlockByNumber(line - 2).text().trimmed();
        if (above.isEmpty() || above.endsWith('{') || above.endsWith('}') ||
            above.startsWith("note")) {
            break;
        }
    }
    return line;
}

} // namespace

SourceView::SourceView() : caption_(plainLabel({}, "quiet")), code_(new CodeView(cppSyntax())) {
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caption_->setIndent(8);
    code_->setObjectName("source");
    code_->setReadOnly(true);
    code_->setAccessibleName(tr("Source"));
    leaveArrowsToGame(code_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(caption_);
    column->addWidget(code_);
}

int SourceView::readableWidth() const {
    return code_->widthFor(columnLimit);
}

void SourceView::showStep(const Step& step) {
    const QString compiled = QDir::fromNativeSeparators(step.where.file_name());
    const QString path = compiled.mid(compiled.lastIndexOf("core/"));
    const int line = static_cast<int>(step.where.line());
    if (path == path_ && line == code_->lastMarkedLine()) {
        return;
    }
    if (path != path_) {
        QFile file(":/" + path);
        if (!file.open(QIODevice::ReadOnly)) {
            return;
        }
        path_ = path;
        code_->setPlainText(QString::fromUtf8(file.readAll()));
    }
    caption_->setText(tr("%1, line %2").arg(path).arg(line));
    code_->markLines(firstLineOfStep(*code_->document(), line), line);
}

} // namespace ponglab
