// One open stream to the sound device, kept full from the synthesizer. It lives on Speaker's
// thread.
//
// Starting a stream for each beep loses the short ones, so this one stays open and carries silence.
#pragma once

#include "widgets/sound/outlet.h"
#include "widgets/sound/synth.h"

#include <QElapsedTimer>
#include <QObject>

class QTimer;

namespace ponglab {

class AudioStream : public QObject {
    Q_OBJECT

public:
    void begin();
    void play(const std::vector<Tone>& tones);
    void setVolumes(double effects, double music);

private:
    void wake();
    void open();
    void close();
    void fill();

    Synth synth_;
    std::unique_ptr<Outlet> device_; // null while there is nothing to play through
    QTimer* fillTimer_ = nullptr;
    QElapsedTimer sinceWrite_;
    QElapsedTimer sinceSound_;
};

} // namespace ponglab
