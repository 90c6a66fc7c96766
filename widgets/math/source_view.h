// The source file of the method that ran, as it was compiled.
#pragma once

#include "core/model/parameters.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace ponglab {

class SourceView : public QWidget {
    Q_OBJECT

public:
    SourceView();

    // It scrolls to the line that writes the step down, if that is in this file.
    void showMethod(MethodId method, std::string_view stepTitle);

protected:
    void changeEvent(QEvent* event) override;

private:
    QLabel* path_;
    QPlainTextEdit* text_;
    std::string_view stepTitle_;
};

} // namespace ponglab
