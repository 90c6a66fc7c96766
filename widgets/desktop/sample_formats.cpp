#include "widgets/desktop/sample_formats.h"

namespace ponglab {

QByteArray encodeSamples(std::span<const std::int16_t> samples, const QAudioFormat& format) {
    QByteArray bytes;
    const auto append = [&](auto value) {
        for (int channel = 0; channel < format.channelCount(); ++channel) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
    };
    for (const std::int16_t sample : samples) {
        switch (format.sampleFormat()) {
        case QAudioFormat::UInt8: append(static_cast<std::uint8_t>(sample / 256 + 128)); break;
        case QAudioFormat::Int32: append(std::int32_t{sample} * 65'536); break;
        case QAudioFormat::Float: append(static_cast<float>(sample) / 32'768); break;
        default: append(sample);
        }
    }
    return bytes;
}

} // namespace ponglab
