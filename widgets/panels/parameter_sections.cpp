#include "widgets/panels/parameter_sections.h"

#include "core/ai/catalog.h"
#include "core/model/tick_source.h"
#include "core/parameters/slider_rows.h"
#include "widgets/look/theme.h"

#include <QObject>

namespace ponglab {
namespace {

// Moves the settings whose keys pass a test out of a list.
template <typename Test>
std::vector<Setting> take(std::vector<Setting>& from, Test test) {
    std::vector<Setting> taken;
    std::erase_if(from, [&](const Setting& setting) {
        const bool wanted = setting.parameter->role != Role::Memory && test(setting.parameter->key);
        if (wanted) {
            taken.push_back(setting);
        }
        return wanted;
    });
    return taken;
}

auto under(std::string_view prefix) {
    return [prefix](std::string_view key) { return key.starts_with(prefix); };
}

bool isAboutControl(std::string_view key) {
    return key == "controller" || key.starts_with(sliderPrefix) ||
           std::ranges::any_of(builtInControllers(),
                               [&](const Controller& row) { return listsKey(row.settings, key); });
}

} // namespace

QString plainNameOf(const Setting& setting, const Scene& scene) {
    QString owner;
    if (setting.scope == Scope::Paddle) {
        owner =
            QObject::tr("%1 paddle").arg(tq(nameOf(scene.parameters.paddles[setting.item].side)));
    } else if (setting.scope == Scope::Ball) {
        owner = scene.parameters.ballCount() > 1 ? QObject::tr("Ball %1").arg(setting.item)
                                                 : QObject::tr("Ball");
    } else if (setting.scope == Scope::Obstacle) {
        owner = QObject::tr("Obstacle %1").arg(setting.item);
    } else if (const QString key = qs(setting.key()); key.contains('.') &&
                                                      !key.startsWith("collision.") &&
                                                      !key.startsWith(qs(sliderPrefix))) {
        owner = key.section('.', 0, 0).replace('_', '-');
    }
    const QString label = tq(setting.parameter->label);
    return owner.isEmpty() ? label
                           : QObject::tr("%1: %2").arg(capitalized(owner),
                                                       label.left(1).toLower() + label.mid(1));
}

bool isIgnoredResponse(const Setting& setting, const Scene& scene) {
    const Parameters& parameters = scene.parameters;
    if (!setting.parameter->key.ends_with("response") ||
        parameters.collision.method->reportsContacts) {
        return false;
    }
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        if (methodAt(parameters, paddle)->reportsContacts) {
            return false;
        }
    }
    return true;
}

std::vector<Section> sectionsOf(const Scene& scene) {
    std::vector<Setting> shared = settingsOf(scene, Scope::Scene);
    if (!sourceOf(scene).simulatesBall()) {
        return {{QObject::tr("Take the ball over from this tick with"),
                 take(shared, under("collision.method"))}};
    }
    const std::vector<Setting> finePrint = take(shared, [](std::string_view key) {
        return listsKey("seed trigonometry collision.steepest_angle collision.shake_every "
                        "collision.pinch_speed",
                        key);
    });
    std::vector<Section> sections{{QObject::tr("Game"), take(shared, [](std::string_view key) {
                                       return key.find('.') == std::string_view::npos ||
                                              key.starts_with("collision.") ||
                                              key.starts_with(sliderPrefix);
                                   })}};

    std::vector<Section> bodies;
    const auto addOneAtATime = [&](const QString& title, Scope scope) {
        std::vector<Setting> own = settingsOf(scene, scope, 0);
        bodies.push_back({title, take(own, under("")), {}, scope});
    };
    if (!scene.parameters.obstacles.empty()) {
        addOneAtATime(QObject::tr("Obstacles"), Scope::Obstacle);
    }
    const bool listsBalls = scene.parameters.ballCount() <= mostListedBalls;
    if (!listsBalls) {
        addOneAtATime(QObject::tr("Balls"), Scope::Ball);
    }
    for (int ball = 0; listsBalls && ball < scene.parameters.ballCount(); ++ball) {
        std::vector<Setting> own = settingsOf(scene, Scope::Ball, ball);
        const bool alone = scene.parameters.ballCount() == 1;
        bodies.push_back({alone ? QObject::tr("Ball") : QObject::tr("Ball %1").arg(ball),
                          take(own, under("")), alone ? "" : "ball." + std::to_string(ball)});
    }
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        std::vector<Setting> own = settingsOf(scene, Scope::Paddle, paddle);
        const QString side = capitalized(tq(nameOf(scene.parameters.paddles[paddle].side)));
        sections.push_back(
            {QObject::tr("%1 paddle: control").arg(side), take(own, isAboutControl)});
        bodies.push_back({QObject::tr("%1 paddle: body").arg(side), take(own, under("")),
                          "paddle." + std::to_string(paddle)});
    }
    std::ranges::copy(bodies, std::back_inserter(sections));
    sections.push_back({QObject::tr("Court"), take(shared, under("court."))});
    sections.push_back({QObject::tr("Speed-up"), take(shared, under("speed_up."))});
    sections.push_back({QObject::tr("Smash"), take(shared, under("smash."))});
    sections.push_back({QObject::tr("Serve"), take(shared, under("serve."))});
    sections.push_back({QObject::tr("Match"), take(shared, under(""))});
    sections.push_back({QObject::tr("Fine print"), finePrint});
    return sections;
}

} // namespace ponglab
