// A control for every parameter that applies, showing the scene at the cursor.
#pragma once

#include "core/parameters/parameter.h"

#include <QWidget>

class QLabel;
class QMenu;
class QScrollArea;

namespace ponglab {

class BodyChooser;
class ParameterRow;
class Session;
struct Section;
class ViewState;

class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    ParameterPanel(Session& session, ViewState& view, const QList<QAction*>& addActions);

    QSize sizeHint() const override { return {350, 300}; }

    void report(const QString& problem);

signals:
    void codeWanted(const ponglab::Setting& setting);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    // All that decides which sections there are.
    struct BodyList {
        int listedBalls = 0; // none, where they share a section
        bool hasObstacles = false;
        std::vector<Side> paddles;

        bool operator==(const BodyList&) const = default;
    };

    BodyList bodiesAtCursor() const;
    bool rowsAreStale() const;
    void rebuild();
    void jumpTo(const QWidget* heading, std::ptrdiff_t firstRow);
    QWidget* makeHeading(const Section& section, BodyChooser* chooser);
    void followSelection();
    void refresh();

    Session& session_;
    ViewState& view_;
    BodyList bodies_;
    bool isSimulated_ = true;
    std::vector<Ref<Script>> scripts_;
    double builtAt_ = 1; // the magnification
    std::vector<ParameterRow*> rows_;
    std::vector<BodyChooser*> choosers_; // of obstacles, then of balls
    QScrollArea* area_;
    QMenu* jumps_;
    QLabel* problem_;
};

} // namespace ponglab
