#include "ui/workspaces/experiments/results/figure_dialog.h"

#include "base/text_file.h"
#include "charts/axis.h"
#include "ui/kit/banner.h"
#include "ui/kit/chart_painting.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/forms.h"
#include "ui/kit/widgets.h"

#include <QDir>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QScrollArea>

namespace tacit::ui {

namespace {

QString usualCaptionOf(const Chart& chart)
{
    const QString title = toQString(chart.title);
    const bool endsSentence = title.isEmpty() || QString(".?!").contains(title.back());
    const auto first = chart.data.front().unitMeans();
    const bool isWithin = chart.form == Chart::Form::Estimates && chart.data.size() > 1 &&
                          chart.data[0].series == chart.data[1].series &&
                          std::ranges::any_of(chart.data[1].unitMeans(),
                                              [&](const auto& own) { return first.contains(own.first); });
    return (title + (endsSentence ? " " : ". ") + toQString(captionOf(chart)) +
            (isWithin
                 ? FigureDialog::tr(" Any thin lines join the points of one %1.").arg(toQString(chart.unit))
                 : ""))
        .trimmed();
}

} // namespace

FigureDialog::FigureDialog(Chart chart, QString folder, QWidget* parent)
    : QDialog(parent), m_chart(std::move(chart)), m_folder(std::move(folder)),
      m_banner(new Banner("figureBanner")), m_width(makeComboBox("figureWidth")),
      m_isGrey(new QCheckBox(tr("Black and grey only"))), m_title(makeLineEdit("figureTitle", tr("None"))),
      m_caption(new QPlainTextEdit), m_preview(new QLabel)
{
    setObjectName("figureDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export a figure"));
    resize(QSize(1160, 660).boundedTo(parent->window()->size() - QSize(40, 40)));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(tr("Preview"));
    QScrollArea* options = makeScrollArea(makeOptions());
    options->setFixedWidth(380);
    QScrollArea* page = makeScrollArea(m_preview);
    page->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);

    QPushButton* done = makeButton("closeFigure", tr("Close"));
    connect(done, &QPushButton::clicked, this, &QDialog::close);
    QHBoxLayout* buttons = rowOf({done, nullptr});
    for (const QString format : {"PNG", "SVG", "PDF"}) {
        QPushButton* button = (format == "PDF" ? makePrimaryButton : makeButton)(
            "save" + format, tr("Save as %1…").arg(format), "download");
        button->setDefault(format == "PDF");
        connect(button, &QPushButton::clicked, this, [this, format] { save(format.toLower()); });
        buttons->addWidget(button);
    }
    QVBoxLayout* column = columnIn(this, 16, 10);
    column->addLayout(rowOf({options, page}, 16), 1);
    column->addWidget(m_banner);
    column->addLayout(buttons);
    refresh();
}

QWidget* FigureDialog::makeOptions()
{
    m_width->addItem(tr("One column, 85 mm"), 85);
    m_width->addItem(tr("Two columns, 175 mm"), 175);
    m_isGrey->setObjectName("figureGrey");
    m_caption->setObjectName("figureCaption");
    m_caption->setTabChangesFocus(true);
    m_caption->setFixedHeight(130);
    m_caption->setPlaceholderText(tr("None"));

    m_caption->setPlainText(usualCaptionOf(m_chart));
    QFormLayout* form = makeForm();
    addField(form, tr("Width"), m_width);
    form->addRow("", m_isGrey);
    addField(form, tr("Title"), m_title);
    for (const auto& [name, label, field] : {std::tuple{"figureMeasure", tr("Measure"), &Chart::measure},
                                             {"figureAcross", tr("Other axis"), &Chart::across}}) {
        QLineEdit* edit = makeLineEdit(name, tr("None"));
        edit->setText(toQString(m_chart.*field));
        edit->setCursorPosition(0);
        connect(edit, &QLineEdit::textChanged, this, [this, own = field](const QString& text) {
            m_chart.*own = text.toStdString();
            refresh();
        });
        addField(form, label, edit);
    }
    addField(form, tr("Scale"), makeRangeBoxes(),
             tr("The scale grows to keep every point and interval in view."));
    if (m_chart.form == Chart::Form::Estimates) {
        addNames(form, &Datum::category, "figureLabel");
    }
    if (std::ranges::count(m_chart.data, m_chart.data.front().series, &Datum::series) <
        std::ssize(m_chart.data)) {
        addNames(form, &Datum::series, "figureLegend");
    }
    addField(form, tr("Caption"), m_caption,
             tr("If the journal sets captions itself, cut this one and paste it there."));
    connect(m_width, &QComboBox::currentIndexChanged, this, &FigureDialog::refresh);
    connect(m_isGrey, &QCheckBox::toggled, this, &FigureDialog::refresh);
    connect(m_title, &QLineEdit::textChanged, this, &FigureDialog::refresh);
    connect(m_caption, &QPlainTextEdit::textChanged, this, &FigureDialog::refresh);
    auto* options = new QWidget;
    QVBoxLayout* column = columnIn(options, 0, 0);
    column->addLayout(form);
    column->addStretch(1);
    return options;
}

