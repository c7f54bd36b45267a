#include "language/grammar/meaning.h"

namespace tacit {

bool Meaning::tellsAbout(Topic topic) const
{
    return (topic == Topic::Place && barePlace) ||
           std::ranges::any_of(clauses, [topic](const Clause& clause) {
               switch (topic) {
               case Topic::Color:
                   return clause.what.color.has_value();
               case Topic::Count:
                   return clause.what.count.has_value();
               case Topic::Place:
                   return clause.namesPlace();
               case Topic::Size:
                   return clause.what.size.has_value();
               case Topic::NextStep:
                   break;
               }
               return clause.isRequest();
           });
}

} // namespace tacit
