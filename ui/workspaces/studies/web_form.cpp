#include "ui/workspaces/studies/web_form.h"

#include "base/text_file.h"
#include "studies/hosting.h"
#include "ui/kit/forms.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {

namespace {

using WebPlace = JsonFields::Place;

QWidget* makeGroupsCard(JsonFields& fields, const Profiles& profiles)
{
    QVBoxLayout* card = titledCard(QObject::tr("Groups"));
    card->addWidget(
        makeParagraph(QObject::tr("People play together if a partner is “Another participant”, under Games "
                                  "or Conditions. They meet in a lobby after the instructions."),
                      "caption"));
    const auto [left, right] = twoFormsIn(card);
    const GroupRules usual;
    addField(left, QObject::tr("Seconds in the lobby"),
             fields.number(WebPlace("/groups/lobby_seconds"), static_cast<int>(usual.lobbyLimit.count()),
                           {1, 7200}),
             QObject::tr("Someone who has no group by then is thanked, paid and sent back."));
    addField(
        left, QObject::tr("Seconds idle"),
        fields.number(WebPlace("/groups/idle_seconds"), static_cast<int>(usual.idleLimit.count()), {1, 7200}),
        QObject::tr("Someone who keeps the others waiting this long, without a key or a touch, has left. "
                    "They are warned first."));
    addField(right, QObject::tr("If someone leaves"),
             fields.choice(WebPlace("/groups/on_leaving"),
                           {{Json(), QObject::tr("End the study for the others")},
                            {nameOf(OnLeaving::Wait), QObject::tr("Wait for them")},
                            {nameOf(OnLeaving::StandIn), QObject::tr("Seat a stand-in")}},
                           JsonFields::Effect::OnOthers));
    if (fields.at(WebPlace("/groups/on_leaving")) == nameOf(OnLeaving::StandIn)) {
        JsonFields::Choices players{{Json(), QObject::tr("Rule player")}};
        for (const ModelProfile& profile : profiles.all) {
            players.emplace_back(profile.name, QObject::tr("Model: %1").arg(toQString(profile.name)));
        }
        addField(right, QObject::tr("Stand-in"), fields.choice(WebPlace("/groups/stand_in"), players),
                 QObject::tr("It is recorded, and the game stays out of the main figures."));
    }
    return card->parentWidget();
}

QWidget* makeLimitsCard(JsonFields& fields)
{
    QVBoxLayout* card = titledCard(QObject::tr("Limits"));
    const auto [left, right] = twoFormsIn(card);
    addField(
        left, QObject::tr("Places"),
        fields.number(WebPlace("/hosting/places"), 0, {0, 100'000}, QObject::tr("As many as are wanted")),
        QObject::tr(
            "Those who complete or are under way take a place. Anyone else is told that the study is full."));
    addField(
        right, QObject::tr("Spending limit ($)"),
        fields.decimal(WebPlace("/hosting/spending_limit"), QString::number(Hosting::usualSpendingLimit)),
        QObject::tr("It covers the models of the whole study. 0 means none."));
    return card->parentWidget();
}

QWidget* makeRecruiterCard(JsonFields& fields)
{
    QVBoxLayout* card = titledCard(QObject::tr("Recruiter"));
    QPushButton* prolific = makeButton("useProlific", QObject::tr("Fill in for Prolific"));
    QObject::connect(prolific, &QPushButton::clicked, &fields, [&fields] {
        fields.set(WebPlace("/hosting/id_parameter"), "PROLIFIC_PID");
        fields.set(WebPlace("/hosting/redirect"), "https://app.prolific.com/submissions/complete?cc={code}",
                   JsonFields::Effect::OnOthers);
    });
    QFormLayout* form = makeForm();
    card->addLayout(form);
    addField(form, QObject::tr("Id in the address"),
             fields.line(WebPlace("/hosting/id_parameter"),
                         QObject::tr("None: anyone with the link can take part")),
             prolific);
    addField(form, QObject::tr("Way back"),
             fields.line(WebPlace("/hosting/redirect"),
                         QObject::tr("A web address, with {code} where the code goes")));
    card->addWidget(makeParagraph(
        QObject::tr("Each way out can have a completion code, and an address of its own."), "caption"));
    const std::array names{QObject::tr("Completed"),      QObject::tr("Did not consent"),
                           QObject::tr("Screened out"),   QObject::tr("Failed a check"),
                           QObject::tr("Waited in vain"), QObject::tr("Partner left"),
                           QObject::tr("Dropped out"),    QObject::tr("Study was full")};
    QFormLayout* ways = makeForm();
    card->addLayout(ways);
    for (const WayOut way : allOf<WayOut>()) {
        const WebPlace place = WebPlace("/hosting/ways_out") / std::string(nameOf(way));
        const QString& name = names.at(static_cast<std::size_t>(way));
        QWidget* code =
            fields.line(place / "code",
                        way == WayOut::FailedCheck ? QObject::tr("As if completed") : QObject::tr("No code"));
        QWidget* redirect = fields.line(place / "redirect", QObject::tr("The way back, if there is a code"));
        code->setAccessibleName(QObject::tr("%1: code").arg(name));
        code->setFixedWidth(180);
        redirect->setAccessibleName(QObject::tr("%1: address").arg(name));
        auto* both = new QWidget;
        both->setLayout(rowOf({code, redirect}));
        addField(ways, name, both);
    }
    alignLabels({form, ways});
    return card->parentWidget();
}

} // namespace

QWidget* makeWebForm(JsonFields& fields, const Profiles& profiles)
{
    auto* whole = new QWidget;
    QVBoxLayout* column = columnIn(whole, 0, 10);
    for (QWidget* card :
         {makeGroupsCard(fields, profiles), makeLimitsCard(fields), makeRecruiterCard(fields)}) {
        column->addWidget(card);
    }
    return whole;
}

} // namespace tacit::ui
