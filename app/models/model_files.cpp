#include "models/model_files.h"

#include "base/data_files.h"
#include "base/text_file.h"
#include "models/profiles.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tacit {

QString modelsFolder()
{
    return userDataFolder() + "/models";
}

QString modelFileName(const QString& typed)
{
    const QDir folder(modelsFolder());
    const QFileInfo file(!QFileInfo::exists(typed) && folder.exists(typed) ? folder.filePath(typed) : typed);
    return file.absoluteDir() == folder ? file.fileName() : file.absoluteFilePath();
}

QString checkedModelFile(const QString& name)
{
    QFile file(QDir(modelsFolder()).absoluteFilePath(name));
    if (!QFileInfo(file).isFile()) {
        throw InputError(file.fileName(), "", "there is no such file");
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(file.fileName(), "", file.errorString().toStdString());
    }
    if (file.read(4) != "GGUF") {
        throw InputError(file.fileName(), "", "this is not a GGUF model file");
    }
    return file.fileName();
}

QString findProgram(const QString& name)
{
    // A desktop session's PATH often lacks the folders that package managers use.
    const QString home = QDir::homePath();
    const QStringList usual{
        home + "/.local/bin",     home + "/.pixi/bin",     home + "/miniforge3/bin",
        home + "/miniconda3/bin", home + "/anaconda3/bin", home + "/AppData/Local/Microsoft/WinGet/Links",
        "/opt/homebrew/bin",      "/usr/local/bin",        "/home/linuxbrew/.linuxbrew/bin"};
    const QString found = QStandardPaths::findExecutable(name);
    return found.isEmpty() ? QStandardPaths::findExecutable(name, usual) : found;
}

QString findLlamaServer()
{
    if (const QString chosen = qEnvironmentVariable("TACIT_LLAMA_SERVER"); !chosen.isEmpty()) {
        return QStandardPaths::findExecutable(QFileInfo(chosen).absoluteFilePath());
    }
    const QString saved = toQString(Profiles::load().llamaServer);
    const QString found = saved.isEmpty() ? saved : QStandardPaths::findExecutable(saved);
    return found.isEmpty() ? findProgram("llama-server") : found;
}

std::string howToGetLlamaServer()
{
    return "a model file is run by llama-server, which was not found. Install llama.cpp with \"conda install "
           "-c conda-forge llama.cpp\", \"brew install llama.cpp\" or \"winget install llama.cpp\", or "
           "unpack a "
           "release from github.com/ggml-org/llama.cpp. If it is installed, locate it under Models or set "
           "TACIT_LLAMA_SERVER";
}

std::vector<SuggestedModel> suggestedModels(QString path)
{
    path = path.isEmpty() ? resourcePath("local-models.json") : path;
    const JsonFile document(path, "tacit-downloads");
    const JsonNode root = document.root();
    static const QRegularExpression plainName(QRegularExpression::anchoredPattern(R"(\w[\w.-]*\.gguf)"));
    std::vector<SuggestedModel> models;
    for (const JsonNode& node : root["models"].items()) {
        models.push_back({node["name"].text(), node["about"].text(), node["licence"].text(),
                          node["repository"].text(), node["file"].text()});
        if (!plainName.match(toQString(models.back().file)).hasMatch()) {
            node["file"].fail("expected a file name that ends in .gguf, with no folder");
        }
    }
    return models;
}

} // namespace tacit
