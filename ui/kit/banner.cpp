#include "ui/kit/banner.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"

#include <QAccessible>
#include <QDialog>
#include <QPainter>
#include <QStyle>
#include <fmt/format.h>

namespace tacit::ui {
namespace {

constexpr std::size_t digestLength = 3;

struct ToneLook {
    const char* property;
    const char* icon;
    const char* color;
};

ToneLook lookOf(Banner::Tone tone)
{
    constexpr std::array<ToneLook, 4> looks{{{"info", "info-circle", "accent"},
                                             {"good", "check-circle", "good"},
                                             {"warning", "exclamation-triangle", "warning"},
                                             {"error", "exclamation-triangle", "bad"}}};
    return looks.at(static_cast<std::size_t>(tone));
}

} // namespace

Banner::Banner(const QString& name, QWidget* parent)
    : QFrame(parent), m_text(makeParagraph({}, "")), m_remedies(rowOf({})),
      m_more(makeToolButton("showAll", {}, tr("Show every message"))),
      m_close(makeToolButton("dismiss", "x-lg", tr("Dismiss")))
{
    setObjectName(name);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(42, 7, 8, 7);
    row->addWidget(m_text, 1);
    row->addLayout(m_remedies);
    row->addWidget(m_more);
    row->addWidget(m_close);
    m_more->setText(tr("Show all"));
    connect(m_more, &QToolButton::clicked, this, [this] {
        QDialog dialog(this);
        QPlainTextEdit* list = makeReadOnlyText("allMessages", tr("Every message"));
        list->setPlainText(m_details);
        columnIn(&dialog, 12, 0)->addWidget(list);
        dialog.resize(window()->size() * 0.7);
        dialog.exec();
    });
    connect(m_close, &QToolButton::clicked, this, &Banner::dismiss);
    hide();
}

void Banner::post(Tone tone, const QString& text, const std::vector<Remedy>& remedies)
{
    if (!isHidden() && tone == m_tone && text == m_text->text()) {
        return;
    }
    const auto names = [](const std::vector<Remedy>& all) {
        QStringList texts;
        std::ranges::transform(all, std::back_inserter(texts),
                               [](const Remedy& remedy) { return remedy.name + remedy.text; });
        return texts;
    };
    // Progress is posted often, and a button that is replaced between press and release misses its click.
    const bool sameButtons =
        !isHidden() && tone == m_tone && !remedies.empty() && names(remedies) == names(m_acts);
    m_acts = remedies;
    m_more->hide();
    m_tone = tone;
    m_text->setText(text);
    setAccessibleName(text);
    if (sameButtons) {
        return;
    }

    while (const std::unique_ptr<QLayoutItem> item{m_remedies->takeAt(0)}) {
        // The old buttons are deleted later, because one of them may be handling its click right now.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Remedy& remedy : remedies) {
        QPushButton* button = m_remedies->count() == 0 && tone != Tone::Info
                                  ? makePrimaryButton(remedy.name, remedy.text)
                                  : makeButton(remedy.name, remedy.text);
        connect(button, &QPushButton::clicked, this, [this, index = m_remedies->count()] {
            // The function is copied, because it may post another message and so replace `m_acts`.
            const auto act = m_acts.at(index).act;
            act();
        });
        m_remedies->addWidget(button);
        button->show();
    }
    m_close->setVisible(remedies.empty() && m_isClosable);
    setProperty("tone", lookOf(tone).property);
    style()->polish(this);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::setDetails(const std::vector<std::string>& messages)
{
    m_details = toQString(fmt::format("{}", fmt::join(messages, "\n")));
    m_more->setVisible(messages.size() > digestLength);
}

bool Banner::attempt(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        post(Tone::Error, error.what());
        return false;
    }
}

void Banner::dismiss()
{
    hide();
    m_text->clear();
}

void Banner::focusRemedy()
{
    if (m_remedies->count() > 0) {
        m_remedies->itemAt(0)->widget()->setFocus();
    }
}

QString Banner::text() const
{
    return m_text->text();
}

void Banner::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    paintIcon(painter, lookOf(m_tone).icon, {14, height() / 2.0 - 9, 18, 18},
              themeColor(lookOf(m_tone).color));
}

QString digestOf(const std::vector<std::string>& messages)
{
    QStringList lines;
    for (std::size_t index = 0; index < std::min(digestLength, messages.size()); ++index) {
        lines.push_back(toQString(messages[index]));
    }
    if (messages.size() > digestLength) {
        lines.push_back(Banner::tr("… and %1 more.").arg(messages.size() - digestLength));
    }
    return lines.join(u'\n');
}

} // namespace tacit::ui
