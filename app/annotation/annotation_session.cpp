#include "annotation/annotation_session.h"

#include "base/digest.h"

#include <QFileInfo>

namespace tacit {

AnnotationSession::AnnotationSession(LabellingQueue queue) : m_queue(std::move(queue))
{
    const auto open = std::ranges::find(m_queue.items, false, &QueueItem::done);
    goTo(open == m_queue.items.end() ? m_queue.items.size() - 1
                                     : static_cast<std::size_t>(open - m_queue.items.begin()));
}

std::size_t AnnotationSession::doneCount() const
{
    return static_cast<std::size_t>(std::ranges::count(m_queue.items, true, &QueueItem::done));
}

void AnnotationSession::goTo(std::size_t position)
{
    const QueueItem& item = m_queue.items.at(position);
    const GameListing& wanted = m_queue.folder.games.at(item.game);
    if (m_history && m_history->header().id == wanted.id) {
        m_step = m_history->stepOfUtterance(item.utterance);
    } else {
        History history(wanted.read(), {});
        m_step = history.stepOfUtterance(item.utterance);
        m_history = std::move(history);
        m_writer.reset();
        m_labels = m_queue.folder.labelsOf(wanted.id);
    }
    m_position = position;
}

void AnnotationSession::goToNextOpen()
{
    const std::size_t size = m_queue.items.size();
    for (std::size_t ahead = 1; ahead < size; ++ahead) {
        if (!m_queue.items[(m_position + ahead) % size].done) {
            goTo((m_position + ahead) % size);
            return;
        }
    }
}

SomeLabels AnnotationSession::labelsOf(const LabelSource& source) const
{
    SomeLabels labels;
    for (const Dimension& dimension : m_dimensions) {
        if (const Label* label = m_labels.find(source, utteranceId(), dimension)) {
            labels[dimension] = *label;
        }
    }
    return labels;
}

std::vector<NamedLabels> AnnotationSession::others() const
{
    const LabellingMode mode = m_queue.mode;
    std::vector<LabelSource> sources = m_labels.sources();
    std::erase_if(sources, [&](const LabelSource& source) {
        if (source == m_queue.source || labelsOf(source).empty()) {
            return true;
        }
        if (mode == LabellingMode::Blind) {
            return !m_labels.wasRevealed(m_queue.source, utteranceId());
        }
        return mode == LabellingMode::Review
                   ? !source.isMachine() || source == LabelSource::designed() ||
                         m_labels.isSuperseded(source, utteranceId()) ||
                         (source.isGrammar() && m_history->latest().world() == World::None)
                   : source.source != LabelSource::human;
    });
    // A review offers the first label that is not `unsure`, so model readers are put first.
    std::ranges::stable_partition(
        sources, [](const LabelSource& source) { return source.source == LabelSource::reader; });
    if (mode == LabellingMode::Adjudicate) {
        // Annotators are ordered differently for each utterance, so that a letter does not come to mean a
        // person.
        std::ranges::sort(sources, {}, [&](const LabelSource& source) {
            return digestOf(utteranceId() + source.annotator);
        });
    }
    std::vector<NamedLabels> all;
    for (const LabelSource& source : sources) {
        const auto letter = static_cast<char>('A' + all.size() % 26);
        all.push_back({mode == LabellingMode::Adjudicate
                           ? fmt::format("Annotator {}", letter)
                           : (source.isMachine() ? capitalised(source.plainName()) : source.annotator),
                       labelsOf(source)});
    }
    return all;
}

SomeLabels AnnotationSession::offered() const
{
    SomeLabels labels;
    if (m_queue.mode == LabellingMode::Blind) {
        std::ranges::for_each(allOf<Maxim>(), [&](Maxim maxim) { labels[maxim] = {Verdict::Kept}; });
        for (const Codebook::Entry& entry : m_queue.codebook.own) {
            if (entry.form == DimensionForm::Several) {
                labels[entry.dimension].choices.emplace();
            }
        }
        return labels;
    }
    for (const NamedLabels& other : others()) {
        for (const auto& [dimension, label] : other.labels) {
            if (m_queue.mode == LabellingMode::Review) {
                // Where one machine is unsure, another may not be.
                labels[dimension] = labels[dimension].value == Verdict::Unsure && !labels[dimension].choices
                                        ? label
                                        : labels[dimension];
            } else if (!m_labels.isDisputed(utteranceId(), dimension)) {
                std::set kinds(label.kinds.begin(), label.kinds.end());
                kinds.insert(labels[dimension].kinds.begin(), labels[dimension].kinds.end());
                labels[dimension] = {
                    .value = label.value, .kinds = {kinds.begin(), kinds.end()}, .choices = label.choices};
            }
        }
    }
    return labels;
}

AnnotationView AnnotationSession::view() const
{
    AnnotationView view = blindViewOf(*m_history, m_step);
    view.own = labelsOf(m_queue.source);
    view.offered = offered();
    view.others = others();
    view.isDone = m_queue.items[m_position].done;
    view.whyNotBlind = m_queue.mode == LabellingMode::Blind ? whyNotBlind() : "";
    view.isStale = std::ranges::any_of(view.own, [&](const auto& own) {
        return m_labels.isStale(*m_labels.record(m_queue.source, utteranceId(), own.first));
    });
    if (m_labels.wasRevealed(m_queue.source, utteranceId())) {
        view.sequel = sequelOf(*m_history, m_step);
    }
    return view;
}

std::string AnnotationSession::whyNotBlind() const
{
    const auto& steps = m_history->steps();
    // Going back, the first utterance whose sequel stops short of this one ends the search.
    for (std::size_t step = lastStepOfSequel(*m_history, m_step) + 1; step-- > 0;) {
        if (const auto* said = std::get_if<Utterance>(&steps[step].event)) {
            if (lastStepOfSequel(*m_history, step) < m_step) {
                break;
            }
            if (m_labels.wasRevealed(m_queue.source, game().id.utterance(said->number))) {
                return "You have seen how this turn went on.";
            }
        }
    }
    for (const char* source : {LabelSource::review, LabelSource::adjudication}) {
        if (!labelsOf({source, m_queue.source.annotator}).empty()) {
            return "You have seen other labels of this utterance.";
        }
    }
    return {};
}

LabelRecord AnnotationSession::recordOf(const Dimension& dimension, const std::optional<Label>& label) const
{
    const std::string id = utteranceId();
    return {id,
            dimension,
            label,
            {},
            m_queue.codebook.version,
            m_queue.mode == LabellingMode::Blind && whyNotBlind().empty(),
            m_queue.mode == LabellingMode::Adjudicate ? m_labels.basisOf(id, dimension) : ""};
}

LabelWriter& AnnotationSession::writer()
{
    if (!m_writer) {
        m_writer.emplace(QFileInfo(game().path).path(), game().id, m_queue.source);
        QStringList& files = m_queue.folder.labelFiles[game().id];
        files.push_back(m_writer->path());
        files.removeDuplicates();
    }
    return *m_writer;
}

AnnotationSession::Change AnnotationSession::write(std::vector<LabelRecord> records)
{
    Change undoing{m_position};
    for (LabelRecord& record : records) {
        const LabelRecord* held = m_labels.record(m_queue.source, record.utteranceId, record.dimension);
        undoing.records.push_back(held != nullptr ? *held : recordOf(record.dimension, std::nullopt));
        // The new record must win over a label from another computer whose clock is ahead.
        const QDateTime now = QDateTime::currentDateTimeUtc();
        record.time = held != nullptr ? std::max(now, held->time.addMSecs(1)) : now;
    }
    writer().write(records, Durability::Synced);
    for (const LabelRecord& record : records) {
        m_labels.put(m_queue.source, record);
    }
    m_queue.items[m_position].done = m_labels.isDone(m_queue.source, utteranceId(), m_dimensions);
    return undoing;
}

void AnnotationSession::set(const Dimension& dimension, const std::optional<Label>& label)
{
    m_undo.push_back(write({recordOf(dimension, label)}));
    m_redo.clear();
}

std::optional<std::string> AnnotationSession::commit()
{
    const SomeLabels own = labelsOf(m_queue.source);
    const SomeLabels suggested = offered();
    std::vector<LabelRecord> records;
    for (const Dimension& dimension : m_dimensions) {
        const SomeLabels& from = own.contains(dimension) ? own : suggested;
        if (!from.contains(dimension)) {
            return dimension.title() + " needs a label from you.";
        }
        const Label& label = from.at(dimension);
        if (label.value == Verdict::Flouted && label.kinds.empty()) {
            return fmt::format("Say in which way {} is flouted.", dimension.title());
        }
        if (!own.contains(dimension) ||
            m_labels.isStale(*m_labels.record(m_queue.source, utteranceId(), dimension))) {
            records.push_back(recordOf(dimension, label));
        }
    }
    if (!records.empty()) {
        m_undo.push_back(write(std::move(records)));
        m_redo.clear();
    }
    goToNextOpen();
    return std::nullopt;
}

bool AnnotationSession::reveal()
{
    if (m_queue.items[m_position].done && !m_labels.wasRevealed(m_queue.source, utteranceId())) {
        writer().noteRevealed(utteranceId());
        m_labels.add({.source = m_queue.source, .revealed = {utteranceId()}});
        // Going back to an earlier blind label would be a choice made with hindsight.
        m_undo.clear();
        m_redo.clear();
    }
    return m_labels.wasRevealed(m_queue.source, utteranceId());
}

void AnnotationSession::replay(std::vector<Change>& from, std::vector<Change>& to)
{
    if (!from.empty()) {
        goTo(from.back().position);
        to.push_back(write(from.back().records));
        from.pop_back();
    }
}

} // namespace tacit
