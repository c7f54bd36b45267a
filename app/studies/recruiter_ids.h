#pragma once

#include "studies/study_folder.h"

namespace tacit {

/// Keeps the ids that recruiters gave their participants. An id identifies a person, so it is stored in this
/// one file, which only the payment list reads.
class RecruiterIds {
public:
    /// Throws InputError.
    explicit RecruiterIds(const QString& studyFolder);

    /// Returns the ids in such a file, by participants' keys. Throws InputError.
    static std::map<std::string, std::string> read(const QString& path);

    /// These return an empty string if there is none.
    std::string idOf(const std::string& key) const;
    std::string keyOf(const std::string& id) const;
    /// These throw StorageError.
    void add(const std::string& key, const std::string& id);
    void forget(const std::string& key);

private:
    QString m_path;
    /// The ids, by participants' keys.
    std::map<std::string, std::string> m_ids;
};

/// Returns a CSV table with a row for each real participant: their recruiter's id, how they left, and what
/// they are owed. Throws InputError.
std::string paymentList(const StudyFolder& folder, const Hosting& hosting);

} // namespace tacit
