// The Code menu. Each action's object name is its id.
#pragma once

#include "core/parameters/parameter.h"

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;

namespace ponglab {

class Documents;
class Drafts;
class Session;

class CodeActions : public QObject {
    Q_OBJECT

public:
    // The keys work while `page` is visible.
    CodeActions(Session& session, Drafts& drafts, Documents& documents, QWidget* page);

    // Opens the script that a setting names, or a copy of its built-in.
    void edit(const Setting& setting);

    QMenu* menu;
    QMenu* newMenu; // the ways to begin a script
    QAction* showPanel;
    QAction* find;
    QAction* saveScript;
    QAction* rerun;
    QAction* play;

signals:
    void typingExpected();

private:
    QAction* add(QMenu* to, const QString& id, const QString& text, const QKeySequence& key = {});
    void addWaysToBegin();
    void addLanguages(QMenu* languages);
    void addCopies(QMenu* copies);
    void chooseAndOpen();
    void attempt(const std::function<void()>& act);

    Session& session_;
    Drafts& drafts_;
    Documents& documents_;
    QWidget* page_;
};

} // namespace ponglab
