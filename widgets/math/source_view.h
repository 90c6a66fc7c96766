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

    void showMethod(MethodId method);

private:
    QLabel* path_;
    QPlainTextEdit* text_;
};

} // namespace ponglab
