#include "ui/workspaces/models/local_model_panel.h"

#include "base/text.h"
#include "base/text_file.h"
#include "ui/kit/banner.h"
#include "ui/kit/forms.h"
#include "ui/kit/widgets.h"

#include <QFileDialog>
#include <QProgressBar>

namespace tacit::ui {
namespace {

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

LocalModelPanel::LocalModelPanel(QWidget* parent)
    : QWidget(parent), m_file(makeLineEdit("modelFile", tr("A GGUF file"))),
      m_suggested(makeComboBox("suggested")), m_about(makeElidedLabel("caption")),
      m_fetch(makeButton("download", tr("Download…"), "download")), m_progress(new QProgressBar),
      m_status(new Banner("downloadBanner")), m_program(new Banner("programBanner"))
{
    QPushButton* browse = makeButton("chooseModelFile", tr("Choose…"), "folder2-open");
    QFormLayout* form = makeForm();
    addField(form, tr("Model file"), m_file, browse);
    addField(form, tr("Or get one"), m_suggested, m_fetch);
    form->addRow(QString(), m_about);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Download"));
    m_progress->hide();
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->addLayout(form);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_status, m_program}) {
        column->addWidget(widget);
    }
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Choose a model"), modelsFolder(),
                                                          tr("Models (*.gguf);;All files (*)"));
        if (!path.isEmpty()) {
            m_file->setText(modelFileName(path));
        }
    });
    connect(m_fetch, &QPushButton::clicked, this, &LocalModelPanel::askSize);
    connect(m_suggested, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_about->setText(toQString(m_suggestions.at(index).about)); });
}

std::string LocalModelPanel::modelFile() const
{
    const QString typed = m_file->text().trimmed();
    return typed.isEmpty() ? "" : modelFileName(typed).toStdString();
}

void LocalModelPanel::setModelFile(const std::string& name)
{
    m_file->setText(toQString(name));
}

void LocalModelPanel::showEvent(QShowEvent* /*event*/)
{
    checkProgram();
    if (m_suggestions.empty()) {
        listSuggestions();
    }
}

void LocalModelPanel::listSuggestions()
{
    m_status->attempt([&] { m_suggestions = suggestedModels(); });
    for (const SuggestedModel& model : m_suggestions) {
        m_suggested->addItem(toQString(model.name));
    }
    m_fetch->setEnabled(!m_suggestions.empty());
}

void LocalModelPanel::checkProgram()
{
    const auto locate = [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Where is llama-server?"));
            !path.isEmpty()) {
            emit programLocated(path);
        }
    };
    m_program->attempt([&] {
        m_program->dismiss();
        if (findLlamaServer().isEmpty()) {
            m_program->post(Banner::Tone::Warning, toQString(capitalised(howToGetLlamaServer())) + ".",
                            {{"locateProgram", tr("Locate…"), locate}});
        }
    });
}

void LocalModelPanel::askSize()
{
    const SuggestedModel& model = m_suggestions.at(m_suggested->currentIndex());
    if (QDir(modelsFolder()).exists(toQString(model.file))) {
        setModelFile(model.file);
        m_status->post(Banner::Tone::Good, tr("You have this one already."));
        return;
    }
    m_download = new ModelDownload(model, this);
    m_fetch->setEnabled(false);
    m_suggested->setEnabled(false);
    const Banner::Remedy stop{"stopDownload", tr("Stop"), [this] { endDownload(); }};
    m_status->post(Banner::Tone::Info, tr("Asking %1 for the size…").arg(m_download->url().host()), {stop});
    connect(m_download, &ModelDownload::sized, this, &LocalModelPanel::offer);
    connect(m_download, &ModelDownload::progressed, this, [this, stop](qint64 bytes, qint64 total) {
        m_progress->show();
        m_progress->setValue(static_cast<int>(100 * bytes / total));
        m_status->post(Banner::Tone::Info,
                       bytes < total ? tr("Downloading: %1 of %2").arg(sizeText(bytes), sizeText(total))
                                     : tr("Checking the file…"),
                       {stop});
    });
    connect(m_download, &ModelDownload::failed, this, [this](const QString& cause) {
        endDownload();
        m_status->post(Banner::Tone::Error, cause);
    });
    connect(m_download, &ModelDownload::finished, this, [this](const QString& name) {
        endDownload();
        m_file->setText(name);
        m_status->post(Banner::Tone::Good, tr("Downloaded. Test it, and save the profile."));
    });
    m_download->askSize();
}

void LocalModelPanel::offer(qint64 bytes)
{
    const SuggestedModel& model = m_suggestions.at(m_suggested->currentIndex());
    const auto agree = [this] {
        m_status->post(Banner::Tone::Info, tr("Starting…"),
                       {{"stopDownload", tr("Stop"), [this] { endDownload(); }}});
        m_download->start();
    };
    m_status->post(Banner::Tone::Info,
                   tr("%1 is %2, under the %3 licence. Download it from %4 to %5?")
                       .arg(toQString(model.name), sizeText(bytes), toQString(model.licence),
                            m_download->url().host(), QDir::toNativeSeparators(modelsFolder())),
                   {{"agreeToDownload", tr("Download"), agree},
                    {"stopDownload", tr("Not now"), [this] { endDownload(); }}});
}

void LocalModelPanel::endDownload()
{
    m_download->disconnect(this);
    // The download is deleted later, because it may be the sender of the signal that is being handled.
    std::exchange(m_download, nullptr)->deleteLater();
    m_fetch->setEnabled(true);
    m_suggested->setEnabled(true);
    m_progress->hide();
    m_status->dismiss();
}

} // namespace tacit::ui
