// Which technique is this code most like, and what is the smallest cure for the fault at the
// cursor?
#pragma once

#include "core/diagnosis/cures.h"
#include "core/diagnosis/likeness.h"
#include "widgets/experiments/job.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QTabBar;

namespace ponglab {

class CodeView;
class Session;

class DiagnosisDialog : public QDialog {
    Q_OBJECT

public:
    // With a remark on the session's log, it is about that and not the cursor.
    DiagnosisDialog(Session& session, const std::optional<Remark>& remark, QWidget* parent);

signals:
    void lessonWanted(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeCurePane();
    void startTrials(const std::optional<Remark>& remark);
    void showLikeness(const std::vector<Likeness>& ranked, const Ref<Method>& method);
    void showCures(const Prescription& prescription);
    void showChosenCure();
    void tryChosenCure();

    Session& session_;
    Prescription prescription_;
    QString lesson_;
    QLabel* likeness_;
    QLabel* trials_;
    QPushButton* toLesson_ = nullptr;
    QPushButton* try_ = nullptr;
    QPushButton* copy_ = nullptr;
    QListWidget* cures_;
    QLabel* effect_;
    QLabel* maps_;
    QTabBar* languages_;
    CodeView* code_;
    QWidget* curePane_;
    Job job_;
};

} // namespace ponglab
