// The one way between the program and the page's JavaScript, in resources/page. Messages are JSON.
#pragma once

#include <QJsonObject>

#include <functional>

namespace ponglab {

QJsonValue askPage(const QString& what, const QJsonObject& details = {});

// Takes the place of any earlier listener for that message. The page gets what it returns.
void answerPage(const QString& what, const std::function<QJsonValue(const QJsonObject&)>& answer);
void listenToPage(const QString& what, const std::function<void(const QJsonObject&)>& listen);

// So that the page can read pixels and samples where they lie.
double addressOf(const void* data);

} // namespace ponglab
