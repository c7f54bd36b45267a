#include "ui/workspaces/scenarios/scenarios_page.h"

#include "authoring/tour.h"
#include "base/data_files.h"
#include "base/loose_json.h"
#include "base/text_file.h"
#include "labels/codebook.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/forms.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/scenarios/scenario_editor.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

void fillTourStep(QVBoxLayout* card, JsonFields& fields, const JsonFields::Place& place)
{
    const auto [left, right] = twoFormsIn(card);
    addField(left, ScenariosPage::tr("Heading"), fields.line(place / "heading"));
    addField(left, ScenariosPage::tr("Caption"), fields.paragraphs(place / "caption", 72));
    addField(right, ScenariosPage::tr("Seconds"),
             fields.number(place / "seconds", 0, {0, 3600}, ScenariosPage::tr("Until a key is pressed")));
    if (fields.at(place / "game").is_null()) {
        return;
    }
    JsonFields::Choices seats{{Json(), ScenariosPage::tr("Everything")}};
    std::ranges::transform(allOf<Seat>(), std::back_inserter(seats), [](Seat seat) {
        return std::pair(Json(nameOf(seat)), ScenariosPage::tr("What %1 sees").arg(toQString(nameOf(seat))));
    });
    addField(right, ScenariosPage::tr("Shows"), fields.choice(place / "seat", seats));
    right->addRow("", fields.flag(place / "readings",
                                  ScenariosPage::tr("The readings of the last words, as ghosts"), false));
    right->addRow("",
                  fields.flag(place / "try", ScenariosPage::tr("The viewer speaks for that seat"), false));
}

} // namespace

ScenariosPage::ScenariosPage(Renderer& renderer, Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_banner(new Banner("scenariosBanner")),
      m_pages(new QStackedWidget), m_editor(new ScenarioEditor(renderer)),
      m_tourArea(makeScrollArea(new QWidget))
{
    QPushButton* back = makeButton("backToEditor", tr("Back to the editor"), "arrow-left");
    QHBoxLayout* header = rowOf({makeLabel(tr("Scenarios"), "display"), nullptr, back});
    for (const auto& [name, text, make] :
         {std::tuple{"newStructures", tr("New structures"), &ScenarioDraft::ofStructures},
          {"newItems", tr("New speaker items"), &ScenarioDraft::ofStimuli}}) {
        QPushButton* button = makeButton(name, text, "plus-lg");
        header->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, blank = make] {
            m_pages->setCurrentWidget(m_editor);
            if (mayClose()) {
                attempt([&] { m_editor->edit(blank(), {}, m_preferences.gamesFolder()); });
            }
        });
    }
    QPushButton* open = makeButton("openScenario", tr("Open…"), "folder2-open");
    QPushButton* tour = makeButton("myTour", tr("My tour"), "easel");
    header->addWidget(open);
    header->addWidget(tour);
    m_pages->addWidget(m_editor);
    m_pages->addWidget(m_tourArea);
    back->hide();
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->setContentsMargins(20, 16, 20, 14);
    column->addLayout(header);
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    m_editor->edit(ScenarioDraft::ofStructures(), {}, preferences.gamesFolder());
    connect(m_pages, &QStackedWidget::currentChanged, back,
            [back](int index) { back->setVisible(index > 0); });
    connect(back, &QPushButton::clicked, this, [this] { m_pages->setCurrentWidget(m_editor); });
    connect(open, &QPushButton::clicked, this, &ScenariosPage::openScenario);
    connect(tour, &QPushButton::clicked, this, &ScenariosPage::showTour);
    connect(m_editor, &ScenarioEditor::playWanted, this, &ScenariosPage::playWanted);
}

bool ScenariosPage::mayClose()
{
    return m_editor->mayDiscard();
}

void ScenariosPage::attempt(const std::function<void()>& work)
{
    m_banner->dismiss();
    m_banner->attempt([&] {
        requireResources();
        work();
    });
}

void ScenariosPage::openScenario()
{
    m_pages->setCurrentWidget(m_editor);
    const QString shipped = QFileInfo(shippedDataFolder() + "/scenarios").canonicalFilePath();
    const QString path =
        mayClose() ? QFileDialog::getOpenFileName(this, tr("Open a scenario"), shipped,
                                                  tr("Scenarios (*.json *.csv *.tsv *.txt);;All files (*)"))
                   : "";
    attempt([&] {
        if (!path.isEmpty()) {
            // Someone else's format, or a file that came with Tacit, is never written over.
            const bool isOwn =
                (declaresFormat(path, "tacit-structures") || declaresFormat(path, "tacit-stimuli")) &&
                !QFileInfo(path).canonicalFilePath().startsWith(shipped);
            m_editor->edit(ScenarioDraft(readScenario(path)), isOwn ? path : "", m_preferences.gamesFolder());
        }
    });
}

void ScenariosPage::showEvent(QShowEvent* /*event*/)
{
    if (m_pages->currentWidget() == m_tourArea) {
        showTour();
    }
}

void ScenariosPage::showTour()
{
    const QString path = m_preferences.ownTourPath();
    m_pages->setCurrentWidget(m_tourArea);
    if (!QFileInfo::exists(path)) {
        QLabel* empty = makeParagraph(tr("Your tour has no steps yet.\nReplay a game, stop at a moment worth "
                                         "showing, and choose Share, then Bookmark."));
        empty->setAlignment(Qt::AlignCenter);
        m_tourArea->setWidget(empty);
        return;
    }
    attempt([&] {
        auto fields = std::make_unique<JsonFields>(readTourJson(path));
        m_tourArea->setWidget(new QWidget);
        m_tour = std::move(fields);
        connect(m_tour.get(), &JsonFields::changed, this,
                [this, path] { attempt([&] { saveTourJson(m_tour->document(), path); }); });
        connect(
            m_tour.get(), &JsonFields::reshaped, this, [this] { m_tourArea->setWidget(makeTourForm()); },
            Qt::QueuedConnection);
        m_tourArea->setWidget(makeTourForm());
    });
}

QWidget* ScenariosPage::makeTourForm()
{
    QPushButton* copy = makeButton("saveTourAs", tr("Save a copy…"));
    QPushButton* play = makePrimaryButton("playTour", tr("Play the tour"), "play-fill");
    connect(play, &QPushButton::clicked, this, [this] { emit tourWanted(m_preferences.ownTourPath()); });
    connect(copy, &QPushButton::clicked, this, [this] {
        if (const QString path = askWhereToSave(
                this,
                QDir(m_preferences.gamesFolder()).filePath(fileNameFrom(textOf(m_tour->document(), "title"))),
                "json");
            !path.isEmpty()) {
            attempt([&] { saveTourJson(m_tour->document(), path); });
        }
    });
    auto* form = new QWidget;
    QVBoxLayout* column = columnIn(form, 0, 10);
    column->addLayout(rowOf({m_tour->line(JsonFields::Place("/title"), tr("A title")), copy, play}));
    column->addWidget(m_tour->list(
        JsonFields::Place("/steps"), {tr("step")}, [](int) { return Json::object(); },
        [this](QVBoxLayout* card, const JsonFields::Place& place) { fillTourStep(card, *m_tour, place); }));
    column->addStretch(1);
    return form;
}

} // namespace tacit::ui
