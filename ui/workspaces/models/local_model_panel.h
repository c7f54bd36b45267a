#pragma once

#include "models/llama_installation.h"
#include "models/model_download.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace tacit::ui {

class Banner;

/// The part of the ProfileForm for a model that runs on this computer. The user chooses or downloads a model
/// file. If llama-server, which runs it, is not found, they install or locate that too.
class LocalModelPanel : public QWidget {
    Q_OBJECT
public:
    explicit LocalModelPanel(QWidget* parent = nullptr);

    /// Returns the model file's name in the form that a profile stores.
    std::string modelFile() const;
    void setModelFile(const std::string& name);
    void checkProgram();
    /// Whether there is a model file and a program to run it, and neither is still being fetched.
    bool isReady() const;

signals:
    void programLocated(const QString& path);
    /// `isReady` may have changed.
    void changed();
    /// A download or an installation has ended well.
    void fetched();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listSuggestions();
    void askSize();
    void offer(qint64 bytes);
    void endDownload();
    void locate();
    void install(const InstallCommand& command);
    void endInstallation();

    std::vector<SuggestedModel> m_suggestions;
    ModelDownload* m_download = nullptr;
    LlamaInstallation* m_installation = nullptr;
    bool m_hasProgram = false;
    QProgressBar* m_installing;
    QLineEdit* m_file;
    QComboBox* m_suggested;
    QLabel* m_about;
    QPushButton* m_fetch;
    QProgressBar* m_progress;
    Banner* m_status;
    Banner* m_program;
};

} // namespace tacit::ui
