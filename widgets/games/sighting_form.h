// For a game whose ball was not found: what the game drew, to point at, and its variables, to name.
#pragma once

#include "core/discovery/discovery.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace ponglab {

class SightingView;

class SightingForm : public QWidget {
    Q_OBJECT

public:
    SightingForm();

    // What the user has chosen stays.
    void showSighting(const probe::Sighting& sighting);
    void forget();

    // Throws InputError.
    probe::Hints hints() const;

private:
    SightingView* view_;
    std::array<QComboBox*, 2> names_;
    QLineEdit* keys_;
};

} // namespace ponglab
