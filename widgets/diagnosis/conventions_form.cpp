#include "widgets/diagnosis/conventions_form.h"

#include "core/diagnosis/proposal.h"
#include "core/judge/findings.h"
#include "core/judge/read_log.h"
#include "core/judge/replay.h"
#include "core/log/columns.h"
#include "core/log/conventions.h"
#include "core/parameters/input_error.h"
#include "widgets/diagnosis/log_preview.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ponglab {
namespace {

constexpr std::size_t previewRows = 10'000;

bool hasSeveralBalls(const LogTable& table) {
    const std::vector<BallColumns> balls = numberedBalls(table);
    return balls.size() > 1 || (balls.size() == 1 && balls[0].name == "ball2");
}

} // namespace

ConventionsForm::ConventionsForm(const LogTable& table, const StatedConventions& stated,
                                 QWidget* parent)
    : QDialog(parent), table_(table), settled_(stated), preview_(new LogPreview),
      verdict_(plainLabel()), header_(new QPlainTextEdit) {
    setWindowTitle(tr("How to read %1").arg(qs(table.name)));
    verdict_->setObjectName("fit");
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setFixedHeight(10 * fontMetrics().lineSpacing() + 4);
    header_->setObjectName("header lines");
    header_->setAccessibleName(tr("Header lines"));
    header_->setReadOnly(true);
    header_->setTabChangesFocus(true);
    header_->setFixedHeight(5 * fontMetrics().lineSpacing() + 10);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* copy = buttons->addButton(tr("Copy the &Lines"), QDialogButtonBox::ActionRole);
    open_ = buttons->addButton(tr("&Open the Log"), QDialogButtonBox::AcceptRole);
    open_->setObjectName("open log");
    open_->setDefault(true);

    auto* left = new QVBoxLayout;
    left->addWidget(
        plainLabel(tr("Type the two sizes. Values in italics are guesses."), "heading"));
    left->addLayout(makeConventionRows());
    left->addWidget(plainLabel(tr("Columns: a name, or a fixed number"), "heading"));
    left->addLayout(makeColumnRows());
    left->addStretch();
    auto* right = new QVBoxLayout;
    right->addWidget(plainLabel(
        hasSeveralBalls(table) ? tr("Where the first ball turned, at a wall or at another ball.")
        : table.obstacles.empty()
            ? tr("Where the ball turned. It should touch a wall or a paddle.")
            : tr("Where the ball turned. It should touch a wall, a paddle or a brick."),
        "heading"));
    right->addWidget(preview_, 1);
    right->addWidget(verdict_);
    right->addWidget(plainLabel(
        tr("Print these lines above the header, and this form is not needed"), "heading"));
    right->addWidget(header_);
    right->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(18);
    row->addLayout(left);
    row->addLayout(right, 1);
    left->setSpacing(6);
    right->setSpacing(6);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(header_->toPlainText()); });
    resize(1060, 640);
    refresh();
}

QFormLayout* ConventionsForm::makeConventionRows() {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    for (const ConventionKey& key : conventionKeys()) {
        const std::string id(key.id);
        const auto settle = [this, id](const QString& text) {
            settled_[id] = text.toStdString();
            refresh();
        };
        QWidget*& field = fields_[id];
        if (key.choices.empty()) {
            auto* line = new QLineEdit(settled_.contains(id) ? qs(settled_[id]) : QString());
            connect(line, &QLineEdit::textEdited, this, settle);
            field = line;
        } else {
            auto* box = new QComboBox;
            std::ranges::for_each(key.choices,
                                  [&](const std::string& each) { box->addItem(qs(each)); });
            box->setCurrentText(settled_.contains(id) ? qs(settled_[id]) : QString());
            connect(box, &QComboBox::textActivated, this, settle);
            field = box;
        }
        field->setObjectName(qs(id));
        field->setToolTip(qs(id) + ": " + tq(key.takes));
        form->addRow(tq(key.label), field);
        if (id == "ball_size" && hasSeveralBalls(table_)) {
            form->addRow(tr("Or each ball's size"), makeBallSizesField());
        }
    }
    return form;
}

