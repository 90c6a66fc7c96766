// One family of shots, as passed or failed. Only a failed one can be pressed.
#pragma once

#include "core/study/check.h"

#include <QAbstractButton>

namespace ponglab {

class FamilyButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit FamilyButton(const Family& family);

    // Null while the result is not known.
    void showResult(const FamilyResult* result, bool chosen);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool hitButton(const QPoint& position) const override;

private:
    const Family& family_;
    int shots_ = 0;
    int failed_ = 0;
    bool chosen_ = false;
};

} // namespace ponglab