QWidget* FigureDialog::makeRangeBoxes()
{
    const double unit = m_chart.scale == Scale::Share ? 100 : 1;
    m_chart.axis = Axis::ofValues(m_chart).range();
    const auto boxFor = [&](const char* name, const QString& description, double Range::*end) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setAccessibleName(description);
        box->setRange(-1e9, 1e9);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setValue(unit * ((*m_chart.axis).*end));
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, end, unit](double value) {
            (*m_chart.axis).*end = value / unit;
            refresh();
        });
        return box;
    };
    QHBoxLayout* row = rowOf({boxFor("figureFrom", tr("The low end of the scale"), &Range::low),
                              makeLabel(tr("to"), "muted"),
                              boxFor("figureTo", tr("The high end of the scale"), &Range::high)});
    row->setStretch(0, 1);
    row->setStretch(2, 1);
    auto* both = new QWidget;
    both->setLayout(row);
    return both;
}

void FigureDialog::addNames(QFormLayout* form, std::string Datum::*field, const QString& prefix)
{
    std::set<std::string> seen;
    for (const Datum& first : m_chart.data) {
        const std::string name = first.*field;
        if (!seen.insert(name).second) {
            continue;
        }
        std::vector<Datum*> named;
        for (Datum& datum : m_chart.data) {
            if (datum.*field == name) {
                named.push_back(&datum);
            }
        }
        QLineEdit* edit = makeLineEdit(prefix + QString::number(seen.size()), toQString(name));
        edit->setText(toQString(name));
        edit->setCursorPosition(0);
        connect(edit, &QLineEdit::textChanged, this,
                [this, named, field, number = seen.size()](const QString& text) {
                    // The spaces are not drawn. They keep apart two names that the user words alike.
                    std::ranges::for_each(named, [&](Datum* datum) {
                        datum->*field = text.trimmed().toStdString() + std::string(number, ' ');
                    });
                    refresh();
                });
        addField(form, (field == &Datum::series ? tr("Legend %1") : tr("Label %1")).arg(seen.size()), edit);
    }
}

ChartDrawing FigureDialog::drawing() const
{
    return ChartDrawing::of(m_chart,
                            {m_width->currentData().toInt() * ChartDrawing::pixelsPerMillimetre, true,
                             m_title->text().toStdString(), m_caption->toPlainText().toStdString()});
}

Palette FigureDialog::chosenPalette() const
{
    return m_isGrey->isChecked() ? Palette::Grey : Palette::Light;
}

void FigureDialog::refresh()
{
    const double zoom = m_width->currentIndex() == 0 ? 1.3 : 0.92;
    QPixmap picture =
        QPixmap::fromImage(imageOfFigure(drawing(), chosenPalette(), zoom * devicePixelRatio()));
    picture.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(picture);
}

void FigureDialog::save(const QString& suffix)
{
    const QString path = askWhereToSave(this, QDir(m_folder).filePath(fileNameFrom(m_chart.title)), suffix);
    if (!path.isEmpty()) {
        m_banner->attempt([&] {
            saveFigure(m_chart, drawing(), chosenPalette(), path);
            m_folder = QFileInfo(path).path();
            m_banner->post(Banner::Tone::Good, tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
        });
    }
}

} // namespace tacit::ui
