#include "lessons/fields.h"

#include "lessons/markdown.h"

#include <QStringDecoder>

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr std::size_t maxListLength = 30;

LocatedText asDrawn(const LocatedText& text, const LessonSource& source) {
    return source.draws.empty() ? text
                                : LocatedText{expand(text, source.drawn, source.draws), text.place};
}

LocatedText textOf(const Fields& fields, const toml::node& node, std::string_view key) {
    if (!node.is_string()) {
        fields.reader.fail(node, key, "it must be text in quotes");
    }
    return asDrawn({node.as_string()->get(), fields.reader.placeOf(node)}, fields.source);
}

QString storedName(const std::string& name, LessonSource& source) {
    const QString plain = QString::fromStdString(name);
    if (const QString own = starterOfVariant(source.variant, name);
        source.sealed && source.files.contains(own)) {
        return own;
    }
    return !source.draws.empty() && source.has(plain + ".in") ? plain + ".in" : plain;
}

template <typename Visit>
void forEachIn(const Fields& fields, std::string_view key, Visit visit) {
    if (const toml::node* node = fields.table.get(key)) {
        const toml::array& list = fields.reader.list(*node, key);
        if (list.size() > maxListLength) {
            fields.reader.fail(*node, key, fmt::format("at most {} are allowed", maxListLength));
        }
        std::for_each(list.begin(), list.end(), visit);
    }
}

template <typename T>
std::optional<T> valueOf(const Fields& fields, std::string_view key, Kind kind) {
    const toml::node* node = fields.table.get(key);
    return node == nullptr ? std::nullopt
                           : std::optional{std::get<T>(fields.reader.value(
                                 *node, key, {.access = {.kind = kind}, .range = {-1e6, 1e6}}))};
}

} // namespace

LocatedText Fields::text(std::string_view key) const {
    return table.contains(key) ? textOf(*this, *table.get(key), key) : LocatedText{};
}

LocatedText Fields::needed(std::string_view key, std::string_view owner) const {
    return textOf(*this, reader.required(table, owner, key), key);
}

void Fields::require(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
        reader.required(table, "step", key);
    }
}

LocatedText Fields::prose(std::string_view key) const {
    LocatedText given = text(key);
    const QString name = QString::fromStdString(given.text);
    // With a space in it, it may be a sentence that happens to end so.
    if (!looksLikeMarkdownFile(given.text) || (name.contains(' ') && !source.has(name))) {
        return given;
    }
    return {file(given).text, source.pathOf(name) + ":1"};
}

LessonFile Fields::file(const LocatedText& name) const {
    const QString path = storedName(name.text, source);
    QStringDecoder decoder(QStringDecoder::Utf8);
    QString decoded = decoder(blaming(name.place, [&] { return source.read(path); }));
    if (decoder.hasError()) {
        throw InputError(source.pathOf(path) + ": it is not UTF-8 text; save it as UTF-8");
    }
    const LocatedText contents{decoded.replace("\r\n", "\n").toStdString(),
                               source.pathOf(path) + ":1"};
    return {name.text, path.endsWith(".in") ? asDrawn(contents, source).text : contents.text};
}

bool Fields::hasFile(const std::string& name) const {
    return source.has(storedName(name, source));
}

double Fields::number(std::string_view key, Range range, double usual, Kind kind) const {
    return table.contains(key) ? reader.number(*table.get(key), key, range, kind) : usual;
}

bool Fields::flag(std::string_view key) const {
    return valueOf<bool>(*this, key, Kind::Switch).value_or(false);
}

std::optional<Vec2> Fields::pair(std::string_view key) const {
    return valueOf<Vec2>(*this, key, Kind::Pair);
}

std::optional<Until> Fields::until(std::string_view key) const {
    const toml::node* node = table.get(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    if (!node->is_string()) {
        return reader.whole(*node, key, 0, longestLessonRun);
    }
    return static_cast<StopEvent>(reader.at(*node, key, [&] {
        return findName("event", text(key).text,
                        {"contact", "paddle-contact", "wall-contact", "fault", "miss", "goal",
                         "serve", "ball-contact", "obstacle-contact"});
    }));
}

std::vector<LocatedText> Fields::texts(std::string_view key) const {
    std::vector<LocatedText> found;
    forEachIn(*this, key,
              [&](const toml::node& node) { found.push_back(textOf(*this, node, key)); });
    if (!source.draws.empty()) { // an entry may be for some variants alone
        std::erase_if(found, std::mem_fn(&LocatedText::empty));
    }
    return found;
}

std::vector<int> Fields::choices(std::string_view key, std::string_view what,
                                 const std::vector<std::string>& allowed) const {
    std::vector<int> found;
    for (const LocatedText& name : texts(key)) {
        found.push_back(blaming(name.place, [&] { return findName(what, name.text, allowed); }));
    }
    return found;
}

std::vector<Fields> Fields::tables(std::string_view key,
                                   const std::vector<std::string>& allowed) const {
    std::vector<Fields> found;
    forEachIn(*this, key, [&](const toml::node& node) {
        if (!node.is_table()) {
            reader.fail(node, key, "each must be a table, such as { key = value }");
        }
        reader.allowOnly(*node.as_table(), key, allowed);
        found.push_back({reader, *node.as_table(), source});
    });
    return found;
}

} // namespace ponglab
