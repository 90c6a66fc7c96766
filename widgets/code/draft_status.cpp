#include "widgets/code/draft_status.h"

#include "core/parameters/scripts.h"
#include "core/timeline/frame.h"
#include "widgets/look/theme.h"
#include "widgets/panels/parameter_sections.h"

namespace ponglab {
namespace {

QString sentenceOf(const CodeError& error) {
    return error.line > 0
               ? QObject::tr("Line %1: %2").arg(QString::number(error.line), qs(error.message))
               : qs(error.message);
}

QString partPlayed(const Setting& use, const Scene& scene) {
    const std::string_view key = use.parameter->key;
    const QString part = key.ends_with("method")     ? QObject::tr("collision method")
                         : key.ends_with("response") ? QObject::tr("bounce")
                                                     : QObject::tr("controller");
    return use.scope == Scope::Paddle
               ? QObject::tr("the %1 paddle's %2")
                     .arg(tq(nameOf(scene.parameters.paddles[use.item].side)), part)
               : QObject::tr("the %1").arg(part);
}

} // namespace

QString remarkOnRights(const Script& script) {
    return ranUnconfined(script)
               ? " " + QObject::tr("There is no sandbox here, so it has all your rights.")
               : QString();
}

bool isInScene(const Draft& draft, const Scene& scene) {
    const Ref<Script> script = findScript(scene, draft.name.toStdString());
    return script && qs(script->text) == draft.text;
}

DraftStatus statusOf(const Draft& draft, const Frame& frame) {
    using enum DraftStatus::Kind;
    const std::vector<Setting> uses = usesOf(frame.scene, draft.name);
    if (draft.fileIsNewer) {
        return {FileIsNewer, QObject::tr("Another program has changed the file, and you have typed "
                                         "here since. This text is still yours.")};
    }
    if (draft.refusal) {
        return {Error,
                sentenceOf(*draft.refusal) +
                    (uses.empty() ? "" : "\n" + QObject::tr("The last good version still runs.")),
                draft.refusal->line};
    }
    const QString origin = draft.recovered ? QObject::tr("This code is back from last time. ") : "";
    if (uses.empty()) {
        return {Unused, origin + QObject::tr("The game does not use this script at this tick.")};
    }
    if (!isInScene(draft, frame.scene)) {
        return {OtherVersion,
                origin + QObject::tr("This tick runs another version of this script.")};
    }
    for (const Fault& fault : frame.trace.faults) {
        if (fault.error && qs(fault.error->source) == draft.name) {
            return {Error, sentenceOf(*fault.error), fault.error->line};
        }
    }
    QStringList parts;
    for (const Setting& use : uses) {
        if (!isIgnoredResponse(use, frame.scene)) {
            parts << partPlayed(use, frame.scene);
        }
    }
    if (parts.isEmpty()) {
        return {NeverCalled, QObject::tr("This bounce is never called: the collision method is a "
                                         "script, and does its own bouncing.")};
    }
    return {Running, QObject::tr("Running as %1.").arg(parts.join(QObject::tr(" and "))) +
                         remarkOnRights(*findScript(frame.scene, draft.name.toStdString()))};
}

} // namespace ponglab
