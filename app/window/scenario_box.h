// The choice box that names the open scenario and offers the presets and the common questions.
#pragma once

#include <QList>

class QAction;
class QComboBox;

namespace ponglab {

class Documents;

QComboBox* makeScenarioBox(Documents& documents, const QList<QAction*>& questions);

} // namespace ponglab
