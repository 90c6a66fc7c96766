#include "widgets/lessons/lessons_page.h"

#include "lessons/library.h"
#include "widgets/export/saving.h"
#include "widgets/lessons/lesson_browser.h"
#include "widgets/lessons/lesson_court.h"
#include "widgets/lessons/lesson_stage.h"
#include "widgets/lessons/progress.h"
#include "widgets/lessons/step_pane.h"
#include "widgets/look/controls.h"
#include "widgets/look/keyboard.h"
#include "widgets/overlays/catalog.h"

#include <QBoxLayout>
#include <QDirIterator>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QShowEvent>
#include <QToolButton>

namespace ponglab {
namespace {

constexpr int maxOwnLessons = 30;
constexpr int maxWatchedFiles = 500;

QStringList ownFolders() {
    return QSettings().value("lessons/folders").toStringList();
}

std::vector<Lesson> loadAllLessons() {
    std::vector<Lesson> lessonList = loadCourse();
    for (const QString& folder : ownFolders()) {
        try {
            Lesson own = loadLesson(folder, overlayIds());
            if (std::ranges::count(lessonList, own.id, &Lesson::id) == 0) {
                lessonList.push_back(std::move(own));
            }
        } catch (const InputError&) {
            continue; // moved or broken since; opening it by name says which
        }
    }
    return lessonList;
}

} // namespace

LessonsPage::LessonsPage()
    : browser_(new LessonBrowser), pane_(new StepPane(tutor_)), stage_(new LessonStage(tutor_)),
      menu_(new QMenu(tr("Le&ssons"), this)) {
    makeMenu();
    addWidget(makeLessonList());
    auto* lesson = new QWidget;
    auto* row = new QHBoxLayout(lesson);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(pane_);
    row->addWidget(stage_, 1);
    addWidget(lesson);
    lesson->setProperty("keysTitle", tr("In a lesson"));
    stage_->setProperty("keysTitle", tr("In a lesson"));
    lesson
        ->addAction(tr("Run or check, reveal, go on"), Qt::Key_PageDown, this,
                    [this] {
                        if (!goOnWithinStep()) {
                            tutor_.next();
                        }
                    })
        ->setAutoRepeat(false);
    lesson->addAction(tr("Go back"), Qt::Key_PageUp, &tutor_, &Tutor::backward)
        ->setAutoRepeat(false);

    connect(browser_, &LessonBrowser::chosen, this,
            [this](int index) { open(lessonList_[index]); });
    connect(pane_, &StepPane::pointedAt, &stage_->court(), &LessonCourt::light);
    connect(stage_, &LessonStage::controlsOffered, pane_, &StepPane::showBelowText);
    connect(pane_, &StepPane::leaveWanted, this, &LessonsPage::browse);
    connect(&tutor_, &Tutor::stepOpened, this, &LessonsPage::fitPane);
    connect(&tutor_, &Tutor::finished, this, &LessonsPage::browse);

    // An editor saves in several moves.
    settling_.setSingleShot(true);
    settling_.setInterval(150);
    connect(&settling_, &QTimer::timeout, this, &LessonsPage::reload);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_,
            qOverload<>(&QTimer::start));
}

// The widgets refer to the tutor, so they must go first.
LessonsPage::~LessonsPage() {
    disconnect(this, &QStackedWidget::currentChanged, nullptr,
               nullptr); // taking a page out emits it
    delete widget(1);
}

void LessonsPage::makeMenu() {
    menu_->addAction(tr("&All Lessons"), this, &LessonsPage::browse);
    menu_->addAction(tr("&Open a Lesson Folder…"), this, &LessonsPage::chooseFolder);
    menu_->addAction(tr("&Export Progress…"), this, [this] {
        askAndSave(this, "progress", {"csv"},
                   [](const QString&) { return progressCsv(loadAllLessons()); });
    });
    menu_->addAction(tr("&Reset Progress…"), this, &LessonsPage::askToReset)
        ->setObjectName("reset-progress");
}

QWidget* LessonsPage::makeLessonList() {
    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 0, 18, 0);
    header->addWidget(plainLabel(tr("How collisions and game AI work"), "title"), 1);
    for (QAction* action : menu_->actions().mid(1)) {
        header->addWidget(buttonFor(action));
    }
    auto* lessonList = new QWidget;
    auto* column = new QVBoxLayout(lessonList);
    column->setContentsMargins(12, 8, 0, 0);
    column->addLayout(header);
    column->addWidget(browser_, 1);
    return lessonList;
}

