#include "core/diagnosis/cure_code.h"

#include "core/explain/words.h"
#include "core/model/game_log.h"

namespace ponglab {
namespace {

// Patterns for a line each.
struct Grammar {
    std::string_view comment, statement, variable, ifLine, elseLine, loop, end, root, both;
    int indent;
};

constexpr std::array<Grammar, 3> grammars{{
    {"# {}", "{}", "{}", "if {}:", "else:", "for _ in range({}):", "", "({}) ** 0.5", "and", 4},
    {"// {}", "{};", "const {};", "if ({}) {{", "}} else {{", "for (let i = 0; i < {}; i++) {{",
     "}}", "Math.sqrt({})", "&&", 2},
    {"-- {}", "{}", "local {}", "if {} then", "else", "for _ = 1, {} do", "end", "math.sqrt({})",
     "and", 2},
}};

class Listing {
public:
    explicit Listing(Language language) : grammar(grammars[static_cast<int>(language)]) {}

    void comment(const std::string& words) { add(grammar.comment, words); }
    void statement(const std::string& code) { add(grammar.statement, code); }
    void variable(const std::string& code) { add(grammar.variable, code); }
    void open(std::string_view pattern, const std::string& code) {
        add(pattern, code);
        ++depth_;
    }
    void otherwise() {
        --depth_;
        open(grammar.elseLine, "");
    }
    void close() {
        --depth_;
        add(grammar.end, "");
    }

    const Grammar& grammar;
    std::string text;

private:
    void add(std::string_view pattern, const std::string& part) {
        if (!pattern.empty()) {
            text.append(static_cast<std::size_t>(depth_) * grammar.indent, ' ');
            text += fmt::format(fmt::runtime(pattern), part) + "\n";
        }
    }

    int depth_ = 0;
};

// The surface at fault, in the game's own terms.
struct Site {
    Conventions game;
    Surface surface;
    Axis axis = Axis::X;
    bool low = false; // it is on the side with the smaller numbers

    std::string place() const { return axis == Axis::X ? "ball.x" : "ball.y"; }
    std::string speed() const { return axis == Axis::X ? "ball.vx" : "ball.vy"; }
    std::string name() const {
        return phrase("{} {}", translated(nameOf(surface.side)),
                      translated(surface.isPaddle() ? "paddle" : "wall"));
    }

    // From the ball's position to its edge, toward the larger numbers or the smaller.
    double ballReach(bool upward) const {
        return game.ballAnchor == Anchor::Center ? game.ballSize / 2 : upward ? game.ballSize : 0;
    }
};

Site siteOf(const Fault& fault, const Parameters& parameters) {
    Site site{.game = {.high = parameters.court.size,
                       .ballSize = 2 * parameters.balls[fault.ball].radius,
                       .tickRate = parameters.tickRate},
              .surface = fault.surface.value_or(Surface{})};
    site.game = parameters.own.log ? parameters.own.log->conventions : site.game;
    site.axis = acrossAxis(site.surface.side);
    site.low = site.game.flipped(outward(site.surface.side))[site.axis] < 0;
    return site;
}

void writeDirectionCheck(Listing& code, const Site& site) {
    code.comment(phrase("In place of your bounce at the {}; hit is your own test.", site.name()));
    code.comment(phrase("On the other side, write {}.", site.low ? "> 0" : "< 0"));
    code.open(code.grammar.ifLine,
              fmt::format("hit {} {} {} 0", code.grammar.both, site.speed(), site.low ? "<" : ">"));
    code.statement(fmt::format("{0} = -{0}", site.speed()));
    code.close();
}

void writeSnap(Listing& code, const Site& site, const Parameters& parameters) {
    code.comment(phrase(site.surface.isPaddle() ? "At a paddle, right after {} has turned."
                                                : "At a wall, right after {} has turned.",
                        site.speed()));
    std::array<std::string, 2> places; // for a ball that now heads up the axis, and down it
    if (site.surface.isPaddle()) {
        const double thickness = 2 * parameters.paddles[site.surface.paddle].halfThickness();
        const double behind = site.game.paddleAnchor == Anchor::Center ? thickness / 2 : 0;
        const char* paddle = site.axis == Axis::X ? "paddle.x" : "paddle.y";
        places = {fmt::format("{} + {}", paddle, thickness - behind + site.ballReach(false)),
                  fmt::format("{} - {}", paddle, behind + site.ballReach(true))};
    } else {
        places = {fmt::format("{}", site.game.low[site.axis] + site.ballReach(false)),
                  fmt::format("{}", site.game.high[site.axis] - site.ballReach(true))};
    }
    code.open(code.grammar.ifLine, site.speed() + " > 0");
    code.statement(site.place() + " = " + places[0]);
    code.otherwise();
    code.statement(site.place() + " = " + places[1]);
    code.close();
}

void writeSubsteps(Listing& code, const Site& site, double count) {
    code.comment(translated("In place of the move. Keep x and y as fractions, not whole pixels."));
    code.open(code.grammar.loop, fmt::format("{}", count));
    for (const char axis : {'x', 'y'}) {
        code.statement(fmt::format("ball.{0} = ball.{0} + ball.v{0}{1} / {2}", axis,
                                   site.game.perTick ? "" : " * dt", count));
    }
    code.comment(translated("Your wall and paddle tests go here, inside the loop."));
    code.close();
}

void writeSpeedCap(Listing& code, const Site& site, double cap) {
    const std::string most =
        fmt::format("{:.6g}", site.game.perTick ? cap / site.game.tickRate : cap);
    code.comment(translated("Just before the move."));
    code.variable("speed = " + fmt::format(fmt::runtime(code.grammar.root),
                                           "ball.vx * ball.vx + ball.vy * ball.vy"));
    code.open(code.grammar.ifLine, "speed > " + most);
    for (const char axis : {'x', 'y'}) {
        code.statement(fmt::format("ball.v{0} = ball.v{0} * {1} / speed", axis, most));
    }
    code.close();
}

} // namespace

std::string codeFor(const std::vector<Remedy>& remedies, Language language, const Fault& fault,
                    const Parameters& parameters) {
    const Site site = siteOf(fault, parameters);
    Listing code(language);
    for (const auto [kind, amount] : remedies) {
        code.text += code.text.empty() ? "" : "\n";
        switch (kind) {
        case CureKind::DirectionCheck: writeDirectionCheck(code, site); break;
        case CureKind::Snap: writeSnap(code, site, parameters); break;
        case CureKind::Substeps: writeSubsteps(code, site, amount); break;
        case CureKind::SpeedCap: writeSpeedCap(code, site, amount); break;
        }
    }
    return code.text;
}

} // namespace ponglab
