#include "labels/model_reader.h"

#include "labels/reader_prompt.h"
#include "labels/reader_reply.h"

namespace tacit {
namespace {

PromptBook readerBook()
{
    return PromptBook::named("reader.txt");
}

/// A small model on this computer may never end its reply, and nothing else would stop it for many minutes.
ModelProfile withCap(ModelProfile profile)
{
    constexpr int localCap = 2048;
    if (profile.protocol == Protocol::Local && !profile.maxTokens) {
        profile.maxTokens = localCap;
    }
    return profile;
}

} // namespace

LabelSource readerSourceOf(const ModelProfile& profile)
{
    return LabelSource::ofModel(
        LabelSource::reader, profile.modelName(),
        dumpJson(Json::array({readerBook().hash(), checkerVersion, orNull(profile.temperature),
                              nameOf(profile.effort), orNull(profile.maxTokens)})));
}

int ModelReader::usualJobs(const ModelProfile& profile)
{
    // A model on this computer shares its processor with the game's own calls.
    return profile.isSelfRun() ? 1 : 4;
}

ModelReader::ModelReader(const ModelProfile& profile, std::shared_ptr<ModelRun> run, int jobs)
    : CallQueue(withCap(profile), std::move(run), jobs, readerBook()), m_source(readerSourceOf(profile))
{
}

void ModelReader::read(Situation situation, const std::function<void(const ModelReading&)>& done,
                       Attempted attempted)
{
    const auto held = std::make_shared<const Situation>(std::move(situation));
    const auto conclude = [held, done](const Statements& statements, bool isUsable) {
        done({{statements, check(statements, *held)}, isUsable});
    };
    add({readerRequestFor(held->hearing(), book()), std::move(attempted),
         [held, conclude](const ModelReply& reply) -> std::optional<std::string> {
             const auto statements = statementsInReply(reply.text, held->hearing());
             if (!statements) {
                 return statements.error();
             }
             conclude(*statements, true);
             return std::nullopt;
         },
         [held, conclude](const std::string& problem) {
             constexpr std::size_t longest = 200;
             conclude({.wordCount = countWords(held->text),
                       .reservation = fmt::format("The model's reply could not be used: {}.",
                                                  shortened(problem, longest))},
                      false);
         }});
}

} // namespace tacit