const LessonCourt* LessonsPage::court() const {
    return currentIndex() == 1 ? &stage_->court() : nullptr;
}

void LessonsPage::open(Lesson lesson, std::optional<int> step) {
    if (!lesson.isInCourse()) {
        lesson.folder = QDir(lesson.folder).absolutePath();
        QStringList folders = QStringList{lesson.folder} + ownFolders();
        folders.removeDuplicates();
        QSettings().setValue("lessons/folders", folders.mid(0, maxOwnLessons));
    }
    setCurrentIndex(1);
    setFocusProxy(nullptr);
    tutor_.open(std::move(lesson), step);
    watchFolder();
}

bool LessonsPage::goOnWithinStep() {
    if (court() == nullptr) {
        return false;
    }
    if (typeSize().projector > 1 && !tutor_.running() && pane_->scrollOn()) {
        return true;
    }
    const bool hasMore = !tutor_.isAtEnd();
    if (hasMore) {
        tutor_.forward();
    }
    return hasMore;
}

void LessonsPage::setBare(bool bare) {
    pane_->setBare(bare);
}

void LessonsPage::browse() {
    tutor_.session().playback().setPlaying(false);
    setCurrentIndex(0);
    watchFolder();
    lessonList_ = loadAllLessons();
    browser_->showLessons(lessonList_);
    setFocusProxy(browser_);
    setFocus();
}

void LessonsPage::chooseFolder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a Lesson Folder"));
    try {
        if (!folder.isEmpty()) {
            open(loadLesson(folder, overlayIds()));
        }
    } catch (const InputError& error) {
        showMessage(this, tr("The lesson cannot be opened."), QString::fromUtf8(error.what()));
    }
}

void LessonsPage::askToReset() {
    QMessageBox box(QMessageBox::NoIcon, tr("Reset Progress"),
                    tr("Forget your progress in every lesson?"),
                    QMessageBox::Reset | QMessageBox::Cancel, this);
    box.setDefaultButton(QMessageBox::Cancel);
    if (box.exec() != QMessageBox::Reset) {
        return;
    }
    if (!resetProgress()) {
        showMessage(this, tr("Progress was not reset."), tr("Its file cannot be written."));
    }
    browse();
}

// A file that was replaced drops out of the watcher, so the list is made anew each time.
void LessonsPage::watchFolder() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
        watcher_.removePaths(old);
    }
    if (court() == nullptr || tutor_.lesson().isInCourse()) {
        return;
    }
    QStringList paths{tutor_.lesson().folder};
    for (QDirIterator entry(paths.first(), QDir::AllEntries | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         entry.hasNext() && paths.size() < maxWatchedFiles;) {
        paths << entry.next();
    }
    watcher_.addPaths(paths);
}

void LessonsPage::reload() {
    if (court() == nullptr) {
        return;
    }
    try {
        tutor_.open(loadLesson(tutor_.lesson().folder, overlayIds()), tutor_.index());
    } catch (const InputError& error) {
        tutor_.complain(QString::fromUtf8(error.what()));
    }
    watchFolder();
}

// Enter comes here when no control wanted it.
void LessonsPage::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(court() != nullptr && isEnter(*event));
    if (event->isAccepted()) {
        pane_->pressLeadingButton();
    }
}

void LessonsPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous() && court() == nullptr) {
        browse();
    }
}

void LessonsPage::hideEvent(QHideEvent* /*event*/) {
    tutor_.session().playback().setPlaying(false);
}

void LessonsPage::resizeEvent(QResizeEvent* event) {
    QStackedWidget::resizeEvent(event);
    fitPane();
}

void LessonsPage::changeEvent(QEvent* event) {
    if (event->type() != QEvent::StyleChange) {
        return;
    }
    fitPane();
    if (isVisible() && court() == nullptr) {
        browser_->showLessons(lessonList_);
    }
}

void LessonsPage::fitPane() {
    const bool besideMath = !tutor_.lesson().steps.empty() && tutor_.step().showsMath;
    const int percent = magnification() == 1 ? 38 : besideMath ? 33 : 44;
    pane_->setFixedWidth(
        std::min(qRound(420 * magnification()), std::max(width() * percent / 100, 340)));
}

} // namespace ponglab
