#include "widgets/sound/speaker.h"

#include "widgets/platform/threads.h"
#include "widgets/session/session.h"
#include "widgets/sound/audio_stream.h"

namespace ponglab {

Speaker::Speaker(QObject* parent)
    : QObject(parent), stream_(new AudioStream),
      thread_(houseBeside(stream_, [stream = stream_] { stream->begin(); })) {
    sendVolumes();
}

void Speaker::play(Cue cue, Tones style, const HitWeight& weight) {
    QElapsedTimer& last = lastPlayed_[static_cast<int>(cue)];
    if (muted_ || (last.isValid() && last.elapsed() < 25)) {
        return;
    }
    last.start();
    QMetaObject::invokeMethod(
        stream_, [stream = stream_, tones = tonesOf(cue, style, weight), asked = last] {
            if (asked.elapsed() < 250) { // a late sound is worse than none
                stream->play(tones);
            }
        });
    emit played(cue);
}

void Speaker::listenTo(const Session& session) {
    connect(&session.playback(), &Playback::contactPlayed, this,
            [this, &session](const Contact& contact) {
                const Parameters& parameters = session.scene().parameters;
                play(contact.collider.isPaddle() ? Cue::Paddle : Cue::Wall, parameters.match.tones,
                     weightOf(contact, parameters));
            });
    connect(&session.playback(), &Playback::goalPlayed, this,
            [this, &session] { play(Cue::Goal, session.scene().parameters.match.tones); });
}

void Speaker::setMuted(bool muted) {
    muted_ = muted;
    sendVolumes();
    emit muteChanged();
}

void Speaker::setVolumes(double effects, double music) {
    effects_ = effects;
    music_ = music;
    sendVolumes();
}

void Speaker::sendVolumes() {
    QMetaObject::invokeMethod(
        stream_, [stream = stream_, effects = muted_ ? 0 : effects_, music = muted_ ? 0 : music_] {
            stream->setVolumes(effects, music);
        });
}

} // namespace ponglab
