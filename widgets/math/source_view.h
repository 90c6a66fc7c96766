// The source of the algorithm behind a step, as it was compiled.
#pragma once

#include "core/model/scene.h"
#include "core/model/step.h"

#include <QWidget>

class QLabel;

namespace ponglab {

class CodeView;
class ScriptHighlighter;

class SourceView : public QWidget {
    Q_OBJECT

public:
    SourceView();

    // Opens the step's file, and marks the lines that worked it out.
    void showStep(const Step& step, const Scene& scene);

    // At which no line is cut off.
    int readableWidth() const;

private:
    void showCompiledStep(const Step& step);
    void showScriptLine(const CodeLine& line, const Scene& scene);

    QLabel* caption_;
    CodeView* code_;
    ScriptHighlighter* colors_;
    CodeView* script_;
    QString path_;
};

} // namespace ponglab
