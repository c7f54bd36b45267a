#include "ui/shell/rail.h"

#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"

namespace tacit::ui {
namespace {

QToolButton* makeRailButton(const QString& name, const QString& icon, const QString& text)
{
    QToolButton* button = makeToolButton(name, icon, text);
    button->setProperty("role", "rail");
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIconSize({20, 20});
    button->setFixedSize(80, 58);
    return button;
}

} // namespace

Rail::Rail(Preferences& preferences, QWidget* parent) : QFrame(parent), m_preferences(preferences)
{
    setProperty("role", "rail");
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/tacit.svg").pixmap(QSize(36, 36), devicePixelRatioF()));
    logo->setAlignment(Qt::AlignCenter);
    logo->setFixedHeight(52);
    logo->setAccessibleName("Tacit");
    QVBoxLayout* column = columnIn(this, 3, 4);
    column->addWidget(logo);
    int id = 0;
    for (QToolButton* button : {makeRailButton("railHome", "house", tr("Home")),
                                makeRailButton("railPlay", "play-circle", tr("Play")),
                                makeRailButton("railLibrary", "collection", tr("Library")),
                                makeRailButton("railAnnotate", "tags", tr("Annotate")),
                                makeRailButton("railExperiments", "bar-chart-line", tr("Experiments")),
                                makeRailButton("railStudies", "clipboard-data", tr("Studies")),
                                makeRailButton("railScenarios", "boxes", tr("Scenarios")),
                                makeRailButton("railModels", "cpu", tr("Models"))}) {
        button->setCheckable(true);
        button->setShortcut(QKeySequence(QString("Ctrl+%1").arg(id + 1)));
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
        m_buttons.addButton(button, id++);
        column->addWidget(button);
    }
    connect(&m_buttons, &QButtonGroup::idClicked, this,
            [this](int clicked) { emit chosen(static_cast<Workspace>(clicked)); });

    QToolButton* theme = makeRailButton("theme", "moon", tr("Switch between light and dark"));
    const auto showTheme = [theme] {
        const bool dark = Theme::instance().isDark();
        theme->setText(dark ? tr("Light") : tr("Dark"));
        theme->setIcon(themedIcon(dark ? "sun" : "moon"));
    };
    showTheme();
    connect(&Theme::instance(), &Theme::changed, this, showTheme);
    connect(theme, &QToolButton::clicked, this, &Rail::switchTheme);
    column->addStretch();
    column->addWidget(theme);
}

void Rail::switchTheme()
{
    Theme::instance().apply(!Theme::instance().isDark());
    m_preferences.setDark(Theme::instance().isDark());
}

void Rail::setCurrent(Workspace workspace)
{
    m_buttons.button(static_cast<int>(workspace))->setChecked(true);
}

} // namespace tacit::ui
