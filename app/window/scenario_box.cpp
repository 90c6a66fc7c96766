#include "app/window/scenario_box.h"

#include "app/window/documents.h"
#include "core/files/presets.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>

namespace ponglab {

QComboBox* makeScenarioBox(Documents& documents, const QList<QAction*>& questions) {
    auto* box = newControl<QComboBox>();
    box->setObjectName("scenario");
    box->setAccessibleName(QObject::tr("Scenario"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(17);
    box->setMaxVisibleItems(20);
    for (const std::string& id : presetIds()) {
        const Scenario preset = loadPreset(id);
        box->addItem(tq(preset.title), qs(id));
        box->setItemData(box->count() - 1, tq(preset.description), Qt::ToolTipRole);
    }
    const int presets = box->count();
    for (const QAction* question : questions) {
        box->addItem(question->text(), question->objectName());
    }
    const int offered = box->count();
    QObject::connect(&documents, &Documents::changed, box, [box, presets, offered, &documents] {
        box->removeItem(offered);
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 8); // a question is long
        if (const int asked = box->findText(documents.displayName());
            documents.source().isEmpty() && asked >= presets) {
            box->setCurrentIndex(asked);
            return;
        }
        if (box->findData(documents.source()) < 0) {
            box->addItem(documents.displayName(), documents.source());
        }
        box->setCurrentIndex(box->findData(documents.source()));
    });
    QObject::connect(box, &QComboBox::activated, &documents,
                     [box, presets, questions, &documents](int index) {
                         if (index < presets) {
                             documents.open(box->itemData(index).toString());
                         } else if (QAction* question = questions.value(index - presets)) {
                             question->trigger();
                         }
                     });
    return box;
}

} // namespace ponglab
