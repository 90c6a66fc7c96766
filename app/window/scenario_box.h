// The choice box that names the open scenario and offers the presets.
#pragma once

class QComboBox;

namespace ponglab {

class Documents;

QComboBox* makeScenarioBox(Documents& documents);

} // namespace ponglab
