// A looping GIF in the theme's colors.
#pragma once

#include <QImage>

#include <memory>

struct GifFileType;

namespace ponglab {

inline constexpr int gifFramesPerSecond = 25;

// Each function throws InputError if the library fails.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add(const QImage& frame, bool isLast);
    // Whole once the last frame is in.
    const QByteArray& bytes() const { return bytes_; }

private:
    QList<QRgb> palette_;
    QByteArray bytes_;
    std::shared_ptr<GifFileType> file_;
};

} // namespace ponglab
