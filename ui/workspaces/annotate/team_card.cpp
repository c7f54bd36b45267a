#include "ui/workspaces/annotate/team_card.h"

#include "ui/kit/widgets.h"

#include <QFileDialog>
#include <QSpinBox>

namespace tacit::ui {
namespace {

QSpinBox* makeNumber(const QString& name, const QString& description, const QString& pattern,
                     std::array<int, 3> lowValueHigh)
{
    auto* number = new QSpinBox;
    number->setObjectName(name);
    number->setAccessibleName(description);
    number->setToolTip(description);
    number->setPrefix(pattern.section(u'#', 0, 0));
    number->setSuffix(pattern.section(u'#', 1));
    number->setRange(lowValueHigh[0], lowValueHigh[2]);
    number->setValue(lowValueHigh[1]);
    number->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return number;
}

} // namespace

TeamCard::TeamCard(QWidget* parent)
    : QFrame(parent), m_names(makeLineEdit("annotators", tr("Annotators' names, with commas between"))),
      m_size(makeNumber("sampleSize", tr("Utterances in all"), tr("# utterances"), {1, 100, 999'999})),
      m_overlap(
          makeNumber("overlap", tr("The share that every annotator labels"), tr("#% overlap"), {0, 20, 100})),
      m_seed(
          makeNumber("sampleSeed", tr("The same seed gives the same sample"), tr("Seed #"), {0, 1, 999'999}))
{
    setProperty("role", "card");
    m_names->setAccessibleName(tr("Annotators"));
    QPushButton* write = makeButton("writePackets", tr("Write a packet for each…"), "download");
    QPushButton* open = makeButton("openPacket", tr("Open my packet…"));
    QPushButton* merge = makeButton("mergePackets", tr("Merge returns…"));
    QHBoxLayout* numbers = rowOf({m_size, m_overlap, m_seed}, 6);
    numbers->setStretch(0, 9);
    numbers->setStretch(1, 8);
    numbers->setStretch(2, 6);
    QVBoxLayout* column = columnIn(this, 16, 8);
    column->addWidget(makeLabel(tr("Work as a team"), "heading"));
    column->addWidget(m_names);
    column->addLayout(numbers);
    column->addWidget(write);
    column->addLayout(rowOf({open, merge}, 6));
    column->addStretch();
    const QString filter = tr("Packets (*.tacit-packet.json);;All files (*)");
    connect(write, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Save the packets in"));
            !folder.isEmpty()) {
            emit sampleWanted(request(), folder);
        }
    });
    connect(open, &QPushButton::clicked, this, [this, filter] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a packet"), {}, filter);
            !path.isEmpty()) {
            emit openWanted(path);
        }
    });
    connect(merge, &QPushButton::clicked, this, [this, filter] {
        if (const QStringList paths =
                QFileDialog::getOpenFileNames(this, tr("Merge returned packets"), {}, filter);
            !paths.isEmpty()) {
            emit mergeWanted(paths);
        }
    });
}

SampleRequest TeamCard::request() const
{
    SampleRequest request{
        {}, m_size->value(), m_overlap->value(), Seed{static_cast<std::uint64_t>(m_seed->value())}};
    for (const QString& name : m_names->text().trimmed().split(u',', Qt::SkipEmptyParts)) {
        request.annotators.push_back(name.trimmed().toStdString());
    }
    return request;
}

} // namespace tacit::ui
