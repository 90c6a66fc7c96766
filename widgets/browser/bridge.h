// The one way between the program and the page's JavaScript, in resources/page. Messages are JSON.
#pragma once

#include <QString>

#include <nlohmann/json.hpp>

#include <functional>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(json& value, const QString& text) { value = text.toStdString(); }
    static void from_json(const json& value, QString& text) {
        text = QString::fromStdString(value.get<std::string>());
    }
};

namespace ponglab {

using PageMessage = nlohmann::json;

// From now on the page can send messages.
void connectToPage();

PageMessage askPage(const char* what, const PageMessage& details = PageMessage::object());

// Takes the place of any earlier listener for that message. The page gets what it returns.
void answerPage(const char* what, const std::function<PageMessage(const PageMessage&)>& answer);
void listenToPage(const char* what, const std::function<void(const PageMessage&)>& listen);

// So that the page can read pixels and samples where they lie.
std::uintptr_t addressOf(const void* data);

} // namespace ponglab
