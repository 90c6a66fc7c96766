// A lesson's Markdown. It is as tall as its text, takes no HTML, and reads only its own folder.
#pragma once

#include "lessons/lesson.h"

#include <QTextBrowser>

namespace ponglab {

class Prose : public QTextBrowser {
    Q_OBJECT

public:
    static constexpr int margin = 4; // room for the frame that shows the focus

    Prose();

    void showMarkdown(const QString& markdown, const Lesson& lesson);
    QVariant loadResource(int type, const QUrl& name) override;

signals:
    // The target of the court: link under the pointer or the focus; empty for none.
    void pointedAt(const QString& target);

protected:
    void paintEvent(QPaintEvent* event) override;

    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();
    QString withFormulasAsPictures();
    QImage pictureOfFormula(const QString& latex) const;

    QString markdown_;
    Lesson source_; // only its folder and files
    QStringList formulas_;
    int fittedWidth_ = 0;
};

} // namespace ponglab
