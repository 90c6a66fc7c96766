#include "widgets/look/wrapping_list.h"

#include <QListWidget>
#include <QStyledItemDelegate>

namespace ponglab {
namespace {

// Qt's own measures the text without the style sheet's padding, and so may lose its last line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int padding = 20;
        const int width = list_->viewport()->width() - 2 * list_->spacing();
        const QRect text = option.fontMetrics.boundingRect(
            {0, 0, width - padding, 0}, Qt::TextWordWrap, index.data().toString());
        return {width, text.height() + 4};
    }

private:
    QListWidget* list_;
};

} // namespace

QListWidget* newWrappingList() {
    auto* list = new QListWidget;
    list->setItemDelegate(new WrappingDelegate(list));
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setSpacing(3);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace ponglab
