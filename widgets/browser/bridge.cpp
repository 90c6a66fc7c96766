#include "widgets/browser/bridge.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdlib>

// resources/page/imports.js defines the first, and calls the second.
extern "C" char* askPageInJson(const char* what, const char* details);
extern "C" const char* tellProgramInJson(const char* what, const char* details);

namespace ponglab {
namespace {

auto& listeners() {
    static QHash<QString, std::function<QJsonValue(const QJsonObject&)>> all;
    return all;
}

} // namespace

// An answer travels in an array, since a JSON document cannot be a bare value.
QJsonValue askPage(const QString& what, const QJsonObject& details) {
    const std::unique_ptr<char, void (*)(void*)> answer(
        askPageInJson(what.toUtf8().constData(),
                      QJsonDocument(details).toJson(QJsonDocument::Compact).constData()),
        std::free);
    return QJsonDocument::fromJson(answer.get()).array().at(0);
}

void answerPage(const QString& what, const std::function<QJsonValue(const QJsonObject&)>& answer) {
    listeners()[what] = answer;
}

void listenToPage(const QString& what, const std::function<void(const QJsonObject&)>& listen) {
    answerPage(what, [listen](const QJsonObject& details) {
        listen(details);
        return QJsonValue();
    });
}

double addressOf(const void* data) {
    return static_cast<double>(reinterpret_cast<std::uintptr_t>(data));
}

} // namespace ponglab

const char* tellProgramInJson(const char* what, const char* details) {
    static QByteArray answer;
    const auto listener = ponglab::listeners().value(what); // a copy, since it may replace itself
    const QJsonValue value =
        listener ? listener(QJsonDocument::fromJson(details).object()) : QJsonValue();
    answer = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return answer.constData();
}
