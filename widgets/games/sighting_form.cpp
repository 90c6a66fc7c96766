#include "widgets/games/sighting_form.h"

#include "widgets/look/controls.h"
#include "widgets/look/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace ponglab {

class SightingView : public QWidget {
public:
    probe::Picture picture;
    std::optional<Vec2> chosenSize;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (picture.empty()) {
            return;
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(onScreen(picture.front().canvas), colors::court);
        for (const probe::Drawn& drawn : picture) {
            const bool isChosen = chosenSize == drawn.box.half * 2;
            painter.setPen(QPen(isChosen ? colors::accent : colors::quiet, isChosen ? 3 : 1));
            drawn.kind == probe::Drawn::Kind::Round ? painter.drawEllipse(onScreen(drawn.box))
                                                    : painter.drawRect(onScreen(drawn.box));
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const auto nearest = std::ranges::min_element(picture, {}, [&](const probe::Drawn& each) {
            return QLineF(onScreen(each.box).center(), event->position()).length();
        });
        if (nearest != picture.end()) {
            chosenSize = chosenSize == nearest->box.half * 2 ? std::nullopt
                                                             : std::optional{nearest->box.half * 2};
            update();
        }
    }

private:
    QRectF onScreen(Box box) const {
        const Box canvas = picture.front().canvas;
        const double scale = std::min(width() / std::max(canvas.half.x, 1.0),
                                      height() / std::max(canvas.half.y, 1.0)) /
                             2;
        const Vec2 low = (box.low() - canvas.center) * scale;
        return {low.x + width() / 2.0, low.y + height() / 2.0, 2 * box.half.x * scale,
                2 * box.half.y * scale};
    }
};

SightingForm::SightingForm()
    : view_(new SightingView), names_{newControl<QComboBox>(), newControl<QComboBox>()},
      keys_(new QLineEdit) {
    view_->setObjectName("sighting");
    view_->setAccessibleName(tr("What the game drew"));
    view_->setMinimumHeight(100);
    view_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    view_->setCursor(Qt::PointingHandCursor);
    keys_->setObjectName("start keys");
    keys_->setPlaceholderText(tr("n, return"));
    QLabel* help = plainLabel(
        tr("This is what the game drew. Click the ball, or name its variables, and test again."),
        "quiet");
    help->setWordWrap(true);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(help);
    form->addRow(view_);
    for (const Axis axis : {Axis::X, Axis::Y}) {
        QComboBox* box = names_[static_cast<int>(axis)];
        box->setObjectName(QString("ball ") + nameOf(axis));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form->addRow(tr("The ball's %1").arg(nameOf(axis)), box);
    }
    form->addRow(tr("Keys that start it"), keys_);
}

void SightingForm::showSighting(const probe::Sighting& sighting) {
    view_->picture = sighting.picture;
    view_->update();
    QStringList paths;
    for (const probe::Paths* some : {&sighting.changing, &sighting.variables}) {
        std::ranges::transform(*some, std::back_inserter(paths), qs);
    }
    paths.removeDuplicates();
    for (QComboBox* box : names_) {
        const QString chosen = box->currentText();
        box->clear();
        box->addItems(QStringList{tr("Find it")} + paths);
        box->setCurrentText(chosen);
        box->setEnabled(!paths.isEmpty());
    }
}

void SightingForm::forget() {
    view_->chosenSize.reset();
    keys_->clear();
    showSighting({});
}

probe::Hints SightingForm::hints() const {
    probe::Hints hints{view_->chosenSize};
    for (std::size_t axis = 0; axis < names_.size(); ++axis) {
        hints.ball[axis] =
            names_[axis]->currentIndex() > 0 ? names_[axis]->currentText().toStdString() : "";
    }
    if (!keys_->text().trimmed().isEmpty()) {
        probe::addHint(hints, "start=" + keys_->text().toStdString());
    }
    return hints;
}

} // namespace ponglab
