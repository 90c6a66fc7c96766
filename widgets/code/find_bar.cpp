#include "widgets/code/find_bar.h"

#include "widgets/look/controls.h"
#include "widgets/look/icons.h"
#include "widgets/look/key_router.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace ponglab {

FindBar::FindBar() : field_(new QLineEdit), count_(plainLabel({}, "quiet")) {
    field_->setObjectName("find");
    field_->setAccessibleName(tr("Find"));
    field_->setPlaceholderText(tr("Find"));
    keepTypingKeys(field_, {Qt::Key_Escape});
    count_->setObjectName("matches");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 10, 0);
    row->setSpacing(3);
    row->addWidget(field_, 1);
    row->addWidget(count_);
    const auto addButton = [&](Glyph glyph, const QString& name, auto act) {
        row->addWidget(buttonFor(addAction(iconOf(glyph), name, this, act)));
    };
    addButton(Glyph::Left, tr("Previous match (Shift+Enter)"), [this] { search(-1); });
    addButton(Glyph::Right, tr("Next match (Enter)"), [this] { search(1); });
    addButton(Glyph::Close, tr("Close (Esc)"), [this] { finish(); });
    connect(field_, &QLineEdit::textEdited, this, [this] { search(0); });
    hide();
}

void FindBar::openFor(QPlainTextEdit* editor) {
    editor_ = editor;
    if (const QString chosen = editor->textCursor().selectedText();
        !chosen.isEmpty() && !chosen.contains(QChar::ParagraphSeparator)) {
        field_->setText(chosen);
    }
    count_->clear();
    show();
    field_->selectAll();
    field_->setFocus();
}

void FindBar::search(int direction) {
    if (editor_.isNull()) {
        return;
    }
    const QTextDocument& text = *editor_->document();
    QList<QTextCursor> matches;
    for (QTextCursor match = text.find(field_->text()); !match.isNull();
         match = text.find(field_->text(), match)) {
        matches << match;
    }
    if (matches.isEmpty()) {
        count_->setText(field_->text().isEmpty() ? QString() : tr("not found"));
        return;
    }
    const QTextCursor caret = editor_->textCursor();
    const int from = direction > 0 ? caret.selectionEnd() : caret.selectionStart();
    const auto next =
        std::ranges::lower_bound(matches, from, {}, &QTextCursor::selectionStart) - matches.begin();
    const auto chosen = (next + (direction < 0 ? matches.size() - 1 : 0)) % matches.size();
    editor_->setTextCursor(matches[chosen]);
    count_->setText(tr("%1 of %2").arg(chosen + 1).arg(matches.size()));
}

void FindBar::finish() {
    if (!editor_.isNull()) {
        editor_->setFocus();
    }
    hide();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        finish();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        search(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    }
}

} // namespace ponglab
