// A slide of words alone. They are as large as will fit.
#pragma once

#include <QWidget>

namespace ponglab {

class TextSlide : public QWidget {
    Q_OBJECT

public:
    TextSlide();

    void setText(const QString& title, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title_;
    QString text_;
};

} // namespace ponglab
