// The Lab's commands: what its menus, buttons and keys do. Each action's object name is its id.
#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace ponglab {

class CourtView;
class Documents;
struct Parameters;
class Session;
class ViewState;

class LabActions : public QObject {
    Q_OBJECT

public:
    // The keys work while `page` is visible.
    LabActions(Session& session, ViewState& view, Documents& documents, CourtView& court,
               QWidget* page);

    QList<QAction*> named(const QStringList& ids) const;

    QMenu* fileMenu;
    QMenu* editMenu;
    QMenu* viewMenu;
    QMenu* simulationMenu;
    QMenu* pauseOnMenu;

signals:
    void saveWanted();
    void refused(const QString& why);

private:
    QAction* add(QMenu* menu, const QString& id, const QString& text,
                 const QList<QKeySequence>& keys, const std::function<void()>& act);
    // In other scenes it is in no menu, and its key does nothing.
    void offerWhere(QAction* action, const std::function<bool(const Parameters&)>& applies);
    void addFileActions(Documents& documents);
    void addEditActions();
    void addViewActions(CourtView& court);
    void addSimulationActions();
    void addPauseOnActions();
    void copyMath(bool asLatex);

    Session& session_;
    ViewState& view_;
    QWidget* page_;
};

} // namespace ponglab
