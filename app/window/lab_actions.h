// The Lab's commands: what its menus, buttons and keys do. Each action's object name is its id.
#pragma once

#include "core/geometry/side.h"

#include <QKeySequence>
#include <QObject>

#include <functional>
#include <vector>

class QAction;
class QMenu;

namespace ponglab {

class CourtView;
class Documents;
struct Edit;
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
    // False, and refused() says why, if the scene will not have them.
    bool edit(const std::vector<Edit>& edits, const QString& name);
    static Qt::Key arrowToward(Side side);
    void addFileActions(Documents& documents);
    void addEditActions();
    void addObstacleActions();
    void addObstacleChanges(QMenu* menu);
    void addViewActions(CourtView& court);
    void addSimulationActions();
    void addPauseOnActions();
    void copyMath(bool asLatex);

    Session& session_;
    ViewState& view_;
    QWidget* page_;
};

} // namespace ponglab
