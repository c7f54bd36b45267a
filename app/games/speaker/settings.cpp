#include "games/speaker/settings.h"

namespace tacit::speaker {

const std::vector<Setting<Settings>>& Settings::table()
{
    constexpr int most = 1000;
    static const std::vector<Setting<Settings>> table{
        numberSetting({"trials",
                       "Trials",
                       "Fewer than 40 takes the start of each speaker's order.",
                       {},
                       1,
                       fullGameTrials},
                      &Settings::trials),
        choiceSetting({"brief", "Speaker plays", "Both speaker types in turn, one of them, or freely."},
                      &Settings::brief, {"both types", "pragmatic", "literal", "freely"}),
        choiceSetting(
            {"mode", "Builder asks or rates", "It may ask, must rate its confidence from 1 to 4, or both."},
            &Settings::mode, {"asks", "rates", "both"}),
        choiceSetting(
            {"reply", "Builder's reply",
             "One structure, or a list of interpretations for the speaker to pick from, with no questions."},
            &Settings::reply, {"one structure", "a list"}),
        numberSetting({"points_right", "Points if right", "For exactly the goal.", {}, -most, most},
                      &Settings::pointsRight),
        numberSetting({"points_wrong", "Points if wrong", "For anything else.", {}, -most, most},
                      &Settings::pointsWrong),
        numberSetting(
            {"points_ask", "Points for a question", "The builder may ask once in a trial.", {}, -most, most},
            &Settings::pointsAsk),
        numberSetting({"points_list",
                       "Points for a longer list",
                       "For each interpretation after the first.",
                       {},
                       -most,
                       most},
                      &Settings::pointsList),
        choiceSetting({"decline", "Builder may decline", "A declined trial scores 0."}, &Settings::decline),
    };
    return table;
}

} // namespace tacit::speaker
