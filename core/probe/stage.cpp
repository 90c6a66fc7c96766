#include "core/probe/stage.h"

#include <numeric>
#include <utility>

namespace ponglab::probe {

Stage::Stage(Link& link, const Game& game, std::uint32_t seed, Recipes recipes)
    : link_(link), staging_(stagingOf(game, Use::Test, seed)), recipes_(std::move(recipes)) {}

Slot Stage::keep(Take& take) {
    take.savedAs = static_cast<Slot>(recipes_.size());
    recipes_.push_back(take);
    return *take.savedAs;
}

void Stage::setOpening(Take opening) {
    recipes_.clear();
    keep(opening);
    saved_.clear();
    if (isRunning_) {
        Take save;
        save.savedAs = 0;
        play(save);
    }
}

void Stage::add(const Take& take, std::string& commands) {
    commands += take.from ? "restore\t" + std::to_string(*take.from) + "\n" : "";
    commands += take.commands;
    if (take.savedAs) {
        commands += "save\t" + std::to_string(*take.savedAs) + "\n";
        saved_.insert(*take.savedAs);
    }
    commands += Take().step(take.framesAfterSaving).commands + "done\n";
}

int Stage::prepare(std::optional<Slot> slot, std::string& commands) {
    if (!slot || saved_.contains(*slot)) {
        return 0;
    }
    const int earlier = prepare(recipes_[*slot].from, commands);
    add(recipes_[*slot], commands);
    return earlier + 1;
}

void Stage::note(const Mishap& mishap) {
    const auto isHarmless = [](const Mishap& each) {
        return each.why == "quits" || each.why == "strays";
    };
    if (!isExperimenting && (!mishap_ || isHarmless(*mishap_))) {
        mishap_ = mishap;
    }
    if (mishap.endsGame) {
        isRunning_ = false;
        saved_.clear();
        // A hang takes seconds to tell.
        patience_ -= isHarmless(mishap) ? 1 : mishap.why == "crashes" ? 2 : patience_;
    }
}

std::vector<Footage> Stage::play(const std::vector<Take>& takes) {
    std::vector<Footage> results;
    while (results.size() < takes.size() && !hasGivenUp()) {
        if (!std::exchange(isRunning_, true)) {
            link_.start(staging_);
        }
        std::string commands;
        std::vector<int> counts; // of each take, with those that prepare it
        for (std::size_t index = results.size(); index < takes.size(); ++index) {
            counts.push_back(prepare(takes[index].from, commands) + 1);
            add(takes[index], commands);
        }
        std::vector<Footage> replies =
            footageIn(link_.ask(commands, std::reduce(counts.begin(), counts.end())));
        if (replies.empty() || (!replies.back().endsGame() &&
                                std::ssize(replies) < std::reduce(counts.begin(), counts.end()))) {
            replies.push_back({.mishap = Mishap{"dies", {}, "gives no answer"}});
        }
        std::size_t taken = 0;
        for (auto count = counts.begin(); count != counts.end() && taken < replies.size();
             ++count) {
            taken += *count;
            results.push_back(taken <= replies.size() ? std::move(replies[taken - 1])
                                                      : Footage{.mishap = replies.back().mishap});
            if (results.back().mishap) {
                note(*results.back().mishap);
            }
        }
    }
    results.resize(takes.size(), {.mishap = mishap_});
    return results;
}

} // namespace ponglab::probe
