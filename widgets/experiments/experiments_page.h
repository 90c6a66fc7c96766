// The experiments, a tab each. One runs when it is first shown, on what the Lab has open.
#pragma once

#include "widgets/experiments/experiment.h"

#include <QSet>

class QStackedWidget;
class QTabBar;

namespace ponglab {

class Session;

class ExperimentsPage : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentsPage(Session& lab);

    // The Lab has taken an example. It is not to become the subject of the experiments.
    void keepSnapshot() { keepsSnapshot_ = true; }

    Experiment& current() const;
    const LabSnapshot& subject() const { return snapshot_; }
    void choose(const QString& id);
    // For an audience, the chart is all that shows.
    void setBare(bool bare);

signals:
    void exampleChosen(const ponglab::Scenario& scenario);
    void openInLabWanted(const ponglab::Scenario& scenario);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void takeNewCode();
    void runCurrent();
    void apply(const Edit& edit);

    Session& lab_;
    QStackedWidget* pages_;
    QTabBar* tabs_;
    QLabel* subject_;
    LabSnapshot snapshot_;
    QSet<const Experiment*> upToDate_;
    bool labChanged_ = true;
    bool keepsSnapshot_ = false;
};

} // namespace ponglab
