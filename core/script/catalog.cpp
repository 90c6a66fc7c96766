#include "core/model/spelling.h"
#include "core/script/language.h"

namespace ponglab {

const ScriptLanguage& pythonLanguage();
const ScriptLanguage& luaLanguage();

std::span<const ScriptLanguage* const> scriptLanguages() {
    static const std::array all{&pythonLanguage(), &luaLanguage()};
    return all;
}

const ScriptLanguage& originalLanguage() {
    return luaLanguage();
}

const ScriptLanguage* languageWithId(std::string_view id) {
    const auto found = std::ranges::find(scriptLanguages(), id, &ScriptLanguage::id);
    return found == scriptLanguages().end() ? nullptr : *found;
}

const ScriptLanguage* languageOfName(std::string_view fileName) {
    const std::size_t dot = fileName.rfind('.');
    for (const ScriptLanguage* language : scriptLanguages()) {
        if (dot != 0 && dot != std::string_view::npos &&
            std::ranges::equal(fileName.substr(dot + 1), language->extension, {}, lowered)) {
            return language;
        }
    }
    return nullptr;
}

std::string scriptSuffixes() {
    std::string list;
    for (const ScriptLanguage* language : scriptLanguages()) {
        list += language->fileName(list.empty() ? "" : " or ");
    }
    return list;
}

} // namespace ponglab
