#include "widgets/panels/parameter_panel.h"

#include "core/parameters/slider_rows.h"
#include "core/script/script.h"
#include "widgets/look/controls.h"
#include "widgets/look/keyboard.h"
#include "widgets/look/theme.h"
#include "widgets/panels/body_chooser.h"
#include "widgets/panels/parameter_row.h"
#include "widgets/panels/parameter_sections.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace ponglab {
namespace {

// Most typing changes neither what a script can be chosen for, nor its sliders.
bool needSameRows(const Ref<Script>& a, const Ref<Script>& b) {
    const auto parts = [](const Script& script) {
        return std::tie(script.name, script.hasUpdate, script.hasCollide, script.hasBounce,
                        script.hasSteer);
    };
    const auto numbers = [](const Slider& slider) {
        return std::tie(slider.name, slider.usual, slider.low, slider.high);
    };
    return a == b || (parts(*a) == parts(*b) &&
                      std::ranges::equal(a->sliders, b->sliders, {}, numbers, numbers));
}

} // namespace

ParameterPanel::ParameterPanel(Session& session, ViewState& view, const QList<QAction*>& addActions)
    : session_(session), view_(view), area_(scrolling(new QWidget)), jumps_(new QMenu(this)),
      problem_(plainLabel({}, "fault")) {
    auto* jump = newControl<QPushButton>(tr("Go to"));
    jump->setMenu(jumps_);
    jump->setFixedHeight(23);
    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(10, 0, 10, 0);
    tools->addWidget(jump);
    tools->addStretch();
    for (QAction* action : addActions) {
        tools->addWidget(buttonFor(action));
    }
    problem_->setWordWrap(true);
    problem_->setContentsMargins(10, 0, 10, 4);
    problem_->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(tools);
    column->addWidget(area_, 1);
    column->addWidget(problem_);

    connect(&session, &Session::opened, this, &ParameterPanel::rebuild);
    connect(&session, &Session::historyChanged, this, [this] {
        report({});
        refresh();
    });
    // The rows of a ball, paddle or script that is gone cannot wait for the panel's turn.
    connect(&session, &Session::frameChanged, this, [this] {
        if (rowsAreStale() || std::ranges::any_of(choosers_, &BodyChooser::isStale)) {
            refresh();
        }
    });
    connect(&view, &ViewState::selectionChanged, this, &ParameterPanel::followSelection);
    session.panels().add(this, [this] { refresh(); });
}

// Not before, since Qt styles every row again each time that the panel gets a new ancestor.
void ParameterPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ParameterPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange && builtAt_ != magnification()) {
        // Not while Qt restyles the rows, and once for all the events of one change.
        QTimer::singleShot(0, this, [this] {
            if (builtAt_ != magnification()) {
                rebuild();
            }
        });
    }
}

void ParameterPanel::report(const QString& problem) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
}

ParameterPanel::BodyList ParameterPanel::bodiesAtCursor() const {
    const Parameters& parameters = session_.scene().parameters;
    BodyList bodies{parameters.ballCount() <= mostListedBalls ? parameters.ballCount() : 0,
                    !parameters.obstacles.empty()};
    std::ranges::transform(parameters.paddles, std::back_inserter(bodies.paddles),
                           &PaddleSettings::side);
    return bodies;
}

bool ParameterPanel::rowsAreStale() const {
    return bodiesAtCursor() != bodies_ ||
           sourceOf(session_.scene()).simulatesBall() != isSimulated_ ||
           !std::ranges::equal(session_.scene().parameters.own.scripts, scripts_, needSameRows);
}

