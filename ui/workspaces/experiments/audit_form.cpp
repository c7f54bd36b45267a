#include "ui/workspaces/experiments/audit_form.h"

#include "base/text_file.h"
#include "experiments/audit.h"
#include "games/speaker/speaker_game.h"
#include "ui/kit/forms.h"
#include "ui/kit/player_choices.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {

AuditForm::AuditForm(const Profiles& profiles, const Thresholds& thresholds, QWidget* parent)
    : DesignForm(parent), m_thresholds(thresholds), m_builder(makeComboBox("audited")),
      m_pairs(makeSpinBox("pairs", 1, AuditRequest::mostPairs, AuditRequest{}.pairs)),
      m_seed(makeSpinBox("probeSeed", 0, INT_MAX, 1)),
      m_speaks(new QCheckBox(tr("Also seat it as speaker and as judge"))), m_probeNames(makeElidedLabel("")),
      m_chooseProbes(makeButton("chooseProbes", {}))
{
    listPlayersIn(*m_builder, speaker::game(), Seat::Builder, profiles);
    m_builder->removeItem(m_builder->findData("person"));
    m_builder->setCurrentIndex(std::max(0, m_builder->findData(toQString(profiles.preferred))));
    m_speaks->setChecked(true);
    QVBoxLayout* column = columnIn(this, 0, 10);
    column->addWidget(makeLabel(tr("Audit a listener"), "title"));
    column->addWidget(
        makeParagraph(tr("Does it ask when something is missing, notice what cannot be done, and take a "
                         "hint? Each probe has one designed flout, and a clean twin. For each family of "
                         "probes you get advice: automate, probe further, or keep a human.")));
    column->addWidget(makeProbesCard());
    column->addWidget(makeThresholdsCard());
    column->addStretch(1);
    connect(m_builder, &QComboBox::currentIndexChanged, this, &DesignForm::changed);
    connect(m_pairs, &QSpinBox::valueChanged, this, &DesignForm::changed);
    connect(m_seed, &QSpinBox::valueChanged, this, &DesignForm::changed);
    connect(m_speaks, &QCheckBox::toggled, this, &DesignForm::changed);
}

DesignForm* AuditForm::remade(const Profiles& profiles) const
{
    auto* form = new AuditForm(profiles, m_thresholds);
    // The first choice, a rule player, gives way to a model that has just been made the preferred one.
    if (const int builder = form->m_builder->findData(m_builder->currentData()); builder > 0) {
        form->m_builder->setCurrentIndex(builder);
    }
    form->m_pairs->setValue(m_pairs->value());
    form->m_seed->setValue(m_seed->value());
    form->m_speaks->setChecked(m_speaks->isChecked());
    form->setProbes(m_probes);
    return form;
}

void AuditForm::setProbes(const QStringList& paths)
{
    m_probes = paths;
    m_probeNames->setText(paths.isEmpty() ? tr("None") : paths.join(", "));
    m_chooseProbes->setText(paths.isEmpty() ? tr("Add situations…") : tr("Leave them out"));
    emit changed();
}

QWidget* AuditForm::makeProbesCard()
{
    setProbes({});
    connect(m_chooseProbes, &QPushButton::clicked, this, [this] {
        setProbes(m_probes.isEmpty() ? QFileDialog::getOpenFileNames(this, tr("Choose files of situations"))
                                     : QStringList());
    });
    QFormLayout* form = makeForm();
    addField(form, tr("Builder"), m_builder);
    addField(form, tr("Pairs in each family"), m_pairs,
             tr("With fewer than 22, even a perfect record is too uncertain to automate on."));
    addField(form, tr("Seed"), m_seed, tr("The same seed gives the same probes."));
    addField(form, tr("Your own probes"), m_probeNames, m_chooseProbes);
    form->addRow("", m_speaks);
    QVBoxLayout* card = titledCard(tr("Probes"));
    card->addLayout(form);
    return card->parentWidget();
}

QWidget* AuditForm::makeThresholdsCard()
{
    QVBoxLayout* card = titledCard(tr("Thresholds"));
    card->addWidget(makeParagraph(tr("They are held against the cautious end of each interval. A change "
                                     "needs no new run: open the results again."),
                                  "caption"));
    const auto forms = twoFormsIn(card);
    for (const Setting<Thresholds>& setting : Thresholds::table()) {
        const SettingInfo& info = setting.info;
        QSpinBox* field = makeSpinBox("threshold_" + toQString(info.key), info.lowest, info.highest,
                                      parseNumber<int>(setting.read(m_thresholds)).value());
        field->setSuffix("%");
        addField(forms.at(info.key.starts_with("human") ? 1 : 0), toQString(info.label), field,
                 toQString(info.help));
        connect(field, &QSpinBox::valueChanged, this, [this, &setting](int value) {
            setting.write(m_thresholds, std::to_string(value));
            try {
                m_thresholds.save();
            } catch (const StorageError& error) {
                emit failed(error.what());
            }
        });
    }
    return card->parentWidget();
}

DesignForm::Recipe AuditForm::recipe(const ModelOptions& options) const
{
    const AuditRequest given{{},
                             m_pairs->value(),
                             Seed{static_cast<std::uint64_t>(m_seed->value())},
                             m_probes,
                             m_speaks->isChecked()};
    return [given, options, player = m_builder->currentData().toString().toStdString()] {
        AuditRequest request = given;
        request.builder = PlayerSpec::parse(player);
        request.builder.setOptions(options);
        return runPlanOf(request);
    };
}

} // namespace tacit::ui
