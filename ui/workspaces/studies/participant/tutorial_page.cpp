#include "base/text_file.h"
#include "studies/tutorial.h"
#include "ui/kit/widgets.h"
#include "ui/scene/scene_view.h"
#include "ui/workspaces/studies/participant/pages.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

/// Leads a participant through turning the board, zooming, and naming the hidden block's color. The Continue
/// button appears once all three are done.
class TutorialPage : public QWidget {
public:
    TutorialPage(const QString& title, const Phrases& phrases, Renderer& renderer,
                 const std::function<void()>& next)
        : m_phrases(phrases), m_task(makeParagraph({}, "reading")), m_view(new SceneView(renderer)),
          m_colors(new QWidget), m_next(makePrimaryButton("continue", phrases("page.continue")))
    {
        m_task->setObjectName("tutorialTask");
        m_view->setObjectName("tutorialBoard");
        m_view->setAccessibleName(phrases("board.name"));
        m_view->setBoard(tutorialBoard());
        m_view->setPose(m_from);
        m_view->setOverlay(
            {.seats = {{Seat::Builder, phrases("board.front")}}, .letters = true, .phrases = phrases});
        setFocusProxy(m_view);
        m_colors->setLayout(rowOf({}));
        for (const Color color : tutorialChoices) {
            QPushButton* button = makeButton("seen_" + toQString(nameOf(color)),
                                             toQString(phrases.named("color.", nameOf(color))));
            m_colors->layout()->addWidget(button);
            connect(button, &QPushButton::clicked, this,
                    [this, color] { showTask(color == tutorialColor ? Task::Done : Task::LookAgain); });
        }
        QHBoxLayout* bottom = rowOf({m_task, m_colors, m_next}, 12);
        bottom->setStretch(0, 1);
        bottom->addStrut(52);
        QVBoxLayout* column = columnIn(this, 32, 14);
        column->addWidget(makeLabel(title, "display"));
        column->addLayout(bottom);
        column->addWidget(m_view, 1);
        connect(m_next, &QPushButton::clicked, this, next);
        connect(m_view, &SceneView::poseChanged, this, [this](Pose pose) {
            if (m_current == Task::Turn && std::abs(pose.yaw - m_from.yaw) >= 20) {
                m_from = pose;
                showTask(Task::Zoom);
            } else if (m_current == Task::Zoom && pose.zoom != m_from.zoom) {
                showTask(Task::Look);
            }
        });
        showTask(Task::Turn);
    }

private:
    enum class Task : std::uint8_t { Turn, Zoom, Look, LookAgain, Done };

    void showTask(Task task)
    {
        constexpr auto keys = nameList("turn", "zoom", "look", "look_again", "done");
        m_current = task;
        m_task->setText(toQString(m_phrases.named("tutorial.", keys.at(static_cast<std::size_t>(task)))));
        m_colors->setVisible(task == Task::Look || task == Task::LookAgain);
        m_next->setVisible(task == Task::Done);
    }

    Phrases m_phrases;
    QLabel* m_task;
    SceneView* m_view;
    QWidget* m_colors;
    QPushButton* m_next;
    Pose m_from{0, 22, 1};
    Task m_current = Task::Turn;
};

} // namespace

QWidget* makeTutorialPage(const QString& title, const Phrases& phrases, Renderer& renderer,
                          const std::function<void()>& next)
{
    return new TutorialPage(title, phrases, renderer, next);
}

} // namespace tacit::ui
