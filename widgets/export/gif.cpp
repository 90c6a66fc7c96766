#include "widgets/export/gif.h"

#include "core/parameters/input_error.h"
#include "widgets/look/colors.h"

#include <gif_lib.h>

namespace ponglab {
namespace {

constexpr int paletteSize = 256;

// Every px of a picture is an ink, thinned by antialiasing or fading, on one of a few surfaces.
QList<QRgb> themePalette() {
    QList<QRgb> palette{colors::markings.rgb(), colors::outline.rgb()};
    for (const QColor& surface : surfaceColors()) {
        palette << surface.rgb();
    }
    for (const QColor& ink : inkColors()) {
        for (int step = 1; step <= 16; ++step) {
            palette << blend(colors::court, ink, step / 16.0).rgb();
        }
    }
    for (int hue = 0; palette.size() < paletteSize; hue += 14) { // for a ball of a random color
        palette << QColor::fromHsl(hue % 360, 230, 178).rgb();
    }
    return palette;
}

int append(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void require(int status) {
    if (status != GIF_OK) {
        throw InputError("the GIF could not be encoded");
    }
}

void putHeader(GifFileType* file, QSize size, const QList<QRgb>& palette) {
    std::vector<GifColorType> entries;
    for (const QRgb color : palette) {
        entries.push_back({static_cast<GifByteType>(qRed(color)),
                           static_cast<GifByteType>(qGreen(color)),
                           static_cast<GifByteType>(qBlue(color))});
    }
    const ColorMapObject map{paletteSize, 8, false, entries.data()};
    EGifSetGifVersion(file, true);
    require(EGifPutScreenDesc(file, size.width(), size.height(), 8, 0, &map));
    constexpr std::array<GifByteType, 3> loopForever{1, 0, 0};
    require(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(file, 11, "NETSCAPE2.0"));
    require(EGifPutExtensionBlock(file, loopForever.size(), loopForever.data()));
    require(EGifPutExtensionTrailer(file));
}

void putFrame(GifFileType* file, QImage indexed, int hundredths) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    require(EGifPutImageDesc(file, 0, 0, indexed.width(), indexed.height(), false, nullptr));
    for (int y = 0; y < indexed.height(); ++y) {
        require(EGifPutLine(file, indexed.scanLine(y), indexed.width()));
    }
}

} // namespace

GifWriter::GifWriter(QSize size)
    : palette_(themePalette()), file_(EGifOpen(&bytes_, append, nullptr),
                                      [](GifFileType* open) { EGifCloseFile(open, nullptr); }) {
    require(file_ ? GIF_OK : GIF_ERROR);
    putHeader(file_.get(), size, palette_);
}

void GifWriter::add(const QImage& frame, bool isLast) {
    constexpr int lastFrameHundredths = 120; // a rest before it loops
    putFrame(file_.get(), frame.convertToFormat(QImage::Format_Indexed8, palette_),
             isLast ? lastFrameHundredths : 100 / gifFramesPerSecond);
    if (isLast) {
        file_.reset();
    }
}

} // namespace ponglab
