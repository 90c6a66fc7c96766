// Mono samples in the format that a sound device asks for.
#pragma once

#include <QAudioFormat>
#include <QByteArray>

#include <cstdint>
#include <span>

namespace ponglab {

// The same sound on each of the format's channels.
QByteArray encodeSamples(std::span<const std::int16_t> samples, const QAudioFormat& format);

} // namespace ponglab
