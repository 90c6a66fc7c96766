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

    void refresh();
    // For an audience, it has no hints and no buttons.
    void setBare(bool bare);

signals:
    void mathWanted();
    void curesWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();
    QString keyHint() const;
    void rerunWithSwept();

    Session& session_;
    ViewState& view_;
    const Steering& steering_;
    QColor tone_; // invalid while it shows the keys
    bool bare_ = false;
    int stepAtFault_ = -1;
    QLabel* words_;
    QPushButton* showMath_;
    QPushButton* rerun_;
    QPushButton* cures_;
    QPushButton* back_;
};

} // namespace ponglab
