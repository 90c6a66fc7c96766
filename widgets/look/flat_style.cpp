#include "widgets/look/flat_style.h"

#include "widgets/look/icons.h"
#include "widgets/look/theme.h"

#include <QAbstractSpinBox>
#include <QPainter>
#include <QStyleOption>

namespace ponglab {
namespace {

void plate(QPainter* painter, QRectF rect, QColor fill, QColor edge, double radius = 5) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(fill);
    painter->drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

bool has(const QStyleOption* option, QStyle::StateFlag flag) {
    return option->state.testFlag(flag);
}

QColor edgeOf(const QStyleOption* option) {
    return has(option, QStyle::State_HasFocus) ? colors::accent : colors::outline;
}

// Not in the accent color, which a button that is on has already.
void ring(QPainter* painter, QRectF rect) {
    plate(painter, rect, Qt::transparent, colors::text);
    plate(painter, rect.adjusted(1, 1, -1, -1), Qt::transparent, colors::text, 4);
}

QColor fillOf(const QStyleOption* option) {
    const bool lit = has(option, QStyle::State_Enabled) &&
                     (has(option, QStyle::State_MouseOver) || has(option, QStyle::State_Sunken));
    return lit ? colors::outline : colors::raised;
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const bool on =
        has(option, State_On) || (widget != nullptr && widget->property("leading").toBool());
    switch (element) {
    case PE_IndicatorCheckBox:
        plate(painter, option->rect, on ? colors::accent : colors::window,
              on ? colors::accent : colors::quiet, 3.5);
        if (on) {
            paintGlyph(*painter, Glyph::Check, option->rect, colors::court);
        }
        break;
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        plate(painter, option->rect,
              on ? blend(colors::raised, colors::accent, 0.25) : fillOf(option),
              on ? colors::accent : colors::outline);
        if (has(option, State_HasFocus)) {
            ring(painter, option->rect);
        }
        break;
    case PE_PanelLineEdit:
        if (widget == nullptr || qobject_cast<QAbstractSpinBox*>(widget->parent()) == nullptr) {
            plate(painter, option->rect, colors::raised, edgeOf(option));
        }
        break;
    case PE_FrameFocusRect:
        if (widget == nullptr || !widget->inherits("QPushButton")) {
            plate(painter, option->rect, Qt::transparent, colors::text, 3);
        }
        break;
    case PE_FrameTabBarBase: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const QRectF rect = option->rect;
    if (control == CC_ComboBox) {
        plate(painter, rect, fillOf(option), edgeOf(option));
        paintGlyph(*painter, Glyph::Down, {rect.right() - 19, rect.center().y() - 7, 14, 14},
                   colors::quiet);
    } else if (control == CC_SpinBox) {
        plate(painter, rect, colors::raised, edgeOf(option));
    } else if (control == CC_Slider) {
        const double x =
            QRectF(subControlRect(CC_Slider, option, SC_SliderHandle, widget)).center().x();
        const double y = rect.center().y();
        plate(painter, {rect.left() + 2, y - 2, rect.width() - 4, 4}, colors::outline,
              colors::outline, 2);
        plate(painter, {rect.left() + 2, y - 2, x - rect.left(), 4}, colors::accent, colors::accent,
              2);
        const QColor knob = has(option, State_HasFocus) ? colors::accent : colors::text;
        plate(painter, {x - 7, y - 7, 14, 14}, knob, colors::text, 7);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_Slider_PageSetButtons: return Qt::MiddleButton;
    case SH_ComboBox_Popup:
    case SH_UnderlineShortcut:
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option,
                              const QWidget* widget) const {
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton: return iconOf(Glyph::Close, &colors::quiet);
    case SP_TitleBarNormalButton: return iconOf(Glyph::Float, &colors::quiet);
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace ponglab
