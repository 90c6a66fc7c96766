#include "core/mending/wording.h"

#include "core/discovery/nudging.h"
#include "core/log/table.h"

#include <fmt/format.h>

namespace ponglab::probe {
namespace {

using Texts = std::vector<std::string>;

constexpr std::string_view reservedWords =
    "and or not if else elif elseif then end do for while in is return break continue pass def "
    "function local let const var "
    "new true false True False None nil null global nonlocal import from as class lambda await "
    "yield typeof";
// Calls that only read, unless they are given more than one argument.
constexpr std::string_view readers =
    "xcor ycor heading pos position coords bbox getX getY getWidth getHeight";

std::string joined(const syntax::Outline& outline, syntax::Stretch stretch,
                   std::string_view between) {
    std::string text;
    for (int at = stretch.first; at < stretch.end; ++at) {
        const std::string& word = outline.tokens[at].text;
        text += word == "\\" ? "" : (text.empty() ? "" : std::string(between)) + word;
    }
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
    return text;
}

void addOnce(Texts& texts, const std::string& text) {
    if (std::ranges::count(texts, text) == 0) {
        texts.push_back(text);
    }
}

std::vector<syntax::Stretch> clausesOf(const Spot& test) {
    return test.outline->split(test.statement->condition, "or ||");
}

class WordingReader {
public:
    WordingReader(const Spot& test, const Texts& guesses, const std::vector<Glimpse>& glimpses,
                  const Exam& exam, ColliderId surface)
        : test_(test), guesses_(guesses), glimpses_(glimpses), exam_(exam), rig_(exam.pitch.rig),
          surface_(surface), across_(acrossAxis(exam.pitch.sideOf(surface))),
          inCondition_(chainsIn(*test.outline, test.statement->condition)) {
        inCondition_.emplace_back(test.outline->language == Language::JavaScript ? "this" : "self");
        std::erase_if(glimpses_, [&](const Glimpse& each) {
            return each.line->peeked.size() != guesses.size();
        });
        std::ranges::copy_if(glimpses_, std::back_inserter(hits_), &Glimpse::isHit);
    }

    Wording read() {
        const std::vector<syntax::Stretch> clauses = clausesOf(test_);
        wording_.clause = clauses.size() == 1 ? clauses[0] : test_.statement->condition;
        for (std::size_t index = clauses.size(); index-- > 0 && !hits_.empty();) {
            wording_.clause = holds(index, [](const Glimpse&, double value) { return value == 1; })
                                  ? clauses[index]
                                  : wording_.clause;
        }
        for (std::size_t index = clauses.size(); index < guesses_.size() && !hits_.empty();
             ++index) {
            readGuess(index);
        }
        for (const Axis axis : {Axis::X, Axis::Y}) {
            rank(wording_.ball[static_cast<int>(axis)], rig_.ballHalf[axis]);
        }
        if (surface_.isPaddle()) {
            // A paddle that follows the ball closely has the ball's own numbers.
            std::erase_if(wording_.paddle[static_cast<int>(other(across_))], [&](const Term& each) {
                const std::string& ball = rig_.ballOn(other(across_)).gauge.path;
                return paddle().along.levers.empty() &&
                       ownerOf(ball).ends_with(
                           ownerOf(each.text).substr(ownerOf(each.text).find('.') + 1));
            });
            rank(wording_.paddle[static_cast<int>(other(across_))], paddle().half[other(across_)]);
            findPaddleAcross();
        }
        findDirection();
        wording_.isShared =
            surface_.isPaddle() &&
            std::ranges::adjacent_find(glimpses_,
                                       [](const Glimpse& one, const Glimpse& next) {
                                           return one.ballAtFrameStart == next.ballAtFrameStart &&
                                                  !one.isHit && !next.isHit &&
                                                  one.line->place == next.line->place;
                                       }) != glimpses_.end() &&
            test_.outline->tokens[test_.statement->condition.end - 1].line == test_.place().line;
        return wording_;
    }

private:
    const PaddleRig& paddle() const { return rig_.paddles[surface_.paddle()]; }

