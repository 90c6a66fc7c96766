// The strip under the court. It names the keys until the referee has something to say.
#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace ponglab {

class Session;
class Steering;
class ViewState;

class RefereeBar : public QWidget {
    Q_OBJECT

public:
    RefereeBar(Session& session, ViewState& view, const Steering& steering);

signals:
    void mathWanted();
    void curesWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();
    void refresh();
    QString keyHint() const;
    void rerunWithSwept();

    Session& session_;
    const ViewState& view_;
    const Steering& steering_;
    QColor tone_; // invalid while it shows the keys
    int stepAtFault_ = -1;
    QLabel* words_;
    QPushButton* showMath_;
    QPushButton* rerun_;
    QPushButton* cures_;
    QPushButton* back_;
};

} // namespace ponglab
