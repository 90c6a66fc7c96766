#include "widgets/sound/audio_stream.h"

#include <QTimer>

namespace ponglab {
namespace {

constexpr int fillInterval = 5; // ms
constexpr int retryInterval = 1000;
constexpr int restAfter = 5000; // ms of silence, after which it stops spending time on more

} // namespace

void AudioStream::begin() {
    fillTimer_ = new QTimer(this);
    fillTimer_->setTimerType(Qt::PreciseTimer);
    connect(fillTimer_, &QTimer::timeout, this, [this] { device_ == nullptr ? open() : fill(); });
    watchOutlets(this, [this] { open(); });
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
    device_ = openOutlet();
    if (device_ != nullptr) {
        synth_.rate = device_->rate();
        sinceWrite_.start();
        sinceSound_.start();
        fillTimer_->start(fillInterval);
    }
}

void AudioStream::close() {
    device_.reset();
    fillTimer_->start(retryInterval);
}

void AudioStream::fill() {
    if (!synth_.silent()) {
        sinceSound_.start();
    } else if (sinceSound_.elapsed() > restAfter) {
        fillTimer_->stop();
        return;
    }
    std::vector<std::int16_t> samples(std::max(device_->room(), 0));
    synth_.render(samples);
    if (!samples.empty()) {
        sinceWrite_.start();
    }
    if (!device_->write(samples) || sinceWrite_.elapsed() > 3000) {
        close(); // the device has gone away
    }
}

} // namespace ponglab
