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
    double phase = 0; // the share of the cursor's tick that has been shown
    bool still = true;
    bool closeUp = false;

    Tick cursor() const { return frames.front().tick(); }
    Tick lastTick() const { return comparison.runs.front().lastTick(); }
    void seek(Tick tick);

    QRectF timelineIn(QSizeF size) const;
    QRectF paneIn(QSizeF size, int run) const;
    void paint(QPainter& painter, QSizeF size) const;
};

} // namespace ponglab
