#include "widgets/panels/body_chooser.h"

#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/panels/parameter_row.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

namespace ponglab {

BodyChooser::BodyChooser(const Session& session, ViewState& view, Scope scope)
    : session_(session), view_(view), scope_(scope) {
    ignoreClickFocusAndWheel(this);
    setObjectName("choose " + qs(nameOf(scope)));
    setAccessibleName(scope == Scope::Ball ? tr("Which ball") : tr("Which obstacle"));
    setToolTip(tr("A click on the paused court chooses one too"));
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::activated, this, &BodyChooser::choose);
}

void BodyChooser::lead(ParameterRow* row) {
    rows_.push_back(row);
    // The court shows which one has been changed.
    connect(row, &ParameterRow::answered, this, [this] { choose(chosen()); });
}

int BodyChooser::chosen() const {
    if (scope_ == Scope::Ball) {
        return view_.selectedBall();
    }
    const int last = countOf(session_.scene().parameters, scope_) - 1;
    return view_.selectedObstacle() != nobody ? view_.selectedObstacle()
                                              : std::min(std::max(currentIndex(), 0), last);
}

std::string BodyChooser::chosenKey() const {
    return std::string(nameOf(scope_)) + "." + std::to_string(chosen());
}

bool BodyChooser::isStale() const {
    return count() != countOf(session_.scene().parameters, scope_) || currentIndex() != chosen();
}

void BodyChooser::refresh() {
    const int item = chosen();
    const int wanted = countOf(session_.scene().parameters, scope_);
    while (count() > wanted) {
        removeItem(count() - 1);
    }
    QStringList names;
    for (int index = count(); index < wanted; ++index) {
        names << (scope_ == Scope::Ball ? tr("Ball %1") : tr("Obstacle %1")).arg(index);
    }
    addItems(names);
    setCurrentIndex(item);
    for (ParameterRow* row : rows_) {
        row->moveTo(item);
    }
}

void BodyChooser::choose(int item) {
    scope_ == Scope::Ball ? view_.selectBall(item) : view_.selectObstacle(item);
}

} // namespace ponglab
