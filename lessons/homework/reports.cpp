#include "lessons/homework/reports.h"

#include "core/files/csv.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace ponglab {
namespace {

using Json = nlohmann::ordered_json;

std::string dumped(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

// The best of one student's, since a doubled upload should cost nothing.
const GradedHandIn* handInToCount(const Gradebook& book) {
    const GradedHandIn* best = nullptr;
    for (const GradedHandIn& row : book.handIns) {
        if (best != nullptr && !row.student.empty() &&
            normalizedId(row.student) != normalizedId(best->student)) {
            throw InputError("a results.json is one student's, and these hand-ins have several "
                             "ids; name one hand-in, or use --format csv");
        }
        best = best == nullptr || row.score() > best->score() ? &row : best;
    }
    return best;
}

} // namespace

std::string gradesAsCsv(const Gradebook& book) {
    std::string table = "student,score,max_score,name,file,problems";
    for (const GradedStep& step : book.steps) {
        table += "," + csvText(step.key());
    }
    for (const GradedHandIn& row : book.handIns) {
        table += fmt::format("\n{},{},{},{},{},{}", csvText(row.student), row.score(),
                             book.maxScore(), csvText(row.name), csvText(row.file),
                             csvText(fmt::format("{}", fmt::join(row.problems, "; "))));
        for (const StepScore& score : row.scores) {
            table += fmt::format(",{}", score.score);
        }
    }
    return table + "\n";
}

std::string gradesAsJson(const Gradebook& book) {
    Json handIns = Json::array();
    for (const GradedHandIn& row : book.handIns) {
        Json steps = Json::array();
        for (std::size_t index = 0; index < book.steps.size(); ++index) {
            const GradedStep& graded = book.steps[index];
            const StepScore& score = row.scores[index];
            steps.push_back({{"lesson", graded.lesson},
                             {"step", graded.step.id},
                             {"score", score.score},
                             {"max_score", graded.step.points},
                             {"mistake", score.mistake},
                             {"detail", score.detail}});
        }
        handIns.push_back({{"student", row.student},
                           {"score", row.score()},
                           {"max_score", book.maxScore()},
                           {"name", row.name},
                           {"file", row.file},
                           {"problems", row.problems},
                           {"steps", steps}});
    }
    return dumped({{"hand_ins", handIns}, {"skipped", book.skipped}});
}

// Each test tells the right answer, so students see none until the grades are published.
std::string gradesForGradescope(const Gradebook& book) {
    const GradedHandIn* row = handInToCount(book);
    Json tests = Json::array();
    for (std::size_t index = 0; row != nullptr && index < book.steps.size(); ++index) {
        const GradedStep& graded = book.steps[index];
        const StepScore& score = row->scores[index];
        tests.push_back(
            {{"score", score.score},
             {"max_score", graded.step.points},
             {"status", score.right ? "passed" : "failed"},
             {"name", graded.step.title},
             {"name_format", "text"},
             {"number", std::to_string(index + 1)},
             {"output", score.mistake.empty() ? score.detail : score.mistake + "\n" + score.detail},
             {"output_format", "text"}});
    }
    const std::string output =
        row == nullptr ? "No hand-in was found. Upload the .toml file that Hand In writes."
                       : fmt::format("Graded {} for the student id \"{}\".\n{}", row->file,
                                     row->student, fmt::join(row->problems, "\n"));
    return dumped({{"score", row == nullptr ? 0 : row->score()},
                   {"output", output},
                   {"output_format", "text"},
                   {"visibility", "after_published"},
                   {"stdout_visibility", "hidden"},
                   {"tests", tests}});
}

} // namespace ponglab
