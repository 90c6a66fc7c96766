#include "widgets/lectern/tour.h"

#include "widgets/look/colors.h"
#include "widgets/look/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSettings>

namespace ponglab {
namespace {

QStringList pages() {
    return {Tour::tr("<b>Two AIs are playing.</b> The colored marks are what the game really "
                     "computes: each bounce, where the ball will arrive, and what each AI chases."),
            Tour::tr("<b>Stop it anywhere.</b> Space pauses, and N jumps to the next bounce. The "
                     "panel at the right works it out with the real numbers."),
            Tour::tr("<b>A referee watches.</b> When a technique gets a hit wrong, the game stops "
                     "and says why. It can judge your own code too. Where would you like to go?")};
}

} // namespace

Tour::Tour()
    : words_(plainLabel()), next_(newControl<QPushButton>(tr("Next"))),
      skip_(newControl<QPushButton>(tr("Skip"))) {
    setObjectName("tour");
    words_->setTextFormat(Qt::RichText);
    words_->setWordWrap(true);
    next_->setObjectName("tour next");
    skip_->setObjectName("tour skip");

    auto* row = new QHBoxLayout;
    const auto addWay = [&](const char* name, const QString& text, auto signal) {
        auto* button = newControl<QPushButton>(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, &QWidget::hide);
        connect(button, &QPushButton::clicked, this, signal);
        row->addWidget(button);
    };
    addWay("tour learn", tr("Learn"), &Tour::lessonsWanted);
    addWay("tour code", tr("Test my code"), &Tour::codeWanted);
    addWay("tour play", tr("Play"), &Tour::playWanted);
    row->addStretch(1);
    row->addWidget(skip_);
    row->addWidget(next_);
    setLeading(next_, true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 10, 8);
    column->addWidget(words_);
    column->addLayout(row);

    connect(skip_, &QPushButton::clicked, this, &QWidget::hide);
    connect(next_, &QPushButton::clicked, this,
            [this] { page_ + 1 < pages().size() ? showPage(page_ + 1) : hide(); });
    hide();
}

void Tour::begin() {
    showPage(0);
    show();
}

void Tour::beginOnFirstRun() {
    if (!QSettings().value("window/tour-seen").toBool()) {
        begin();
    }
}

void Tour::showPage(int page) {
    page_ = page;
    const bool last = page + 1 == pages().size();
    words_->setText(pages()[page]);
    next_->setText(last ? tr("Stay here")
                        : tr("Next (%1 of %2)").arg(page + 1).arg(pages().size()));
    skip_->setHidden(last);
    QSettings().setValue("window/tour-seen", true);
}

void Tour::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), faded(colors::accent, 0.14));
    painter.fillRect(0, 0, 3, height(), colors::accent);
}

} // namespace ponglab
