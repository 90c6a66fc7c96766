// Drafts: their way into a saved scenario or a link, and back.
#include "core/parameters/input_error.h"
#include "core/parameters/scripts.h"
#include "widgets/code/draft_status.h"
#include "widgets/code/drafts.h"
#include "widgets/look/theme.h"
#include "widgets/session/session.h"

namespace ponglab {
namespace {

SavedDraft savedFormOf(const Draft& draft) {
    return {draft.name.toStdString(), draft.text.toStdString(), draft.origin.file};
}

bool scenarioHolds(const Scenario& scenario, const SavedDraft& draft) {
    const auto isIt = [&](const Ref<Script>& script) {
        return script && script->name == draft.name && script->text == draft.text;
    };
    return std::ranges::count(scenario.view.drafts, draft) > 0 ||
           std::ranges::any_of(scenario.start.parameters.own.scripts, isIt) ||
           std::ranges::any_of(scenario.edits, isIt, &Edit::script);
}

std::optional<CodeError> whyUnfit(const SavedDraft& draft, Scene scene) {
    try {
        applyEdit(scene, editDefining(compileScript(draft.name, draft.text, {}, {draft.file})));
        return std::nullopt;
    } catch (const CodeFailure& failure) {
        return failure.error;
    } catch (const InputError& error) {
        return CodeError{draft.name, 0, std::string(error.what()) + "."};
    }
}

} // namespace

std::vector<SavedDraft> Drafts::besideRun() const {
    std::vector<SavedDraft> saved;
    for (const Draft& draft : drafts_) {
        if (!draft.followsCursor && !isInScene(draft, session_.scene())) {
            saved.push_back(savedFormOf(draft));
        }
    }
    std::ranges::stable_partition(
        saved, [this](const SavedDraft& draft) { return qs(draft.name) != current_; });
    return saved;
}

void Drafts::noteSaved(const Scenario& scenario) {
    for (Draft& draft : drafts_) {
        if (scenarioHolds(scenario, savedFormOf(draft))) {
            draft.savedText = draft.text;
        }
    }
    announce();
}

void Drafts::restore(const std::vector<SavedDraft>& saved) {
    if (saved.empty()) {
        return;
    }
    for (const SavedDraft& each : saved) {
        const QString text = qs(each.text);
        // Code that has come along from another run keeps its name and its text.
        if (const Draft* same = find(qs(each.name));
            same != nullptr && (same->followsCursor || same->text == text)) {
            current_ = same->name;
        } else {
            add({.name = qs(each.name)});
        }
        Draft& draft = *find(current_);
        draft.savedText = draft.text = text;
        draft.origin = {each.file};
        draft.followsCursor = false;
        draft.refusal = whyUnfit(savedFormOf(draft), session_.scene());
    }
    announce();
    emit wanted();
}

} // namespace ponglab
