// The column beside a lesson's court: the step's text, the answer, the feedback, and the way on.
#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace ponglab {

class AnswerBox;
class Prose;
struct StarterProgram;
class Tutor;

class StepPane : public QWidget {
    Q_OBJECT

public:
    explicit StepPane(Tutor& tutor);

    void showBelowText(QWidget* controls);
    void pressLeadingButton();
    // False if the end of the text is in view already.
    bool scrollOn();
    void setBare(bool bare);

signals:
    void pointedAt(const QString& target);
    void leaveWanted();
    void labWanted();
    void playWanted();
    void handInWanted();

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeButtons();
    QWidget* makeOffers();
    void offerGame();
    void offerStarter(const StarterProgram& starter);
    void showStep();
    void showText();
    void refresh();
    QString actText() const;
    void showSaving();
    bool hasFeedback() const;
    void showFeedback();
    void act();

    Tutor& tutor_;
    QLabel* lessonTitle_;
    QLabel* place_;
    QLabel* title_;
    Prose* text_;
    AnswerBox* answer_ = nullptr;
    QWidget* card_;
    QLabel* verdict_;
    Prose* feedback_;
    QVBoxLayout* body_ = nullptr;
    QScrollArea* area_ = nullptr;
    QPushButton* back_;
    QPushButton* act_;
    QPushButton* showMe_;
    QPushButton* newNumbers_;
    QPushButton* next_;
    QPushButton* startOver_;
    QPushButton* toLab_;
    QPushButton* handIn_;
    QPushButton* play_;
    QPushButton* starter_;
    QPushButton* game_;
    QLabel* notSaved_;
    bool bare_ = false;
    QWidget* header_ = nullptr;
};

} // namespace ponglab
