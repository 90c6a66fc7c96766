// One overlay's toggle, with its legend and its key. Pointing at it lights the overlay.
#pragma once

#include "widgets/overlays/catalog.h"

#include <QWidget>

class QCheckBox;
class QToolButton;

namespace ponglab {

class Demonstrator;

class OverlayRow : public QWidget {
    Q_OBJECT

public:
    OverlayRow(const Overlay& overlay, ViewState& view, Demonstrator& demonstrator);

protected:
    void changeEvent(QEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const Overlay& overlay_;
    ViewState& view_;
    QCheckBox* toggle_;
    QToolButton* alone_;
};

} // namespace ponglab
