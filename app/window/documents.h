// Which scenario the Lab has open, and opening and saving others.
#pragma once

#include "core/timeline/scenario.h"

#include <QObject>

class QWidget;

namespace ponglab {

class Session;
class ViewState;

class Documents : public QObject {
    Q_OBJECT

public:
    Documents(Session& session, ViewState& view, QWidget* window);

    // A preset's id or a file's path. Empty for a scene that came from neither.
    const QString& source() const { return source_; }
    QString displayName() const;
    QStringList recentFiles() const;

    // Shows a scenario that is already loaded, with no questions asked.
    void adopt(Scenario scenario, const QString& source);

    // These report a failure in a dialog, and then leave the open scene alone.
    void open(const QString& source);
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveRun(const QString& path);
    void saveMomentAs();
    bool saveMoment(const QString& path);

    // Asks about unsaved edits, if there are any. False if the user would rather stay.
    bool mayLeave();

signals:
    void changed();

private:
    bool isFile() const;
    QString askWhereToSave(const QString& title, const QString& suggestion);
    bool write(const QString& path, Scenario scenario, Tick shownTick);
    void remember(const QString& path) const;
    void showMessage(const QString& headline, const QString& details);

    Session& session_;
    ViewState& view_;
    QWidget* window_;
    QString source_;
};

} // namespace ponglab