    template <typename Test>
    bool holds(std::size_t guess, Test test) const {
        return std::ranges::all_of(
            hits_, [&](const Glimpse& each) { return test(each, each.line->peeked[guess]); });
    }

    template <typename Center>
    void match(std::size_t guess, const std::vector<Glimpse>& glimpses, Axis axis, double half,
               std::vector<Term>& into, Center centerOf) {
        std::vector<std::pair<double, double>> pairs;
        pairs.reserve(glimpses.size());
        for (const Glimpse& each : glimpses) {
            pairs.emplace_back(each.line->peeked[guess],
                               rig_.conventions.inGame(centerOf(each))[axis]);
        }
        if (const std::optional<double> offset = steadyOffset(pairs, 2 * half + 2)) {
            into.push_back({guesses_[guess], *offset});
        }
    }

    void readGuess(std::size_t guess) {
        for (const Axis axis : {Axis::X, Axis::Y}) {
            std::vector<Term>& terms = wording_.ball[static_cast<int>(axis)];
            std::vector<Term> stale; // a game may read the position before it moves the ball
            match(guess, glimpses_, axis, rig_.ballHalf[axis], stale,
                  [](const Glimpse& each) { return each.ballAtFrameStart; });
            const std::size_t count = terms.size();
            match(guess, glimpses_, axis, rig_.ballHalf[axis], terms, [&](const Glimpse& each) {
                return Vec2{rig_.ball[0].gauge.at(each.line->before[0]),
                            rig_.ball[1].gauge.at(each.line->before[1])};
            });
            if (!stale.empty() &&
                (terms.size() == count || !isNatural(terms.back().offset, rig_.ballHalf[axis]))) {
                terms.resize(count);
                terms.push_back(stale.front());
            }
        }
        if (surface_.isPaddle()) {
            const Axis along = other(across_);
            std::vector<Term>& terms = wording_.paddle[static_cast<int>(along)];
            const std::size_t count = terms.size();
            const auto centerOf = [&](const Glimpse& each) {
                return paddle()
                    .at(paddle().along.gauge.at(each.line->before[2 + surface_.paddle()]))
                    .center;
            };
            match(guess, hits_, along, paddle().half[along], terms, centerOf);
            if (terms.size() == count) { // a test of the wrong paddle is seldom passed
                match(guess, glimpses_, along, paddle().half[along], terms, centerOf);
            }
        }
        if (const double first = hits_.front().line->peeked[guess];
            holds(guess, [&](const Glimpse&, double value) { return value == first; })) {
            wording_.constants.emplace_back(guesses_[guess], first);
        }
    }

    static bool isNatural(double offset, double half) {
        return std::abs(offset) < 0.6 || std::abs(std::abs(offset) - half) < 0.6;
    }

    // The condition's own words are as fresh as the game needs them to be.
    void rank(std::vector<Term>& terms, double half) const {
        std::ranges::stable_sort(terms, {}, [&](const Term& each) {
            const auto start = std::ranges::max(inCondition_, {}, [&](const std::string& chain) {
                return each.text.starts_with(chain) ? chain.size() : 0;
            });
            return std::tuple{!isNatural(each.offset, half), start != each.text,
                              !each.text.starts_with(start), each.text.size()};
        });
    }

    // It never changes, so it is known only by its value and by the name of its other coordinate.
    void findPaddleAcross() {
        const std::vector<Term>& along = wording_.paddle[static_cast<int>(other(across_))];
        const double center = rig_.conventions.inGame(paddle().at(0).center)[across_];
        std::vector<Term>& terms = wording_.paddle[static_cast<int>(across_)];
        for (const auto& [text, value] : wording_.constants) {
            const auto isKin = [&, &name = text](const Term& each) {
                return ownerOf(name).empty() ? name.size() == each.text.size() &&
                                                   kinship(name, each.text) + 1 >= name.size() - 1
                                             : ownerOf(name) == ownerOf(each.text);
            };
            const std::string last = plainName(lastNameIn(text));
            const bool isPlace = last.find(nameOf(across_)) != std::string::npos ||
                                 listsKey("left right top bottom", last) || text.ends_with(']');
            if (isNatural(center - value, paddle().half[across_]) && isPlace &&
                std::ranges::any_of(along, isKin)) {
                terms.push_back({text, center - value});
            }
        }
        rank(terms, paddle().half[across_]);
    }

