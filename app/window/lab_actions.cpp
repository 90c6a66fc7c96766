#include "app/window/lab_actions.h"

#include "app/window/documents.h"
#include "core/explain/worksheet.h"
#include "widgets/court/court_view.h"
#include "widgets/export/saving.h"
#include "widgets/look/icons.h"
#include "widgets/overlays/catalog.h"
#include "widgets/session/session.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace ponglab {
namespace {

// A new ball is put in flight, so that it has an arrow to drag. Each gets another direction.
std::vector<Edit> newBall(const Scene& scene) {
    const int index = scene.parameters.ballCount();
    const Vec2 velocity = turned({index % 2 == 0 ? 1.0 : -1.0, 0}, {0, 1}, 17 * index % 80 - 40) *
                          scene.parameters.serve.speed;
    return {{"ball", {}, EditKind::Add},
            {"ball." + std::to_string(index) + ".velocity",
             Vec2{std::round(velocity.x), std::round(velocity.y)}}};
}

std::vector<Edit> handBack(const Scene& scene, const Scene& opening) {
    std::vector<Edit> edits;
    for (int paddle = 0;
         paddle < std::min(scene.parameters.paddleCount(), opening.parameters.paddleCount());
         ++paddle) {
        const Ref<Controller>& own = opening.parameters.paddles[paddle].controller;
        if (isHuman(scene.parameters.paddles[paddle]) && !own->human) {
            edits.push_back({"paddle." + std::to_string(paddle) + ".controller", own->id});
        }
    }
    return edits;
}

} // namespace

LabActions::LabActions(Session& session, ViewState& view, Documents& documents, CourtView& court,
                       QWidget* page)
    : QObject(page), fileMenu(new QMenu(tr("&File"), page)), editMenu(new QMenu(tr("&Edit"), page)),
      viewMenu(new QMenu(tr("&View"), page)), simulationMenu(new QMenu(tr("&Simulation"), page)),
      pauseOnMenu(new QMenu(tr("Pause On"), page)), session_(session), view_(view), page_(page) {
    addSimulationActions(); // the sheet of keys lists them in this order
    addViewActions(court);
    addEditActions();
    addFileActions(documents);
    addPauseOnActions();
}

QList<QAction*> LabActions::named(const QStringList& ids) const {
    QList<QAction*> found;
    for (const QString& id : ids) {
        found << findChild<QAction*>(id);
    }
    return found;
}

QAction* LabActions::add(QMenu* menu, const QString& id, const QString& text,
                         const QList<QKeySequence>& keys, const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setObjectName(id);
    // On some layouts a letter is where a paddle's key is, and then Shift reaches its command.
    const int first = keys.isEmpty() ? 0 : keys.first()[0].toCombined();
    const bool isLetter = Qt::Key_A <= first && first <= Qt::Key_Z;
    action->setShortcuts(
        isLetter ? keys + QList{QKeySequence(Qt::SHIFT | static_cast<Qt::Key>(first))} : keys);
    action->setShortcutContext(Qt::ApplicationShortcut); // a floating panel is another window
    action->setAutoRepeat(id.startsWith("step") || id.startsWith("zoom"));
    action->setIconVisibleInMenu(false);
    if (!keys.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(),
                                                  keys.first().toString(QKeySequence::NativeText)));
    }
    connect(action, &QAction::triggered, this, act);
    menu->addAction(action);
    page_->addAction(action);
    return action;
}

void LabActions::offerWhere(QAction* action,
                            const std::function<bool(const Parameters&)>& applies) {
    const auto follow = [this, action, applies] {
        action->setVisible(applies(session_.scene().parameters));
    };
    connect(&session_, &Session::frameChanged, action, follow);
    follow();
}

bool LabActions::edit(const std::vector<Edit>& edits, const QString& name) {
    const auto problem = edits.empty() ? std::nullopt : session_.edit(edits, name);
    if (problem) {
        emit refused(*problem);
    }
    return !problem;
}

Qt::Key LabActions::arrowToward(Side side) {
    return std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}[indexOf(side)];
}

