// The Lab's ways to a diagnosis: a menu item, and the Log tab beside the parameters.
#pragma once

#include "core/log/ruling.h"

#include <QObject>

class QAction;
class QWidget;

namespace ponglab {

class Documents;
class Session;

class DiagnosisActions : public QObject {
    Q_OBJECT

public:
    DiagnosisActions(Session& session, Documents& documents, QWidget* page);

    // The parameters alone or, while a log is open, under a second tab.
    QWidget* withLogTab(QWidget* parameters);

    QAction* diagnose;

signals:
    void lessonWanted(const QString& id);
    void columnChosen(int column);

private:
    void openDialog(const std::optional<Remark>& remark);

    Session& session_;
    Documents& documents_;
    QWidget* page_;
};

} // namespace ponglab
