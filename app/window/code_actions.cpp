#include "app/window/code_actions.h"

#include "app/window/documents.h"
#include "core/files/bundled_scripts.h"
#include "core/files/fitting_scripts.h"
#include "core/parameters/input_error.h"
#include "core/parameters/registry.h"
#include "widgets/code/chosen_language.h"
#include "widgets/code/drafts.h"
#include "widgets/export/saving.h"
#include "widgets/look/theme.h"
#include "widgets/session/session.h"

#include <QActionGroup>
#include <QMenu>

namespace ponglab {

CodeActions::CodeActions(Session& session, Drafts& drafts, Documents& documents, QWidget* page)
    : QObject(page), menu(new QMenu(tr("&Code"), page)), newMenu(new QMenu(page)),
      session_(session), drafts_(drafts), documents_(documents), page_(page) {
    showPanel = add(menu, "code-panel", tr("Code &Panel"), Qt::Key_F7);
    showPanel->setCheckable(true);
    menu->addSeparator();
    addWaysToBegin();
    menu->addActions(newMenu->actions());
    menu->addSeparator();

    saveScript = add(menu, "save-script", tr("&Save Script"));
    saveScript->setIconText(tr("Save Script"));
    saveScript->setToolTip(tr("Save the script as a file of its own"));
    QAction* saveAs = add(menu, "save-script-as", tr("Save Script &As…"));
    find = add(menu, "find-code", tr("&Find"), QKeySequence::Find);
    menu->addSeparator();
    QAction* use = add(menu, "use-code", tr("&Use This Code Now"), tr("Ctrl+Return"));
    rerun = add(menu, "rerun-code", tr("Rerun from the S&tart"), tr("Ctrl+Shift+Return"));
    rerun->setIconText(tr("Rerun"));
    rerun->setToolTip(tr("Run up to this tick again, with this code from the start"));
    play = add(menu, "play-code", tr("Play a Match &with This Code"));

    connect(saveScript, &QAction::triggered, this,
            [this] { documents_.saveScript(*drafts_.current(), false); });
    connect(saveAs, &QAction::triggered, this,
            [this] { documents_.saveScript(*drafts_.current(), true); });
    connect(use, &QAction::triggered, &drafts, &Drafts::useAtCursor);
    connect(rerun, &QAction::triggered, &drafts, &Drafts::useFromStart);
    const auto enable = [this, saveAs, use] {
        for (QAction* action : {saveScript, saveAs, find, use, rerun, play}) {
            action->setEnabled(drafts_.current() != nullptr);
        }
    };
    connect(&drafts, &Drafts::changed, this, enable);
    enable();
}

QAction* CodeActions::add(QMenu* to, const QString& id, const QString& text,
                          const QKeySequence& key) {
    QAction* action = to->addAction(text);
    action->setObjectName(id);
    if (!key.isEmpty()) {
        action->setShortcut(key);
        action->setShortcutContext(Qt::ApplicationShortcut); // a floating panel is another window
        action->setAutoRepeat(false);
        page_->addAction(action);
    }
    return action;
}

void CodeActions::addWaysToBegin() {
    for (const auto& [sort, label] : {std::pair{"method", tr("New Collision &Method")},
                                      {"response", tr("New Bounce &Response")},
                                      {"controller", tr("New &Controller (AI)")}}) {
        connect(add(newMenu, QString("new-") + sort, label), &QAction::triggered, this,
                [this, id = sort] {
                    drafts_.create(
                        QString("my-") + id,
                        qs(starterFitting(session_.scene().parameters, id, chosenLanguage())));
                    emit typingExpected();
                });
    }
    addCopies(newMenu->addMenu(tr("&Edit a Copy Of")));
    QMenu* examples = newMenu->addMenu(tr("E&xamples of Real Bugs"));
    for (const BundledScript& example : exampleScripts()) {
        connect(add(examples, "example-" + qs(example.name()), tq(example.title())),
                &QAction::triggered, this,
                [this, name = example.name()] { documents_.openExample(name); });
    }
    connect(add(newMenu, "open-script", tr("&Open Script…"), tr("Ctrl+Shift+O")),
            &QAction::triggered, this, &CodeActions::chooseAndOpen);
    addLanguages(newMenu->addMenu(tr("&Language")));
}

void CodeActions::addLanguages(QMenu* languages) {
    auto* group = new QActionGroup(languages);
    for (const ScriptLanguage* language : scriptLanguages()) {
        QAction* action =
            group->addAction(add(languages, "language-" + qs(language->id), qs(language->label)));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [language] { chooseLanguage(qs(language->label)); });
        // The lessons have the same switch.
        connect(languages, &QMenu::aboutToShow, action,
                [action, language] { action->setChecked(language == &chosenLanguage()); });
    }
}

void CodeActions::addCopies(QMenu* copies) {
    // With no key, it is for the last paddle's controller.
    const auto addEach = [&](const auto& definitions, const std::string& key) {
        for (const auto& definition : definitions) {
            if (twinOf(definition->id) == nullptr) {
                continue;
            }
            connect(add(copies, "copy-" + qs(definition->id), tq(definition->label)),
                    &QAction::triggered, this, [this, key, id = definition->id] {
                        const int last = std::max(session_.scene().parameters.paddleCount() - 1, 0);
                        const std::string paddle = "paddle." + std::to_string(last) + ".controller";
                        attempt([&] { drafts_.copyBuiltIn(key.empty() ? paddle : key, id); });
                    });
        }
        copies->addSeparator();
    };
    addEach(registered<Method>(), "collision.method");
    addEach(registered<Response>(), "collision.response");
    addEach(registered<Controller>(), "");
}

void CodeActions::edit(const Setting& setting) {
    const std::string id = std::get<std::string>(setting.valueIn(session_.scene()));
    if (twinOf(id) != nullptr) {
        attempt([&] { drafts_.copyBuiltIn(setting.key(), id); });
    } else {
        drafts_.choose(qs(id));
        emit drafts_.wanted();
        emit typingExpected();
    }
}

void CodeActions::chooseAndOpen() {
    chooseFile(
        page_,
        {tr("Open Script"), documents_.scriptFolder(), tr("Scripts (%1)").arg(scriptPatterns())},
        [this](const QString& path) {
            if (!path.isEmpty()) {
                documents_.openScript(path);
            }
        });
}

void CodeActions::attempt(const std::function<void()>& act) {
    try {
        act();
        emit typingExpected();
    } catch (const InputError& error) {
        showMessage(page_, tr("The copy cannot be made."), QString::fromUtf8(error.what()));
    }
}

} // namespace ponglab