void ParameterPanel::rebuild() {
    scripts_ = session_.scene().parameters.own.scripts;
    bodies_ = bodiesAtCursor();
    isSimulated_ = sourceOf(session_.scene()).simulatesBall();
    builtAt_ = magnification();
    QStringList oldKeys;
    for (const ParameterRow* row : std::exchange(rows_, {})) {
        oldKeys << row->objectName();
    }
    jumps_->clear();
    choosers_.clear();
    const int scrolled = area_->verticalScrollBar()->value();
    // One of the old rows may be what asked for this change, and is still running.
    QWidget* old = area_->takeWidget();
    old->setEnabled(false);
    for (QObject* child : old->findChildren<QObject*>()) {
        child->blockSignals(true);
    }
    old->deleteLater();

    auto* content = new QWidget(area_->viewport());
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 0, 2, 8);
    column->setSpacing(1);
    for (const Section& section : sectionsOf(session_.scene())) {
        BodyChooser* chooser =
            section.chooses
                ? choosers_.emplace_back(new BodyChooser(session_, view_, *section.chooses))
                : nullptr;
        QWidget* heading = makeHeading(section, chooser);
        column->addWidget(heading);
        jumps_->addAction(section.title, heading,
                          [this, heading, first = std::ssize(rows_)] { jumpTo(heading, first); });
        for (const Setting& setting : section.settings) {
            auto* row = new ParameterRow(session_, setting, {}, content);
            connect(row, &ParameterRow::answered, this, &ParameterPanel::report);
            connect(row, &ParameterRow::codeWanted, this, &ParameterPanel::codeWanted);
            row->offerCode();
            if (chooser != nullptr) {
                chooser->lead(row);
            }
            column->addWidget(row);
            rows_.push_back(row);
        }
    }
    column->addStretch();
    refresh();
    area_->setWidget(content);
    area_->verticalScrollBar()->setValue(scrolled);

    // Whoever has just typed a slider should not have to look for it.
    const auto fresh = std::ranges::find_if(rows_, [&](const ParameterRow* row) {
        return row->objectName().contains(qs(sliderPrefix)) && !row->isHidden() &&
               !oldKeys.contains(row->objectName());
    });
    if (fresh != rows_.end()) {
        QTimer::singleShot(0, *fresh, [row = *fresh] { scrollIntoView(row); });
    }
}

// The focus comes along only if the keyboard has brought it here.
void ParameterPanel::jumpTo(const QWidget* heading, std::ptrdiff_t firstRow) {
    if (isAncestorOf(window()->focusWidget())) {
        for (QWidget* row : std::span(rows_).subspan(firstRow)) {
            if (focusFirstIn(row)) {
                break;
            }
        }
    }
    area_->verticalScrollBar()->setValue(heading->y());
}

// What was clicked on the court comes into sight.
void ParameterPanel::followSelection() {
    const bool isOfBall =
        bodies_.listedBalls == 0 && !choosers_.empty() && choosers_.back()->isStale();
    refresh();
    if (!choosers_.empty() && (isOfBall || view_.selectedObstacle() != nobody)) {
        BodyChooser* shown = isOfBall ? choosers_.back() : choosers_.front();
        QTimer::singleShot(0, shown, [this, shown] { // once new rows have their places
            if (!underMouse() && !isAncestorOf(window()->focusWidget())) {
                area_->verticalScrollBar()->setValue(shown->parentWidget()->y());
            }
        });
    }
}

QWidget* ParameterPanel::makeHeading(const Section& section, BodyChooser* chooser) {
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 6, 0, 1);
    row->addWidget(plainLabel(section.title, "heading"), 1);
    if (chooser != nullptr) {
        row->addWidget(chooser);
    }
    if (chooser != nullptr || !section.removes.empty()) {
        auto* remove = newControl<QToolButton>();
        remove->setText(tr("Remove"));
        remove->setObjectName("remove " +
                              qs(chooser != nullptr ? nameOf(*section.chooses) : section.removes));
        remove->setFont(uiFont(11));
        connect(remove, &QToolButton::clicked, this, [this, chooser, listed = section.removes] {
            const std::string key = chooser != nullptr ? chooser->chosenKey() : listed;
            report(session_.edit({{key, {}, EditKind::Remove}}, tr("Remove %1").arg(qs(key)))
                       .value_or(QString()));
        });
        row->addWidget(remove);
    }
    return heading;
}

void ParameterPanel::refresh() {
    if (rowsAreStale()) {
        rebuild();
        return;
    }
    for (BodyChooser* chooser : choosers_) {
        chooser->refresh();
    }
    for (ParameterRow* row : rows_) {
        row->refresh();
    }
}

} // namespace ponglab
