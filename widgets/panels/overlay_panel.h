// What stands beside the court at first sight: the five main overlays, each with its demonstration,
// and the few sliders that matter. The other overlays are behind a disclosure.
#pragma once

#include "widgets/overlays/catalog.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace ponglab {

class Demonstrator;
class Session;

class OverlayPanel : public QWidget {
    Q_OBJECT

public:
    OverlayPanel(Session& session, ViewState& view, Demonstrator& demonstrator);

    // What the five toggles take.
    int leastHeight() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Row {
        const Overlay* overlay;
        QWidget* toggle;
        QLabel* note; // why it has nothing to show or decide, and where it does
    };

    void refresh();
    QString noteOn(const Overlay& overlay) const;
    void acceptOffer(const Overlay& overlay);

    Session& session_;
    ViewState& view_;
    Demonstrator& demonstrator_;
    std::vector<Row> rows_;
    QToolButton* more_;
    QLabel* description_;
    QToolButton* back_;
    std::vector<QLabel*> questions_; // one for each of commonQuestions()
};

} // namespace ponglab
