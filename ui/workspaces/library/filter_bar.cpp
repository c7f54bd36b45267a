#include "ui/workspaces/library/filter_bar.h"

#include "base/text_file.h"
#include "ui/kit/game_list.h"
#include "ui/kit/widgets.h"
#include "ui/style/icons.h"

#include "players/plain_words.h"
#include <QAbstractItemView>
#include <QMultiMap>
#include <QShortcut>

namespace tacit::ui {
namespace {

QString wordsOfTag(Facet facet, const QString& tag)
{
    const QString words = tag.mid(tagOf(facet, "").size());
    return toQString(facet == Facet::Condition ? plainCondition(words.section(" = ", 0, 0).toStdString(),
                                                                words.section(" = ", 1).toStdString())
                                               : plainPlayers(words.toStdString()));
}

} // namespace

FilterBar::FilterBar(GameList& gameList, QWidget* parent) : QWidget(parent), m_gameList(gameList)
{
    QLineEdit* search = makeLineEdit("search", tr("Search what was said"));
    search->setAccessibleName(tr("Search"));
    search->setToolTip(tr("Finds games with all these words. Put a phrase in quotes."));
    search->setClearButtonEnabled(true);
    search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    QHBoxLayout* row = rowOf({});
    row->addWidget(search, 5);
    for (const Facet facet : allOf<Facet>()) {
        QComboBox* box = m_boxes[facet] = makeComboBox("filter_" + toQString(nameOf(facet)));
        box->setAccessibleName(tr("Filter by %1").arg(toQString(nameOf(facet))));
        box->setMaxVisibleItems(18);
        box->view()->setMinimumWidth(380);
        row->addWidget(box, 3);
        connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::apply);
    }
    setLayout(row);
    listValues();
    connect(search, &QLineEdit::textChanged, &gameList, &GameList::setQuery);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search,
            qOverload<>(&QWidget::setFocus));
    connect(&gameList, &GameList::listed, this, &FilterBar::listValues);
}

void FilterBar::listValues()
{
    QHash<QString, int> counts;
    for (const GameListing& game : m_gameList.all().games) {
        std::ranges::for_each(game.tags, [&](const QString& tag) { ++counts[tag]; });
    }
    for (const auto& [facet, box] : m_boxes) {
        const QSignalBlocker quiet(box);
        const QString chosen = box->currentData().toString();
        const QString prefix = tagOf(facet, "");
        // The chosen value stays on offer even when no game has it any more, or the filter would change
        // unasked.
        QStringList tags = counts.keys() << chosen;
        tags.removeIf([&](const QString& tag) { return !tag.startsWith(prefix); });
        tags.removeDuplicates();
        QMultiMap<QString, std::pair<QString, QString>> sorted;
        for (const QString& tag : tags) {
            const QString words = wordsOfTag(facet, tag);
            sorted.insert(words.toLower(), {words, tag});
        }
        box->clear();
        box->addItem(tr("Any %1").arg(toQString(nameOf(facet))), QString());
        for (const auto& [words, tag] : sorted) {
            box->addItem(words + toQString(" (" + counted(counts.value(tag), "game") + ")"), tag);
        }
        box->setCurrentIndex(std::max(0, box->findData(chosen)));
    }
}

void FilterBar::apply()
{
    QStringList tags;
    for (const auto& [facet, box] : m_boxes) {
        if (box->currentIndex() > 0) {
            tags << box->currentData().toString();
        }
    }
    m_gameList.setFilters(tags);
}

} // namespace tacit::ui
