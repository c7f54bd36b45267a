#include "support/web_crowd.h"

#include "studies/study_folder.h"

namespace tacit::test {

WebCrowd::WebCrowd(const QUrl& address, int size, std::chrono::milliseconds thinking)
    : m_size(size), m_thinking(thinking)
{
    for (int number = 0; number < size; ++number) {
        m_threads
            .emplace_back(QThread::create([this, address, number] {
                try {
                    takePart(address, number);
                } catch (const std::exception& error) {
                    const std::lock_guard lock(m_mutex);
                    m_failures.emplace_back(error.what());
                }
            }))
            ->start();
    }
}

void WebCrowd::wait()
{
    std::ranges::for_each(m_threads, [](const auto& thread) { thread->wait(); });
}

void WebCrowd::noteArrivals(const Json& page, std::string& lastWords)
{
    const auto now = Clock::now();
    const std::lock_guard lock(m_mutex);
    for (const Json& line : itemsOf(fieldOf(page, "lines"))) {
        lastWords = line["kind"] == "speech" ? textOf(line, "text") : lastWords;
        if (line["player"].get<std::string>().empty() &&
            (line["kind"] == "speech" || line["kind"] == "result")) {
            m_seen.emplace_back(lastWords + (line["kind"] == "speech" ? "" : " built"), now);
        }
    }
}

void WebCrowd::takePart(const QUrl& address, int number)
{
    Dice dice(Seed{7}, Purpose::Sample, number);
    const auto think = [&] {
        QThread::msleep(m_isHurried ? 0 : dice.between(0, static_cast<int>(m_thinking.count())));
    };
    think();
    WebClient client(address, fmt::format("PROLIFIC_PID=person{:020}", number));
    std::string lastWords;
    bool wasAtPlay = false;
    for (Json page = client.enrol(); !isLastPage(page); page = client.nextPage()) {
        noteArrivals(page, lastWords);
        if (const bool isAtPlay = page["kind"] == "game"; std::exchange(wasAtPlay, isAtPlay) != isAtPlay) {
            const std::lock_guard lock(m_mutex);
            m_mostAtPlay = std::max(m_mostAtPlay, m_atPlay += isAtPlay ? 1 : -1);
        }
        const Json deed = client.nextDeed(dice);
        if (deed.is_null()) {
            continue;
        }
        // Nobody lingers on feedback, since they would not be looking when their partner's next action comes.
        if (deed["do"] != "go_on") {
            think();
        }
        const std::string words = textOf(deed, "text");
        const auto sent = Clock::now();
        const bool isTaken = fieldOf(client.act(deed), "refused") == false;
        const std::lock_guard lock(m_mutex);
        if (isTaken) {
            m_sent[words.empty() ? lastWords + " built" : words] = sent;
            m_confirmed.insert(m_confirmed.end(), deed["action"] == "say" ? 1 : 0, words);
        }
    }
}

std::vector<double> WebCrowd::delays() const
{
    std::vector<double> all;
    for (const auto& [name, seen] : m_seen) {
        if (const auto sent = m_sent.find(name); sent != m_sent.end()) {
            all.push_back(std::chrono::duration<double, std::milli>(seen - sent->second).count());
        }
    }
    return all;
}

std::vector<std::string> WebCrowd::faultsIn(const QString& folder) const
{
    const Roster roster = StudyFolder(folder).roster();
    std::vector<std::string> faults = m_failures;
    std::ranges::copy(roster.errors, std::back_inserter(faults));
    if (std::ssize(roster.participants) != m_size ||
        !std::ranges::all_of(roster.participants, &Participant::isComplete)) {
        faults.push_back(fmt::format("{} of {} records are complete, for {} people",
                                     std::ranges::count_if(roster.participants, &Participant::isComplete),
                                     roster.participants.size(), m_size));
    }
    std::map<std::string, int> stored;
    GameFolder games = scanFolder(folder);
    games.forEachGame([&](const Transcript& game) {
        game.forEachUtterance([&](const Utterance& said, const Entry&, const Game&) { ++stored[said.text]; });
    });
    std::ranges::copy(games.errors, std::back_inserter(faults));
    std::ranges::for_each(m_confirmed, [&](const std::string& words) { stored.try_emplace(words, 0); });
    for (const auto& [words, count] : stored) {
        if (count != 1) {
            faults.push_back(fmt::format("\"{}\" is stored {} times", words, count));
        }
    }
    return faults;
}

} // namespace tacit::test
