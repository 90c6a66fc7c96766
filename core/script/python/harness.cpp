#include "core/script/python/interpreter.h"

#include <fmt/format.h>

namespace ponglab::python {
namespace {

constexpr std::pair<std::string_view, std::string_view> harnessModules[]{
#include "harness_rows.inc"
};

// It lets them import each other, though they are in no file.
constexpr std::string_view harnessImporter = R"(
import sys
class Finder:
    def find_spec(name, path=None, target=None):
        return type(sys.__spec__)(name, Finder) if name in sources else None
    def create_module(spec):
        return None
    def exec_module(module):
        exec(compile(sources[module.__name__], module.__name__, "exec"), vars(module))
sys.meta_path.insert(0, Finder)
from harness import answer, serve
)";

} // namespace

std::string harnessProgram() {
    std::string program = "sources = {}\n";
    for (const auto& [name, text] : harnessModules) {
        program += fmt::format("sources['{}'] = r'''{}'''\n", name, text);
    }
    return program + std::string(harnessImporter);
}

} // namespace ponglab::python
