// The runs of a comparison side by side, above their one timeline.
#pragma once

#include "core/study/comparison.h"
#include "core/timeline/frame.h"
#include "widgets/experiments/chart.h"
#include "widgets/session/view_state.h"

namespace ponglab {

struct CompareChart {
    Comparison comparison;
    std::vector<Frame> frames; // one a run, at the cursor
    OverlaySet overlays;
    Tick cursor = 0;  // on the comparison's clock
    double phase = 0; // the share of the cursor's tick that has been shown
    bool still = true;
    bool closeUp = false;
    Tick revealsAt = 0; // before this, nothing tells of what is to come

    bool withholds() const { return cursor < revealsAt; }

    void seek(Tick tick);
    // "tick 12", or "0.2 s" where the runs count their ticks differently.
    QString timeOf(Tick tick) const;
    QString nameOfRun(int run) const;

    QRectF timelineIn(QSizeF size) const;
    QRectF paneIn(QSizeF size, int run) const;
    void paint(QPainter& painter, QSizeF size) const;
};

} // namespace ponglab
