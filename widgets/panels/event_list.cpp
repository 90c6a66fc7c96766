#include "widgets/panels/event_list.h"

#include "core/parameters/input_error.h"
#include "widgets/look/icons.h"
#include "widgets/look/theme.h"
#include "widgets/panels/marks.h"
#include "widgets/panels/parameter_sections.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QPainter>

namespace ponglab {
namespace {

constexpr QChar figureSpace(0x2007);

// "Right paddle: deadzone". The scene is the one that the edit has changed.
QString describe(const Edit& edit, const Scene& scene) {
    const bool isBall = edit.key.starts_with("ball");
    const bool isPaddle = edit.key.starts_with("paddle");
    switch (edit.kind) {
    case EditKind::Add:
        return isBall     ? QObject::tr("A ball is added")
               : isPaddle ? QObject::tr("A paddle is added")
                          : QObject::tr("An obstacle is added");
    case EditKind::Remove:
        return isBall     ? QObject::tr("A ball is removed")
               : isPaddle ? QObject::tr("A paddle is removed")
                          : QObject::tr("An obstacle is removed");
    case EditKind::Define: return QObject::tr("New code in %1").arg(qs(edit.key));
    case EditKind::Connect: return QObject::tr("A program is connected");
    case EditKind::Set: break;
    }
    try {
        return plainNameOf(findSetting(scene, edit.key), scene);
    } catch (const InputError&) {
        return {}; // what it changed was removed in the same tick
    }
}

QString editsAt(const History& history, Tick tick) {
    const Scene scene = history.sceneAt(tick);
    QStringList changes;
    for (const Edit& edit :
         std::ranges::equal_range(history.scenario().edits, tick, {}, &Edit::tick)) {
        changes << describe(edit, scene);
    }
    changes.removeAll(QString());
    changes.removeDuplicates();
    return changes.join("; ");
}

class MarkModel : public QAbstractListModel {
public:
    MarkModel(const Session& session, const ViewState& view, QObject* parent)
        : QAbstractListModel(parent), session_(session), view_(view) {
        for (int kind = 0; kind < markKindCount; ++kind) {
            icons_ << paintedIcon({16, 16}, [kind](QPainter& painter) {
                paintMark(painter, static_cast<MarkKind>(kind), {8, 8});
            });
        }
    }

    const std::deque<Mark>& marks() const { return session_.history().chronicle().marks(); }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.row() >= std::ssize(marks())) {
            return {};
        }
        const Mark& mark = marks()[index.row()];
        switch (role) {
        case Qt::DisplayRole:
        case Qt::ToolTipRole:
            return QString("%1  %2%3")
                .arg(mark.tick, static_cast<int>(QString::number(marks().back().tick).size()), 10,
                     figureSpace)
                .arg(mark.kind == MarkKind::Edit ? editsAt(session_.history(), mark.tick)
                                                 : describe(mark),
                     mark.length > 1 && !view_.withholds() ? QString(" ×%1").arg(mark.length) : "");
        case Qt::DecorationRole: return icons_[static_cast<int>(mark.kind)];
        case Qt::ForegroundRole: return mark.kind == MarkKind::Fault ? colors::fault : colors::text;
        default: return {};
        }
    }

    void catchUp() {
        const auto count = static_cast<int>(
            std::ranges::upper_bound(marks(), view_.lastToldTick(), {}, &Mark::tick) -
            marks().begin());
        if (count > rows_) {
            beginInsertRows({}, rows_, count - 1);
            rows_ = count;
            endInsertRows();
        } else if (count < rows_) {
            beginRemoveRows({}, count, rows_ - 1);
            rows_ = count;
            endRemoveRows();
        }
    }

private:
    const Session& session_;
    const ViewState& view_;
    QList<QIcon> icons_;
    int rows_ = 0;
};

} // namespace

EventList::EventList(Session& session, const ViewState& view) {
    auto* marks = new MarkModel(session, view, this);
    setModel(marks);
    setUniformItemSizes(true);
    setIconSize({16, 16});
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Events"));

    const auto goTo = [&session, marks](const QModelIndex& index) {
        session.seek(marks->marks()[index.row()].tick);
    };
    connect(this, &QListView::clicked, this, goTo);
    connect(this, &QListView::activated, this, goTo);
    connect(&session, &Session::historyChanged, viewport(), qOverload<>(&QWidget::update));
    const auto follow = [this, &session, marks] {
        marks->catchUp();
        const auto after =
            std::ranges::upper_bound(marks->marks(), session.cursor(), {}, &Mark::tick);
        const QModelIndex latest = marks->index(
            std::min(static_cast<int>(after - marks->marks().begin()), marks->rowCount({})) - 1);
        const bool onSameTick =
            latest.isValid() && currentIndex().isValid() &&
            marks->marks()[currentIndex().row()].tick == marks->marks()[latest.row()].tick;
        if (latest != currentIndex() && (!onSameTick || session.playing())) {
            setCurrentIndex(latest);
        }
    };
    connect(&view, &ViewState::withholdingChanged, this, follow);
    connect(&view, &ViewState::withholdingChanged, viewport(), qOverload<>(&QWidget::update));
    session.panels().add(this, follow);
    follow();
}

} // namespace ponglab
