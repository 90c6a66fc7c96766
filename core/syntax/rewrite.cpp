#include "core/syntax/rewrite.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace ponglab::syntax {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::size_t contextLines = 3;

Lines linesOf(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

struct MarkedLine {
    char mark = ' ';
    std::string_view text;
};

// The fewest lines to pass over on each side, to get to one that both have.
std::pair<std::size_t, std::size_t> nextAgreement(std::span<const std::string_view> before,
                                                  std::span<const std::string_view> after) {
    for (std::size_t both = 0; both < before.size() + after.size(); ++both) {
        for (std::size_t old = 0; old <= both && old < before.size(); ++old) {
            if (both - old < after.size() && before[old] == after[both - old]) {
                return {old, both - old};
            }
        }
    }
    return {before.size(), after.size()};
}

std::vector<MarkedLine> compared(std::span<const std::string_view> before,
                                 std::span<const std::string_view> after) {
    std::vector<MarkedLine> marked;
    const auto take = [&](std::span<const std::string_view>& from, std::size_t count, char mark) {
        for (const std::string_view line : from.first(count)) {
            marked.push_back({mark, line});
        }
        from = from.subspan(count);
    };
    while (!before.empty() || !after.empty()) {
        const auto [gone, added] = nextAgreement(before, after);
        take(before, gone, '-');
        take(after, added, '+');
        if (!before.empty()) {
            take(before, 1, ' ');
            after = after.subspan(1);
        }
    }
    return marked;
}

std::string hunksOf(std::span<const MarkedLine> marked) {
    const auto isShown = [&](std::size_t at) {
        const std::size_t first = at - std::min(at, contextLines);
        return std::ranges::any_of(
            marked.subspan(first, std::min(at + contextLines + 1, marked.size()) - first),
            [](const MarkedLine& line) { return line.mark != ' '; });
    };
    const auto without = [&](char mark, std::size_t first, std::size_t end) {
        return std::ranges::count_if(marked.subspan(first, end - first),
                                     [&](const MarkedLine& line) { return line.mark != mark; });
    };
    std::string text;
    for (std::size_t first = 0, end = 0; first < marked.size(); first = ++end) {
        std::string body;
        for (; end < marked.size() && isShown(end); ++end) {
            body += marked[end].mark + std::string(marked[end].text) +
                    (marked[end].text.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
        }
        if (!body.empty()) {
            text += fmt::format("@@ -{},{} +{},{} @@\n{}", without('+', 0, first) + 1,
                                without('+', first, end), without('-', 0, first) + 1,
                                without('-', first, end), body);
        }
    }
    return text;
}

} // namespace

Sources spliced(Sources sources, std::vector<Splice> splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& each) {
        return std::tuple{each.file, each.first, each.end};
    });
    splices.erase(std::unique(splices.begin(), splices.end()), splices.end());
    for (auto& [file, text] : sources) {
        const bool hasReturns = text.find("\r\n") != std::string::npos;
        std::string made;
        std::size_t at = 0;
        for (const Splice& splice : splices) {
            if (splice.file != file || splice.first < at) {
                continue;
            }
            made += text.substr(at, splice.first - at);
            for (const char letter : splice.text) {
                made += letter == '\n' && hasReturns && !made.ends_with('\r') ? "\r" : "";
                made += letter;
            }
            at = splice.end;
        }
        text.replace(0, at, made);
    }
    return sources;
}

std::string diffOf(const Sources& before, const Sources& after) {
    std::string diff;
    for (const auto& [file, text] : before) {
        if (after.at(file) != text) {
            // `patch` reads a name up to a tab, and otherwise only up to a space.
            diff += fmt::format("--- a/{0}{1}\n+++ b/{0}{1}\n{2}", file,
                                file.find(' ') == std::string::npos ? "" : "\t",
                                hunksOf(compared(linesOf(text), linesOf(after.at(file)))));
        }
    }
    return diff;
}

} // namespace ponglab::syntax
