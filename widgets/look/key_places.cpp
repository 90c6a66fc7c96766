#include "widgets/look/key_places.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QKeyEvent>

#ifdef PONGLAB_HAS_XKB
#include <xkbcommon/xkbcommon-x11.h>
#endif

#include <string_view>

namespace ponglab {
namespace {

// By the PC's scan code. A space is a key that types nothing.
constexpr std::string_view usKeys = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
constexpr int x11Offset = 8; // Wayland counts as X11 does

QHash<int, QString>& knownCaps() {
    static QHash<int, QString> caps;
    return caps;
}

void askX11ForCaps() {
#ifdef PONGLAB_HAS_XKB
    auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 == nullptr || x11->connection() == nullptr) {
        return;
    }
    const int device = xkb_x11_get_core_keyboard_device_id(x11->connection());
    xkb_context* context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
    xkb_keymap* keymap = xkb_x11_keymap_new_from_device(context, x11->connection(), device,
                                                        XKB_KEYMAP_COMPILE_NO_FLAGS);
    xkb_state* state = keymap == nullptr
                           ? nullptr
                           : xkb_x11_state_new_from_device(keymap, x11->connection(), device);
    for (xkb_keycode_t code = 0; state != nullptr && code < usKeys.size(); ++code) {
        const xkb_keysym_t* symbols = nullptr;
        const xkb_layout_index_t layout = xkb_state_key_get_layout(state, code + x11Offset);
        if (xkb_keymap_key_get_syms_by_level(keymap, code + x11Offset, layout, 0, &symbols) == 1) {
            const char32_t letter = xkb_keysym_to_utf32(*symbols);
            if (usKeys[code] != ' ' && QChar::isPrint(letter)) {
                knownCaps()[usKeys[code]] = QString::fromUcs4(&letter, 1).toUpper();
            }
        }
    }
    xkb_state_unref(state);
    xkb_keymap_unref(keymap);
    xkb_context_unref(context);
#endif
}

} // namespace

int placeOf(const QKeyEvent& event) {
    const QString platform = QGuiApplication::platformName();
    const quint32 code = event.nativeScanCode() - (platform == "windows" ? 0 : x11Offset);
    if (platform == "cocoa" || code >= usKeys.size() || usKeys[code] == ' ') {
        return event.key();
    }
    if (event.modifiers() == Qt::NoModifier && event.text().size() == 1) {
        knownCaps()[usKeys[code]] = event.text().toUpper();
    }
    return usKeys[code];
}

QString keyCapAt(int place) {
    if (Qt::Key_Left <= place && place <= Qt::Key_Down) {
        return QStringList{"←", "↑", "→", "↓"}[place - Qt::Key_Left];
    }
    static QDeadlineTimer fresh(0); // hints are written far more often than a layout changes
    if (fresh.hasExpired()) {
        askX11ForCaps();
        fresh.setRemainingTime(2000);
    }
    return knownCaps().value(place, QKeySequence(place).toString(QKeySequence::NativeText));
}

} // namespace ponglab
