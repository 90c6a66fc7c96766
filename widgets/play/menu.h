// A game menu: a card of rows over the court, worked by keys, mouse, gamepad or touch. It scales
// with the window.
#pragma once

#include <QColor>
#include <QRectF>
#include <QStringList>

#include <functional>
#include <optional>

class QPainter;

namespace ponglab {

struct MenuItem {
    QString label;
    std::function<void()> choose;
    QString description;
    QString value;
    std::function<void(int direction)> adjust; // for a row whose value goes up and down
    QColor swatch;

    bool isOpen() const { return choose || adjust; }
};

struct Menu {
    QString title;
    QStringList lines; // under the title
    std::vector<MenuItem> items;
    std::function<void()> back; // what Escape does
    QString footer;
    int first = 0; // the item that is picked when it opens
    bool isForFingers = false;
};

struct MenuHit {
    int item;
    int direction; // −1 on an adjustable row's left arrow, otherwise 1
};

void paintMenu(QPainter& painter, QSizeF room, const Menu& menu, int selected);
QRectF menuRow(QSizeF room, const Menu& menu, int item);
std::optional<MenuHit> menuHit(QSizeF room, const Menu& menu, QPointF point);

} // namespace ponglab
