#include "widgets/sound/audio_stream.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace ponglab {
namespace {

constexpr int bufferBytes = 3840; // 40 ms; the default makes every sound a fifth of a second late
constexpr int fillInterval = 5;   // ms
constexpr int retryInterval = 1000;
constexpr int restAfter = 5000; // ms of silence, after which it stops spending time on more

} // namespace

void AudioStream::begin() {
    fillTimer_ = new QTimer(this);
    fillTimer_->setTimerType(Qt::PreciseTimer);
    connect(fillTimer_, &QTimer::timeout, this, [this] { device_ == nullptr ? open() : fill(); });
    connect(new QMediaDevices(this), &QMediaDevices::audioOutputsChanged, this, &AudioStream::open);
    open();
}

void AudioStream::play(const std::vector<Tone>& tones) {
    if (device_ != nullptr) {
        for (const Tone& tone : tones) {
            synth_.play(tone);
        }
    }
    wake();
}

void AudioStream::setVolumes(double effects, double music) {
    synth_.effectsVolume = effects;
    synth_.musicVolume = music;
    wake();
}

void AudioStream::wake() {
    sinceSound_.start();
    if (device_ != nullptr && !fillTimer_->isActive()) {
        sinceWrite_.start();
        fillTimer_->start(fillInterval);
        fill();
    }
}

void AudioStream::open() {
    close();
    const QAudioDevice output = QMediaDevices::defaultAudioOutput();
    if (output.isNull()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    sink_ = new QAudioSink(output, format, this);
    sink_->setBufferSize(bufferBytes);
    device_ = sink_->start();
    if (device_ != nullptr) {
        sinceWrite_.start();
        sinceSound_.start();
        fillTimer_->start(fillInterval);
    }
}

void AudioStream::close() {
    device_ = nullptr;
    delete std::exchange(sink_, nullptr);
    fillTimer_->start(retryInterval);
}

void AudioStream::fill() {
    if (sink_->state() == QAudio::StoppedState || sinceWrite_.elapsed() > 3000) {
        close(); // the device has gone away
        return;
    }
    if (!synth_.silent()) {
        sinceSound_.start();
    } else if (sinceSound_.elapsed() > restAfter) {
        fillTimer_->stop();
        return;
    }
    std::vector<std::int16_t> samples(std::clamp<qsizetype>(sink_->bytesFree(), 0, bufferBytes) /
                                      2);
    if (!samples.empty()) {
        synth_.render(samples);
        device_->write(reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2);
        sinceWrite_.start();
    }
}

} // namespace ponglab