QWidget* ConventionsForm::makeBallSizesField() {
    const std::string id = "ball_sizes";
    auto* line = new QLineEdit(settled_.contains(id) ? qs(settled_[id]) : QString());
    line->setObjectName(qs(id));
    line->setToolTip(tr("ball_sizes: the full width of each ball, such as 40, 24, 30"));
    connect(line, &QLineEdit::textEdited, this, [this, id](const QString& text) {
        settled_[id] = text.trimmed().toStdString();
        refresh();
    });
    return line;
}

QLayout* ConventionsForm::makeColumnRows() {
    const StatedConventions guesses = guessColumns(table_, settled_);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    int place = 0;
    for (const std::string& key : columnKeys()) {
        QLabel* label = plainLabel(qs(key), "quiet");
        columns_[key] = makeColumnBox(key, guesses);
        label->setBuddy(columns_[key]);
        grid->addWidget(label, place / 2, place % 2 * 2);
        grid->addWidget(columns_[key], place / 2, place % 2 * 2 + 1);
        ++place;
    }
    return grid;
}

QComboBox* ConventionsForm::makeColumnBox(const std::string& key,
                                          const StatedConventions& guesses) {
    auto* box = new QComboBox;
    box->setObjectName(qs(key));
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setFixedWidth(qRound(118 * magnification()));
    box->addItem({});
    for (const TableColumn& column : table_.columns) {
        box->addItem(qs(column.name));
    }
    const int own = findColumn(table_, key);
    const std::string name = settled_.contains(key)  ? settled_.at(key)
                             : own != nobody         ? table_.columns[own].name
                             : guesses.contains(key) ? guesses.at(key)
                                                     : "";
    box->setCurrentText(name == "none" ? QString() : qs(name));
    connect(box, &QComboBox::currentTextChanged, this, &ConventionsForm::refresh);
    return box;
}

StatedConventions ConventionsForm::answers() const {
    StatedConventions answered;
    for (const ConventionKey& key : conventionKeys()) {
        if (const auto settled = settled_.find(key.id); settled != settled_.end()) {
            state(answered, key.id, settled->second);
        }
    }
    for (const std::string_view key : optionalKeys) {
        if (const auto settled = settled_.find(key);
            settled != settled_.end() && !settled->second.empty()) {
            state(answered, key, settled->second);
        }
    }
    const StatedConventions guesses = guessColumns(table_, {});
    for (const auto& [key, box] : columns_) {
        const std::string name = box->currentText().trimmed().toStdString();
        const int own = findColumn(table_, key);
        if (own != nobody ? findColumn(table_, name) != own
                          : !name.empty() || guesses.contains(key)) {
            state(answered, key, name.empty() ? "none" : name);
        }
    }
    return answered;
}

void ConventionsForm::showProposals(const StatedConventions& answered) {
    for (const auto& [key, field] : fields_) {
        const bool guessed = !answered.contains(key);
        QFont font = field->font();
        font.setItalic(guessed);
        field->setFont(font);
        if (guessed) {
            field->setProperty(qobject_cast<QLineEdit*>(field) != nullptr ? "text" : "currentText",
                               qs(reading_.statement.at(key)));
        }
    }
}

void ConventionsForm::refresh() {
    try {
        const StatedConventions answered = answers();
        reading_ = proposeReading(table_, answered);
        showProposals(answered);
        const Ref<GameLog> log = readLog(table_, reading_, previewRows);
        preview_->showLog(sceneOf(log));
        const bool partial = table_.rows.size() > previewRows;
        verdict_->setText(qs(log->warnings.empty() ? summaryOf(*log) : log->warnings.front()) +
                          (partial ? " " + tr("The rest is judged once the log is open.") : ""));
        header_->setPlainText(qs(headerLines(reading_.statement)));
        open_->setEnabled(true);
    } catch (const InputError& error) {
        verdict_->setText(QString::fromUtf8(error.what()));
        preview_->showLog(std::nullopt);
        open_->setEnabled(false);
    }
}

} // namespace ponglab
