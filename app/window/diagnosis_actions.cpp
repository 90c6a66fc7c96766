#include "app/window/diagnosis_actions.h"

#include "app/window/documents.h"
#include "widgets/diagnosis/diagnosis_dialog.h"
#include "widgets/diagnosis/log_panel.h"
#include "widgets/session/session.h"

#include <QAction>
#include <QTabBar>
#include <QTabWidget>

namespace ponglab {

DiagnosisActions::DiagnosisActions(Session& session, Documents& documents, QWidget* page)
    : QObject(page), diagnose(new QAction(tr("Dia&gnose and Cure…"), page)), session_(session),
      documents_(documents), page_(page) {
    diagnose->setObjectName("diagnose");
    diagnose->setShortcut(tr("Ctrl+D"));
    connect(diagnose, &QAction::triggered, this, [this] { openDialog(std::nullopt); });
}

void DiagnosisActions::openDialog(const std::optional<Remark>& remark) {
    auto* dialog = new DiagnosisDialog(session_, remark, page_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    connect(dialog, &DiagnosisDialog::lessonWanted, this, &DiagnosisActions::lessonWanted);
    dialog->show();
}

QWidget* DiagnosisActions::withLogTab(QWidget* parameters) {
    auto* log = new LogPanel(session_);
    auto* tabs = new QTabWidget;
    tabs->setFocusProxy(nullptr); // or Tab would get stuck on its bar while that is hidden
    tabs->setFocusPolicy(Qt::NoFocus);
    tabs->setDocumentMode(true);
    tabs->tabBar()->setDrawBase(false);
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs->tabBar()->setAccessibleName(tr("Log or parameters"));
    tabs->addTab(log, tr("Log"));
    tabs->addTab(parameters, tr("Parameters"));
    const auto showTabs = [this, tabs] {
        const bool hasLog = sourceOf(session_.scene()).isRecorded();
        tabs->tabBar()->setVisible(hasLog);
        tabs->setCurrentIndex(hasLog ? 0 : 1);
    };
    connect(&session_, &Session::opened, tabs, showTabs);
    connect(&documents_, &Documents::changed, log,
            [this, log] { log->offerConventions(documents_.followsLog()); });
    connect(log, &LogPanel::conventionsWanted, &documents_, &Documents::changeConventions);
    connect(log, &LogPanel::diagnosisWanted, diagnose, &QAction::trigger);
    connect(log, &LogPanel::remarkChosen, this, &DiagnosisActions::openDialog);
    connect(log, &LogPanel::columnChosen, this, &DiagnosisActions::columnChosen);
    showTabs();
    return tabs;
}

} // namespace ponglab
