// A game's habits in plain words.
#pragma once

#include "core/judge/turns.h"

namespace ponglab {

// The kinds of remark that have a cure.
inline constexpr std::string_view frameRateRemark = "frame-rate";
inline constexpr std::string_view endRemark = "end-as-face";
inline constexpr std::string_view reachRemark = "wrong-reach";

bool hasCure(const Remark& remark, const GameLog& log);

// The harmless habits that are worth knowing.
std::vector<Remark> remarksOn(const LogView& view, std::span<const Turn> turns);

// It has no paddle, and can be judged all the same.
bool needsNoPaddle(const GameLog& log);

// Why the log cannot be judged and what would help, or nothing.
std::string doubtAbout(const LogView& view);

// "ball_anchor = corner", for each convention that nobody stated.
std::vector<std::string> assumptionsOf(const LogReading& reading);

// How the log was read: its anchors, units and walls, and how it bounces and serves.
std::string describeHabits(const GameLog& log);

} // namespace ponglab
