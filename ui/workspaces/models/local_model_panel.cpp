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
    : QWidget(parent), m_installing(new QProgressBar), m_file(makeLineEdit("modelFile", tr("A GGUF file"))),
      m_suggested(makeComboBox("suggested")), m_about(makeElidedLabel("caption")),
      m_fetch(makeButton("download", tr("Download…"), "download")), m_progress(new QProgressBar),
      m_status(new Banner("downloadBanner")), m_program(new Banner("programBanner"))
{
    QPushButton* browse = makeButton("chooseModelFile", tr("Choose…"), "folder2-open");
    QFormLayout* form = makeForm();
    addField(form, tr("Get a model"), m_suggested, m_fetch);
    form->addRow(QString(), m_about);
    addField(form, tr("Or use a file"), m_file, browse);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Download"));
    m_progress->hide();
    m_installing->setRange(0, 0);
    m_installing->setTextVisible(false);
    m_installing->setAccessibleName(tr("Installation"));
    m_installing->hide();
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->addWidget(m_program);
    column->addWidget(m_installing);
    column->addLayout(form);
    column->addWidget(m_status);
    column->addWidget(m_progress);
    connect(m_file, &QLineEdit::textChanged, this, &LocalModelPanel::changed);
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

bool LocalModelPanel::isReady() const
{
    return m_hasProgram && m_download == nullptr && !modelFile().empty();
}

void LocalModelPanel::checkProgram()
{
    if (m_installation != nullptr) {
        return;
    }
    m_program->dismiss();
    if (m_program->attempt([&] { m_hasProgram = !findLlamaServer().isEmpty(); }) && !m_hasProgram) {
        const Banner::Remedy locating{"locateProgram", tr("Locate…"), [this] { locate(); }};
        if (const auto command = InstallCommand::find()) {
            m_program->post(
                Banner::Tone::Warning,
                tr("A model on this computer is run by llama.cpp, a free program that is not installed yet. "
                   "Tacit can have %1 download and install it, with this command:\n%2")
                        .arg(command->manager, command->text()) +
                    (command->isSlowBuild()
                         ? tr("\nWithout a graphics chip that build can take a minute for each reply. "
                              "Ollama, or a release from github.com/ggml-org/llama.cpp, is much faster.")
                         : ""),
                {{"installProgram", tr("Install"), [this, command] { install(*command); }}, locating});
        } else {
            m_program->post(Banner::Tone::Warning, toQString(capitalised(howToGetLlamaServer())) + ".",
                            {locating, {"lookAgain", tr("Look again"), [this] { checkProgram(); }}});
        }
    }
    emit changed();
}

void LocalModelPanel::locate()
{
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Where is llama-server?"));
        !path.isEmpty()) {
        emit programLocated(path);
    }
}

void LocalModelPanel::install(const InstallCommand& command)
{
    m_installation = new LlamaInstallation(command, this);
    m_installing->show();
    const auto report = [this](const QString& line) {
        m_program->post(Banner::Tone::Info,
                        tr("Installing llama.cpp. You can get a model meanwhile.\n%1").arg(line.left(80)),
                        {{"stopInstalling", tr("Stop"), [this] {
                              endInstallation();
                              checkProgram();
                          }}});
    };
    report(tr("Starting…"));
    connect(m_installation, &LlamaInstallation::progressed, this, report);
    connect(m_installation, &LlamaInstallation::failed, this, [this, command](const QString& cause) {
        endInstallation();
        m_program->post(Banner::Tone::Error, cause,
                        {{"installProgram", tr("Try again"), [this, command] { install(command); }},
                         {"locateProgram", tr("Locate…"), [this] { locate(); }}});
    });
    connect(m_installation, &LlamaInstallation::finished, this, [this](const QString& program) {
        endInstallation();
        emit programLocated(program);
        if (m_hasProgram) {
            m_program->post(Banner::Tone::Good, tr("llama.cpp is installed."));
            emit fetched();
        }
    });
}

void LocalModelPanel::endInstallation()
{
    m_installation->disconnect(this);
    std::exchange(m_installation, nullptr)->deleteLater();
    m_installing->hide();
}

void LocalModelPanel::askSize()
{
    const SuggestedModel& model = m_suggestions.at(m_suggested->currentIndex());
    if (QDir(modelsFolder()).exists(toQString(model.file))) {
        setModelFile(model.file);
        m_status->post(Banner::Tone::Good, tr("You have this one already."));
        emit fetched();
        return;
    }
    m_download = new ModelDownload(model, this);
    emit changed();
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
        m_status->post(Banner::Tone::Good, tr("The model is downloaded."));
        emit fetched();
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
    emit changed();
}

} // namespace tacit::ui
