// The overlays' toggles and legend. One with nothing to show says why, and offers a cure.
#pragma once

#include "widgets/overlays/catalog.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace ponglab {

class Session;

class OverlayPanel : public QWidget {
    Q_OBJECT

public:
    OverlayPanel(Session& session, ViewState& view);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Row {
        const Overlay* overlay;
        QCheckBox* toggle;
        QLabel* note;
    };

    void refresh();
    void acceptOffer(const Overlay& overlay);

    Session& session_;
    ViewState& view_;
    std::vector<Row> rows_;
};

} // namespace ponglab
