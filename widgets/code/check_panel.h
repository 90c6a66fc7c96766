// `check` beside the editor: each family's verdict on the session's method, kept up to date.
#pragma once

#include "core/study/check.h"
#include "widgets/experiments/job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace ponglab {

class FamilyButton;
class Session;

class CheckPanel : public QWidget {
    Q_OBJECT

public:
    explicit CheckPanel(Session& session);

    // Null until the present code has been checked.
    const CheckReport* report() const { return report_ ? &*report_ : nullptr; }

    // The scripts whose text in the editor is broken, so that an earlier version runs.
    void setBrokenScripts(const QStringList& names);

signals:
    // The scenario's view also holds the tick, so Session::open() lands on it.
    void shotChosen(const ponglab::Scenario& scenario, ponglab::Tick tick);
    void checked();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // All that a report depends on.
    struct Subject {
        std::vector<Value> settings;
        std::vector<Ref<Definition>> code;
        Inventory inventory;
        bool hasCode = true; // or else the ball follows a log

        bool operator==(const Subject&) const = default;
    };

    struct OpenedShot {
        std::string description;
        Inventory own;
        Inventory checked; // of the scene whose check found it
    };

    static Subject subjectOf(const Scene& ground);
    Inventory inventoryToCheck() const;
    void listFamilies(const std::vector<const Family*>& families);
    void checkIfChanged();
    bool checksEarlierVersion() const;
    QString tally(int passed, int fired) const;
    void showReport();
    void arrangeButtons();
    const FamilyResult* shownFailure() const;
    void openShownFailure();

    Session& session_;
    std::optional<Subject> subject_;
    std::optional<CheckReport> report_;
    std::optional<OpenedShot> opened_;
    std::vector<const Family*> families_;
    QStringList brokenScripts_;
    double tickRate_ = 0;
    int chosen_ = nobody; // the family that was last clicked
    int columns_ = 0;

    QLabel* headline_;
    QProgressBar* progress_;
    QWidget* grid_;
    std::vector<FamilyButton*> buttons_;
    QLabel* speed_;
    QLabel* failure_;
    QLabel* shot_;
    QPushButton* open_;
    QTimer poll_;
    Job job_;
};

} // namespace ponglab
