// The worked math of a tick, and the source of the algorithm that did it.
#pragma once

#include <QWidget>

class QLabel;
class QScrollArea;
class QTabBar;

namespace ponglab {

class Session;
class SourceView;
class ViewState;

class MathPanel : public QWidget {
    Q_OBJECT

public:
    MathPanel(Session& session, ViewState& view, const QList<QAction*>& stepActions,
              const QList<QAction*>& copyActions);

    QSize sizeHint() const override { return {350, 360}; }

    void showMath();
    // Brings more of the open step into sight. False if its end already is.
    bool scrollOn();

signals:
    void widthWanted(int width); // 0: the usual

private:
    void refresh();

    Session& session_;
    ViewState& view_;
    QTabBar* tabs_;
    QLabel* caption_;
    SourceView* source_;
    QScrollArea* area_ = nullptr;
    int openRowEnd_ = 0;
};

} // namespace ponglab
