// Plays the synthesizer through the default sound device, if there is one.
//
// All contact with the device is on a thread of its own, because a frozen sound server can block
// for half a minute.
#pragma once

#include "widgets/sound/tunes.h"

#include <QElapsedTimer>
#include <QObject>

#include <memory>

namespace ponglab {

class AudioStream;
class Session;

class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(QObject* parent = nullptr);

    void play(Cue cue, Tones style = Tones::Soft, const HitWeight& weight = {});

    // Plays the session's contacts and goals as they are shown.
    void listenTo(const Session& session);

    bool muted() const { return muted_; }
    void setMuted(bool muted);
    void setVolumes(double effects, double music);

signals:
    void muteChanged();
    void played(ponglab::Cue cue);

private:
    void sendVolumes();

    AudioStream* stream_;
    std::shared_ptr<void> thread_;
    bool muted_ = false;
    double effects_ = 0.8;
    double music_ = 0;
    std::array<QElapsedTimer, 8> lastPlayed_; // by Cue
};

} // namespace ponglab