void LabActions::addFileActions(Documents& documents) {
    add(fileMenu, "open", tr("&Open…"), {QKeySequence::Open},
        [&documents] { documents.chooseAndOpen(); });
    QMenu* recent = fileMenu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(fileMenu, &QMenu::aboutToShow, recent, [recent, &documents] {
        recent->clear();
        for (const QString& path : documents.recentFiles()) {
            recent->addAction(QString(path).replace('&', "&&"), &documents,
                              [&documents, path] { documents.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    fileMenu->addSeparator();
    add(fileMenu, "save", tr("&Save"), {QKeySequence::Save}, [this] { emit saveWanted(); });
    add(fileMenu, "save-as", tr("Save Whole Run &As…"), {tr("Ctrl+Shift+S")},
        [&documents] { documents.saveAs(); });
    add(fileMenu, "save-moment", tr("Save This &Moment As…"), {tr("Ctrl+Shift+M")},
        [&documents] { documents.saveMomentAs(); });
    fileMenu->addSeparator();
}

void LabActions::addEditActions() {
    QUndoStack& stack = session_.undoStack();
    QAction* undo = add(editMenu, "undo", tr("&Undo"), {QKeySequence::Undo}, [this, &stack] {
        session_.onDetour() ? session_.endDetour() : stack.undo();
    });
    QAction* redo = add(editMenu, "redo", tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")},
                        [&stack] { stack.redo(); });
    const auto describeStack = [this, &stack, undo, redo] {
        const bool isAway = session_.onDetour();
        undo->setEnabled(stack.canUndo() || isAway);
        redo->setEnabled(stack.canRedo() && !isAway);
        undo->setText(tr("&Undo %1").arg(isAway ? tr("Show Me") : stack.undoText()));
        redo->setText(tr("&Redo %1").arg(isAway ? QString() : stack.redoText()));
    };
    connect(&stack, &QUndoStack::indexChanged, this, describeStack);
    connect(&session_, &Session::opened, this, describeStack);
    describeStack();
    editMenu->addSeparator();

    add(editMenu, "add-ball", tr("Add &Ball"), {}, [this] {
        edit(newBall(session_.scene()), tr("Add Ball"));
    })->setIconText(tr("+ Ball"));
    add(editMenu, "add-paddle", tr("Add &Paddle"), {}, [this] {
        edit({{"paddle", {}, EditKind::Add}}, tr("Add Paddle"));
    })->setIconText(tr("+ Paddle"));
    addObstacleActions();
    add(editMenu, "hand-back", tr("&Hand the Paddles Back to the AI"), {Qt::Key_H}, [this] {
        edit(handBack(session_.scene(), session_.history().scenario().start), tr("Hand Back"));
    });
    editMenu->addSeparator();
    add(editMenu, "copy-text", tr("Copy Math as &Text"), {tr("Ctrl+Shift+C")},
        [this] { copyMath(false); });
    add(editMenu, "copy-latex", tr("Copy Math as &LaTeX"), {tr("Ctrl+Shift+L")},
        [this] { copyMath(true); });
}

// The isolated step, or else the whole tick.
void LabActions::copyMath(bool asLatex) {
    const Frame& frame = session_.playback().explainedFrame();
    std::span<const Step> steps = frame.trace.steps;
    if (view_.isolatedStep() != nobody) {
        steps = steps.subspan(view_.isolatedStep(), 1);
    }
    QGuiApplication::clipboard()->setText(
        qs((asLatex ? worksheetLatex : worksheetText)(steps, frame.scene.parameters)));
}

void LabActions::addViewActions(CourtView& court) {
    QMenu* menu = viewMenu->addMenu(tr("&Overlays"));
    for (const Overlay& overlay : overlays()) {
        QAction* action =
            add(menu, "overlay-" + qs(overlay.id), tq(overlay.label), {QString(overlay.key)},
                [this, &overlay] {
                    view_.setOverlay(overlay.id, !view_.overlays().contains(overlay.id));
                });
        action->setCheckable(true);
        const auto follow = [this, action, &overlay] {
            action->setChecked(view_.overlays().contains(overlay.id));
        };
        connect(&view_, &ViewState::overlaysChanged, action, follow);
        follow();
        if (overlay.needs != nullptr) {
            offerWhere(action, overlay.needs);
        }
    }
    viewMenu->addSeparator();
    add(viewMenu, "zoom-in", tr("Zoom &In"), {Qt::Key_Plus, Qt::Key_Equal},
        [&court] { court.zoomBy(1.5); });
    add(viewMenu, "zoom-out", tr("Zoom O&ut"), {Qt::Key_Minus},
        [&court] { court.zoomBy(1 / 1.5); });
    add(viewMenu, "fit", tr("&Whole Court"), {Qt::Key_F}, [&court] { court.fitCourt(); });
    QMenu* pan = viewMenu->addMenu(tr("&Pan"));
    const QStringList ways{tr("Pan Left"), tr("Pan Right"), tr("Pan Up"), tr("Pan Down")};
    for (const Side side : allSides) {
        add(pan, "zoom-pan-" + qs(nameOf(side)), ways[indexOf(side)],
            {Qt::CTRL | arrowToward(side)}, [&court, side] { court.panBy(outward(side) / 8); });
    }
    add(viewMenu, "describe", tr("Describe This &Tick"), {Qt::Key_T}, [this, &court] {
        session_.playback().setPlaying(false);
        showMessage(page_, tr("The court in words"), court.accessibleDescription());
    });
    viewMenu->addSeparator();
}

void LabActions::addSimulationActions() {
    QMenu* menu = simulationMenu;
    QAction* play = add(menu, "play", tr("&Play or Pause"), {Qt::Key_Space, Qt::Key_P},
                        [this] { session_.playback().setPlaying(!session_.playing()); });
    const auto showState = [this, play,
                            icons = std::array{iconOf(Glyph::Play, &colors::accent),
                                               iconOf(Glyph::Pause, &colors::accent)}] {
        play->setIcon(icons[session_.playing() ? 1 : 0]);
    };
    connect(&session_, &Session::playbackChanged, play, showState);
    showState();
    add(menu, "step-forward", tr("Step &Forward"), {Qt::Key_Period}, [this] {
        session_.step(1);
    })->setIcon(iconOf(Glyph::StepForward));
    add(menu, "step-back", tr("Step &Back"), {Qt::Key_Comma}, [this] {
        session_.step(-1);
    })->setIcon(iconOf(Glyph::StepBack));
    add(menu, "next-event", tr("&Next Event"), {Qt::Key_N, Qt::Key_PageDown}, [this] {
        session_.jumpToEvent(1);
    })->setIcon(iconOf(Glyph::EventForward));
    add(menu, "previous-event", tr("Pre&vious Event"), {Qt::Key_B, Qt::Key_PageUp}, [this] {
        session_.jumpToEvent(-1);
    })->setIcon(iconOf(Glyph::EventBack));
    add(menu, "to-start", tr("Go to the Start"), {Qt::Key_Home}, [this] { session_.seek(0); });
    add(menu, "to-end", tr("Go to the End"), {Qt::Key_End},
        [this] { session_.seek(session_.history().lastTick()); });
    menu->addSeparator();
    add(menu, "step-test-forward", tr("Next Test in This Tick"),
        {Qt::Key_BracketRight, tr("Ctrl+]")}, [this] { view_.stepInside(1); })
        ->setIcon(iconOf(Glyph::Right));
    add(menu, "step-test-back", tr("Previous Test in This Tick"),
        {Qt::Key_BracketLeft, tr("Ctrl+[")}, [this] { view_.stepInside(-1); })
        ->setIcon(iconOf(Glyph::Left));
    add(menu, "whole-tick", tr("Show the Whole Tick"), {Qt::Key_Escape}, [this] {
        view_.isolateStep(nobody);
        view_.selectObstacle(nobody);
    });
    menu->addSeparator();
    menu->addMenu(pauseOnMenu);
    add(menu, "reset", tr("&Reset"), {tr("Ctrl+R")}, [this] {
        session_.reset();
    })->setIcon(iconOf(Glyph::Reset));
}

void LabActions::addPauseOnActions() {
    using enum MarkKind;
    session_.playback().stops.kinds.set(static_cast<int>(Fault));
    for (const MarkKind kind : {Fault, PaddleContact, WallContact, ObstacleContact, BallContact,
                                Goal, Miss, Serve, Edit}) {
        const int bit = static_cast<int>(kind);
        QAction* action = add(pauseOnMenu, QString("pause-on-%1").arg(bit), nameOf(kind), {},
                              [this, bit] { session_.playback().stops.kinds.flip(bit); });
        action->setCheckable(true);
        const auto follow = [this, action, bit] {
            action->setChecked(session_.playback().stops.kinds[bit]);
        };
        connect(pauseOnMenu, &QMenu::aboutToShow, action, follow); // a question sets them aside
        follow();
        offerWhere(action,
                   [kind](const Parameters& parameters) { return canHappen(kind, parameters); });
    }
    add(pauseOnMenu, "pause-before-contact", tr("One tick before a paddle contact"), {}, [this] {
        session_.playback().stops.beforePaddleContact =
            !session_.playback().stops.beforePaddleContact;
    })->setCheckable(true);
}

} // namespace ponglab
