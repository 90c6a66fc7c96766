// Changes to source files, and the diff that shows them.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace ponglab::syntax {

// Each file's bytes, by its path within the game's folder.
using Sources = std::map<std::string, std::string>;

// Puts a text in place of some bytes. Its line ends become those of the file.
struct Splice {
    std::string file;
    std::size_t first = 0;
    std::size_t end = 0;
    std::string text;

    bool operator==(const Splice&) const = default;
};

// A splice that is given twice counts once. One that starts within another is left out.
Sources spliced(Sources sources, std::vector<Splice> splices);

// A unified diff, as `patch -p1` and `git apply` take it.
std::string diffOf(const Sources& before, const Sources& after);

} // namespace ponglab::syntax
