#include "widgets/look/definition_tip.h"

#include "core/explain/symbols.h"
#include "widgets/look/theme.h"

#include <QToolTip>

namespace ponglab {

void showDefinition(QWidget* widget, std::string_view symbol, QPoint onScreen) {
    const QString definition = qs(definitionOf(symbol));
    if (definition.isEmpty()) {
        QToolTip::hideText();
        return;
    }
    const QString name = qs(symbol);
    QToolTip::setFont(uiFont(13 * magnification()));
    QToolTip::showText(
        onScreen,
        QString("<nobr><b><i>%1</i><sub>%2</sub></b></nobr> &nbsp;%3")
            .arg(name.section('_', 0, 0), name.section('_', 1), definition.toHtmlEscaped()),
        widget);
}

} // namespace ponglab
