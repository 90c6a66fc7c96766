// Asks for all of a log's conventions and columns at once, and shows what they make of it.
#pragma once

#include "core/log/table.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;

namespace ponglab {

class LogPreview;

class ConventionsForm : public QDialog {
    Q_OBJECT

public:
    ConventionsForm(const LogTable& table, const StatedConventions& stated, QWidget* parent);

    // Whole, once the form is accepted.
    const LogReading& reading() const { return reading_; }

private:
    QFormLayout* makeConventionRows();
    QWidget* makeBallSizesField();
    QLayout* makeColumnRows();
    QComboBox* makeColumnBox(const std::string& key, const StatedConventions& guesses);

    // What a person has stated, in the file or here. Throws InputError.
    StatedConventions answers() const;
    void showProposals(const StatedConventions& answered);
    void refresh();

    const LogTable& table_;
    StatedConventions settled_; // the conventions that were stated, or have been changed here
    LogReading reading_;
    std::map<std::string, QWidget*> fields_;
    std::map<std::string, QComboBox*> columns_;
    LogPreview* preview_;
    QLabel* verdict_;
    QPlainTextEdit* header_;
    QPushButton* open_ = nullptr;
};

} // namespace ponglab
