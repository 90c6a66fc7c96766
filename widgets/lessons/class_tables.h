// Fills the instructor's tables from a gradebook.
#pragma once

#include "lessons/homework/gradebook.h"

class QTableWidget;
class QTreeWidget;

namespace ponglab {

// Each item tells under these which hand-in and which step it is about, or nobody.
enum ClassRole : std::uint16_t { HandInRole = Qt::UserRole, StepRole };

void fillClassTable(QTableWidget& table, const Gradebook& book);
// The steps, with the most missed first, and under each its mistakes.
void fillMistakes(QTreeWidget& tree, const Gradebook& book);

} // namespace ponglab
