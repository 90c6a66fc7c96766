#include "core/files/script_tables.h"

#include "core/files/scenario_file.h"
#include "core/files/script_answers.h"
#include "core/parameters/registry.h"
#include "core/parameters/scripts.h"

#include <fmt/format.h>

#include <set>
#include <sstream>

namespace ponglab {
namespace {

void loadIfScript(const TomlReader& reader, const toml::node* node, std::string_view key,
                  const ScriptLoader& load, Scene& scene) {
    if (node == nullptr || !node->is_string()) {
        return;
    }
    const std::string name = reader.text(*node, key);
    if (!isScriptName(name) || findScript(scene, name)) {
        return;
    }
    reader.at(*node, key, [&] {
        if (!load) {
            throw InputError(fmt::format("the file holds no [[script]] named {}", name));
        }
        const Ref<Script> found = load(name);
        defineScript(scene, found->name == name
                                ? found
                                : compileOrRefuse(name, found->text, found->path, found->origin));
    });
}

} // namespace

Ref<Script> readScript(const TomlReader& reader, const toml::table& table,
                       std::string_view tableName, std::string_view nameKey) {
    const std::string name = reader.text(reader.required(table, tableName, nameKey),
                                         fmt::format("{}.{}", tableName, nameKey));
    const toml::node& text = reader.required(table, tableName, "text");
    const std::string key = fmt::format("{}.text", tableName);
    if (!text.is_string()) {
        reader.fail(text, key, "it must be text between ''' and '''");
    }
    script::Answers saved = readScriptAnswers(reader, table, tableName);
    return reader.at(text, key, [&] {
        return compileOrRefuse(name, text.as_string()->get(), {}, reader.origin, std::move(saved));
    });
}

void readScripts(const TomlReader& reader, const ScriptLoader& load, Scene& scene) {
    for (const toml::table* table : reader.tables("script", maxScripts)) {
        reader.allowOnly(*table, "script", {"name", "text", "answers"});
        const Ref<Script> script = readScript(reader, *table, "script", "name");
        if (findScript(scene, script->name)) {
            reader.fail(*table, "script.name", "another script has the same name");
        }
        defineScript(scene, script);
    }
    for (const char* key : {"collision.method", "collision.response"}) {
        loadIfScript(reader, reader.root().at_path(key).node(), key, load, scene);
    }
    for (const toml::table* paddle : reader.tables("paddle", maxPaddles)) {
        for (const char* key : {"method", "response", "controller"}) {
            loadIfScript(reader, paddle->get(key), fmt::format("paddle.{}", key), load, scene);
        }
    }
    const std::vector<const toml::table*> edits = reader.tables("edit", maxEdits);
    std::set<std::string> definedLater;
    for (const toml::table* edit : edits) {
        definedLater.insert((*edit)["script"].value_or(std::string()));
    }
    for (const toml::table* edit : edits) {
        if (!definedLater.contains((*edit)["value"].value_or(std::string()))) {
            loadIfScript(reader, edit->get("value"), "edit.value", load, scene);
        }
    }
}

void declareScript(Scene& scene, const Ref<Script>& script) {
    const auto declare = [&](const auto& definition) {
        if (definition) {
            define(scene, definition);
        }
    };
    declare(methodOf(script));
    declare(responseOf(script));
    declare(controllerOf(script));
}

std::string quoted(const std::string& text) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(text),
                                   toml::format_flags::allow_unicode_strings);
    return stream.str();
}

std::string quotedLines(const std::string& text) {
    if (text.find("'''") == std::string::npos && text.find('\f') == std::string::npos &&
        !text.ends_with('\'')) {
        return "'''\n" + text + "'''";
    }
    std::string escaped;
    for (const char letter : text) {
        escaped += letter == '\f'                    ? "\\f"
                   : letter == '"' || letter == '\\' ? std::string{'\\', letter}
                                                     : std::string{letter};
    }
    return "\"\"\"\n" + escaped + "\"\"\"";
}

} // namespace ponglab
