#pragma once

#include <QString>

#include <string>
#include <vector>

/// GGUF files, and the program that runs them.
namespace tacit {

/// Where downloads go.
QString modelsFolder();
/// How a profile names a file: by its bare name in the models folder, and by its whole path elsewhere.
QString modelFileName(const QString& typed);
/// The file that such a name stands for. Throws InputError unless it is a GGUF file.
QString checkedModelFile(const QString& name);

/// Empty if it is not installed. Throws InputError if the saved profiles cannot be read.
QString findLlamaServer();
std::string howToGetLlamaServer();

struct SuggestedModel {
    std::string name;
    std::string about;
    std::string licence;
    /// On Hugging Face.
    std::string repository;
    std::string file;
};

/// From resources/local-models.json unless a path is given. Throws InputError.
std::vector<SuggestedModel> suggestedModels(QString path = {});

} // namespace tacit
