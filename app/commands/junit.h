// JUnit's XML, which many grading tools read.
#pragma once

#include <string>
#include <vector>

namespace ponglab {

struct JUnitCase {
    std::string name;
    std::string outcome; // "failure", "error" or "skipped"; empty for a pass
    std::string type;
    std::string message;
    std::string text;
};

// One suite. `output` may be empty.
std::string asJUnit(const std::string& suite, const std::vector<JUnitCase>& cases,
                    const std::string& output);

} // namespace ponglab
