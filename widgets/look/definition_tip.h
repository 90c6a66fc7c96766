// Says what a symbol of the worked math stands for, beside the pointer.
#pragma once

#include <QPoint>

#include <string_view>

class QWidget;

namespace ponglab {

// An empty symbol takes the tip away.
void showDefinition(QWidget* widget, std::string_view symbol, QPoint onScreen);

} // namespace ponglab
