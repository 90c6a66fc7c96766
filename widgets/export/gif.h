// A looping GIF in the theme's colors.
#pragma once

#include <QImage>

#include <functional>
#include <optional>

namespace ponglab {

inline constexpr int gifFramesPerSecond = 25;

// Asks for each frame in turn. A null image gives up. Throws InputError if the library fails.
std::optional<QByteArray> encodeGif(QSize size, int frames,
                                    const std::function<QImage(int)>& frameAt);

} // namespace ponglab
