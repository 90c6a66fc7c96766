#include "widgets/lessons/listing_view.h"

#include "widgets/code/chosen_language.h"
#include "widgets/look/code_view.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QTabBar>

namespace ponglab {
namespace {

QString languageOf(const LessonFile& listing) {
    const ScriptLanguage* language = languageOfName(listing.name);
    return language != nullptr ? qs(language->label) : "JavaScript";
}

} // namespace

ListingView::ListingView()
    : languages_(newControl<QTabBar>()),
      code_(new CodeView({R"((?:#|--|(?:^|(?<=[;{},]))\s*//) .*)", // `a // b` divides
                          "and|break|const|def|do|elif|else|elseif|end|for|from|function|if|"
                          "import|in|let|local|not|or|return|then|while"})) {
    languages_->setObjectName("listing languages");
    languages_->setAccessibleName(tr("Language"));
    languages_->setDrawBase(false);
    code_->setObjectName("listing");
    code_->setAccessibleName(tr("The technique in code"));
    code_->setReadOnly(true);
    auto* copy = newControl<QPushButton>(tr("Copy"));
    copy->setObjectName("copy listing");

    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 0, 10, 0);
    header->addWidget(languages_);
    header->addStretch(1);
    header->addWidget(copy);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(code_, 1);

    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(code_->toPlainText()); });
    connect(languages_, &QTabBar::currentChanged, this, [this](int tab) {
        chooseLanguage(languages_->tabText(tab));
        showTab();
    });
}

void ListingView::showListings(const std::vector<LessonFile>& listings) {
    listings_ = listings;
    const QSignalBlocker quiet(languages_);
    while (languages_->count() > 0) {
        languages_->removeTab(0);
    }
    for (const LessonFile& listing : listings) {
        if (const int tab = languages_->addTab(languageOf(listing));
            languageOf(listing) == chosenLanguageLabel()) {
            languages_->setCurrentIndex(tab);
        }
    }
    setVisible(!listings.empty());
    showTab();
    updateGeometry();
}

void ListingView::showTab() {
    code_->setPlainText(
        listings_.empty() ? QString() : qs(listings_[languages_->currentIndex()].text).trimmed());
}

// That of the longest, so that the court stays put when the tab changes.
QSize ListingView::sizeHint() const {
    std::ptrdiff_t lines = 0;
    for (const LessonFile& listing : listings_) {
        lines = std::max(lines, std::ranges::count(listing.text, '\n'));
    }
    const int lineHeight = QFontMetrics(code_->font()).lineSpacing() + 1;
    return {300, std::min(static_cast<int>(lines) * lineHeight +
                              layout()->itemAt(0)->sizeHint().height() + 16,
                          window()->height() * 55 / 100)};
}

} // namespace ponglab
