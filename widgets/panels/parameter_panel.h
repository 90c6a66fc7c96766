// A control for every parameter that applies, showing the scene at the cursor.
#pragma once

#include "core/parameters/parameter.h"

#include <QWidget>

class QLabel;
class QMenu;
class QScrollArea;

namespace ponglab {

class ParameterRow;
class Session;
struct Section;

class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    ParameterPanel(Session& session, const QList<QAction*>& addActions);

    QSize sizeHint() const override { return {350, 300}; }

    void report(const QString& problem);

signals:
    void codeWanted(const ponglab::Setting& setting);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    using BodyList =
        std::pair<int, std::vector<Side>>; // the number of balls, and the paddles' sides

    BodyList bodiesAtCursor() const;
    bool rowsAreStale() const;
    void rebuild();
    void jumpTo(const QWidget* heading, std::ptrdiff_t firstRow);
    QWidget* makeHeading(const Section& section);
    void refresh();

    Session& session_;
    BodyList bodies_;
    bool isSimulated_ = true;
    std::vector<Ref<Script>> scripts_;
    double builtAt_ = 1; // the magnification
    std::vector<ParameterRow*> rows_;
    QScrollArea* area_;
    QMenu* jumps_;
    QLabel* problem_;
};

} // namespace ponglab
