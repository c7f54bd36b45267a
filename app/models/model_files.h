#pragma once

#include <QString>

#include <string>
#include <vector>

/// These functions find local models, which are GGUF files, and llama-server, the program that runs them.
namespace tacit {

/// The folder that downloaded models are saved in.
QString modelsFolder();
/// How a profile names a file: by its bare name in the models folder, and by its whole path elsewhere.
QString modelFileName(const QString& typed);
/// Returns the path for a name that `modelFileName` gave. Throws InputError unless it is a GGUF file.
QString checkedModelFile(const QString& name);

/// Looks for a program on the PATH, and where package managers put theirs. Returns an empty string if there
/// is none.
QString findProgram(const QString& name);
/// Returns the path of llama-server, or an empty string if it is not installed. Throws InputError if the
/// saved profiles cannot be read.
QString findLlamaServer();
std::string howToGetLlamaServer();

/// A local model that Tacit offers to download.
struct SuggestedModel {
    std::string name;
    std::string about;
    std::string licence;
    /// The Hugging Face repository that holds the file.
    std::string repository;
    std::string file;
};

/// Reads the suggestions from `path`, or by default from resources/local-models.json. Throws InputError.
std::vector<SuggestedModel> suggestedModels(QString path = {});

} // namespace tacit
