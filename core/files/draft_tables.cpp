#include "core/files/draft_tables.h"

#include "core/files/scenario_file.h"
#include "core/files/script_tables.h"
#include "core/parameters/scripts.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr std::size_t maxDrafts = 10 * maxScripts;

// A line, or as much of it as one quoted text may hold without parting a letter's bytes.
std::string_view firstPieceOf(std::string_view text) {
    std::size_t length = std::min({text.find('\n'), text.size() - 1, maxTextBytes - 1}) + 1;
    while (length > 1 && length < text.size() && (text[length] & 0xc0) == 0x80) {
        --length;
    }
    return text.substr(0, length);
}

bool canBeWrittenAsItIs(std::string_view text) {
    std::size_t length = 0;
    return std::ranges::all_of(text, [&](unsigned char letter) {
        length = letter == '\n' ? 0 : length + 1;
        return length <= maxScriptLineBytes &&
               ((letter >= ' ' && letter != 0x7f) || letter == '\n' || letter == '\t');
    });
}

} // namespace

std::vector<SavedDraft> readDraftTables(const TomlReader& reader) {
    std::vector<SavedDraft> drafts;
    for (const toml::table* table : reader.tables("draft", maxDrafts)) {
        reader.allowOnly(*table, "draft", {"name", "text"});
        const toml::node& name = reader.required(*table, "draft", "name");
        SavedDraft& draft = drafts.emplace_back(SavedDraft{reader.text(name, "draft.name")});
        draft.file = reader.origin.file;
        if (!isScriptName(draft.name)) {
            reader.fail(name, "draft.name", "it must end in " + scriptSuffixes());
        }
        const toml::node& text = reader.required(*table, "draft", "text");
        if (text.is_string()) {
            draft.text = text.as_string()->get();
            continue;
        }
        for (const toml::node& piece : reader.list(text, "draft.text")) {
            draft.text += reader.text(piece, "draft.text");
        }
    }
    return drafts;
}

std::string draftLines(const SavedDraft& draft) {
    std::string lines = fmt::format("\n[[draft]]\nname = {}\ntext = ", quoted(draft.name));
    if (canBeWrittenAsItIs(draft.text)) {
        return lines + quotedLines(draft.text) + "\n";
    }
    lines += "[\n";
    for (std::string_view rest = draft.text; !rest.empty();) {
        const std::string piece(firstPieceOf(rest));
        lines += quoted(piece) + ",\n";
        rest.remove_prefix(piece.size());
    }
    return lines + "]\n";
}

} // namespace ponglab
