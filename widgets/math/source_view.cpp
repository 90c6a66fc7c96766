#include "widgets/math/source_view.h"

#include "core/parameters/scripts.h"
#include "widgets/look/code_view.h"
#include "widgets/look/controls.h"
#include "widgets/look/key_router.h"
#include "widgets/look/script_highlighter.h"
#include "widgets/look/theme.h"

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

SourceView::SourceView()
    : caption_(plainLabel({}, "quiet")), code_(new CodeView(cppSyntax())),
      colors_(new ScriptHighlighter), script_(new CodeView(colors_)) {
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caption_->setIndent(8);
    code_->setObjectName("source");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(caption_);
    for (CodeView* view : {code_, script_}) {
        view->setReadOnly(true);
        view->setAccessibleName(tr("Source"));
        leaveArrowsToGame(view);
        column->addWidget(view);
    }
    script_->hide();
}

int SourceView::readableWidth() const {
    return code_->widthFor(columnLimit);
}

void SourceView::showStep(const Step& step, const Scene& scene) {
    // In a projector's type, no panel is wide enough for a whole line.
    for (CodeView* view : {code_, script_}) {
        view->setLineWrapMode(typeSize().projector > 1 ? CodeView::WidgetWidth : CodeView::NoWrap);
    }
    code_->setVisible(!step.code);
    script_->setVisible(step.code != nullptr);
    step.code ? showScriptLine(*step.code, scene) : showCompiledStep(step);
}

void SourceView::showScriptLine(const CodeLine& line, const Scene& scene) {
    const Ref<Script> script = findScript(scene, line.script);
    colors_->setLanguage(*script->language);
    if (const QString text = qs(script->text); text != script_->toPlainText()) {
        script_->setPlainText(text);
    }
    caption_->setText(tr("%1, line %2").arg(qs(line.script), QString::number(line.line)));
    script_->markLines(line.line, line.lastLine);
}

void SourceView::showCompiledStep(const Step& step) {
    const QString compiled = QDir::fromNativeSeparators(step.where.file_name());
    const QString path = compiled.mid(compiled.lastIndexOf("core/"));
    const int line = static_cast<int>(step.where.line());
    caption_->setText(tr("%1, line %2").arg(path).arg(line));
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
    code_->markLines(firstLineOfStep(*code_->document(), line), line);
}

} // namespace ponglab
