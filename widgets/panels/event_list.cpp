#include "widgets/panels/event_list.h"

#include "widgets/look/icons.h"
#include "widgets/look/theme.h"
#include "widgets/panels/marks.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QPainter>

namespace ponglab {
namespace {

constexpr QChar figureSpace(0x2007);

// What the edits of a tick changed.
QString editsAt(const Scenario& scenario, Tick tick) {
    QStringList keys;
    for (const Edit& edit : std::ranges::equal_range(scenario.edits, tick, {}, &Edit::tick)) {
        const char* sign = edit.kind == EditKind::Add      ? "+ "
                           : edit.kind == EditKind::Remove ? "− "
                                                           : "";
        keys << sign + qs(edit.key);
    }
    keys.removeDuplicates();
    return keys.join(", ");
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
                .arg(mark.kind == MarkKind::Edit ? editsAt(session_.history().scenario(), mark.tick)
                     : view_.withholds()         ? nameOf(mark.kind)
                                                 : describe(mark),
                     mark.length > 1 ? QString(" ×%1").arg(mark.length) : "");
        case Qt::DecorationRole: return icons_[static_cast<int>(mark.kind)];
        case Qt::ForegroundRole: return mark.kind == MarkKind::Fault ? colors::fault : colors::text;
        default: return {};
        }
    }

    void catchUp() {
        const int count = static_cast<int>(marks().size());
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
    connect(&view, &ViewState::withholdingChanged, viewport(), qOverload<>(&QWidget::update));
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
        const QModelIndex latest =
            marks->index(static_cast<int>(after - marks->marks().begin()) - 1);
        const bool onSameTick =
            latest.isValid() && currentIndex().isValid() &&
            marks->marks()[currentIndex().row()].tick == marks->marks()[latest.row()].tick;
        if (latest != currentIndex() && (!onSameTick || session.playing())) {
            setCurrentIndex(latest);
        }
    };
    session.panels().add(this, follow);
    follow();
}

} // namespace ponglab