    void findDirection() {
        const std::optional<Direction>& direction = exam_.steering[static_cast<int>(across_)];
        const std::size_t watched = 2 + rig_.paddles.size() + static_cast<int>(across_);
        const std::vector<Term>& ball = wording_.ball[static_cast<int>(across_)];
        std::size_t best = 0;
        for (std::size_t guess = clausesOf(test_).size();
             guess < guesses_.size() && direction && !hits_.empty(); ++guess) {
            const std::string& text = guesses_[guess];
            const std::size_t merit = 1000 + (text.starts_with(inCondition_.back()) ? 9 : 0) +
                                      10 * (ball.empty() ? 0 : kinship(text, ball.front().text)) -
                                      text.size();
            if (lastNameIn(text) == lastNameIn(direction->path) &&
                text.back() == direction->path.back() &&
                (text.back() != ']' || text.ends_with(tailsOf(direction->path).back())) &&
                merit > best && holds(guess, [&](const Glimpse& each, double value) {
                    return value == each.line->before[watched];
                })) {
                best = merit;
                wording_.direction = text;
            }
        }
    }

    const Spot& test_;
    const Texts& guesses_;
    std::vector<Glimpse> glimpses_;
    std::vector<Glimpse> hits_;
    const Exam& exam_;
    const Rig& rig_;
    ColliderId surface_;
    Axis across_;
    Texts inCondition_;
    Wording wording_;
};

} // namespace

Texts tailsOf(const std::string& path) {
    Texts tails;
    for (std::size_t at = path.find_first_of(".["); at != std::string::npos;
         at = path.find_first_of(".[", at + 1)) {
        tails.push_back(path.substr(at));
    }
    return tails;
}

std::optional<double> steadyOffset(const std::vector<std::pair<double, double>>& pairs,
                                   double most) {
    if (pairs.empty() ||
        std::ranges::any_of(pairs, [](const auto& each) { return !std::isfinite(each.first); })) {
        return std::nullopt;
    }
    const auto offsetOf = [](const std::pair<double, double>& each) {
        return each.second - each.first;
    };
    const auto [least, greatest] = std::ranges::minmax(pairs, {}, offsetOf);
    const auto [low, high] = std::ranges::minmax(pairs, {}, &std::pair<double, double>::second);
    const double spread = offsetOf(greatest) - offsetOf(least);
    const double offset = spread < 1e-6 ? offsetOf(least) : std::round(2 * offsetOf(least)) / 2;
    // A Rect that is made from a float is off by up to a pixel.
    const bool isSteady = (spread < 1e-6 && high.second - low.second > 1e-3) ||
                          (spread < 1.01 && high.second - low.second > 4);
    return isSteady && std::abs(offset) <= most ? std::optional{offset} : std::nullopt;
}

std::string ownerOf(const std::string& expression) {
    const std::size_t last = expression.find_last_of(".[:");
    return last == std::string::npos ? "" : expression.substr(0, last);
}

Texts chainsIn(const syntax::Outline& outline, syntax::Stretch stretch) {
    const std::vector<syntax::Token>& tokens = outline.tokens;
    const auto is = [&](int at, std::string_view words) {
        return at >= 0 && at < stretch.end && tokens[at].is(words);
    };
    const std::string_view dots = outline.language == Language::Lua ? ". :" : ".";
    Texts chains;
    for (int first = stretch.first; first < stretch.end; ++first) {
        if (tokens[first].kind != syntax::Token::Kind::Name || is(first, reservedWords) ||
            is(first - 1, dots)) {
            continue;
        }
        for (int end = first + 1;;) {
            if (is(end, "(") && (!is(end - 1, readers) ||
                                 outline.mentions({end, syntax::closerOf(tokens, end)}, ","))) {
                break;
            }
            end = is(end, "(") ? syntax::closerOf(tokens, end) + 1 : end;
            addOnce(chains, joined(outline, {first, std::min(end, stretch.end)}, ""));
            if (is(end, dots) && end + 1 < stretch.end) {
                end += 2;
            } else if (is(end, "[") && is(end + 2, "]")) {
                end += 3;
            } else {
                break;
            }
        }
    }
    return chains;
}

Texts guessesAt(const Spot& test, const std::vector<Spot>& others, const Exam& exam) {
    const syntax::Outline& outline = *test.outline;
    Texts guesses;
    for (const syntax::Stretch clause : clausesOf(test)) {
        constexpr std::array<std::string_view, 3> truth{"bool({})", "!!({})", "not not ({})"};
        guesses.push_back(fmt::format(fmt::runtime(truth[static_cast<int>(outline.language)]),
                                      joined(outline, clause, " ")));
    }
    Texts owners = chainsIn(outline, test.statement->whole);
    for (const Spot& each : others) {
        std::ranges::copy(chainsIn(*each.outline, each.statement->condition),
                          std::back_inserter(owners));
    }
    owners.resize(std::min<std::size_t>(owners.size(), 40));
    // A tkinter game may ask its canvas for a paddle's place only in another function.
    std::ranges::copy_if(chainsIn(outline, {0, outline.language == Language::Python
                                                   ? static_cast<int>(outline.tokens.size())
                                                   : 0}),
                         std::back_inserter(owners), [](const std::string& chain) {
                             return chain.ends_with(')') &&
                                    chain.find(".coords(") != std::string::npos;
                         });
    owners.emplace_back(outline.language == Language::JavaScript ? "this" : "self");
    Texts tails{".x", ".y",    ".width", ".height", ".w",  ".h", ".radius",
                ".r", ".size", "[0]",    "[1]",     "[2]", "[3]"};
    for (const std::string edge : {".left", ".right", ".top", ".bottom"}) {
        tails.insert(tails.end(), {edge, ".rect" + edge});
    }
    Paths paths = exam.pitch.rig.watched();
    std::ranges::copy(tracedPaths(exam), std::back_inserter(paths));
    for (const std::string& path : paths) {
        // A path may start with a function or a module that the code has no name for.
        addOnce(guesses,
                path.find("().") < path.find('.') ? path.substr(path.find('.') + 1) : path);
        for (const std::string& tail : tailsOf(path)) {
            addOnce(tails, tail);
            if (tail[0] == '.') {
                addOnce(guesses, tail.substr(1));
            }
        }
    }
    const syntax::Statement* function = outline.functionAround(test.statement->whole.first);
    const syntax::Stretch scope = function != nullptr
                                      ? function->body
                                      : syntax::Stretch{0, static_cast<int>(outline.tokens.size())};
    const syntax::Stretch near{std::max(scope.first, test.statement->whole.first - 600),
                               std::min(scope.end, test.statement->whole.end + 400)};
    std::set<std::string> more;
    std::ranges::copy(chainsIn(outline, near), std::inserter(more, more.end()));
    for (const std::string& guess :
         Texts(guesses.begin() + std::ssize(clausesOf(test)), guesses.end())) {
        if (!ownerOf(guess).empty()) {
            owners.push_back(ownerOf(guess));
        }
    }
    for (const std::string& owner : owners) {
        std::ranges::transform(tails, std::inserter(more, more.end()),
                               [&](const std::string& tail) { return owner + tail; });
    }
    std::ranges::copy_if(more, std::back_inserter(guesses),
                         [known = guesses](const std::string& each) {
                             return std::ranges::count(known, each) == 0;
                         });
    return guesses;
}

Wording wordingOf(const Spot& test, const Texts& guesses, const std::vector<Glimpse>& glimpses,
                  const Exam& exam, ColliderId surface) {
    return WordingReader(test, guesses, glimpses, exam, surface).read();
}

} // namespace ponglab::probe
