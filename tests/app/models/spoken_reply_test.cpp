#include "base/text_file.h"
#include "models/spoken_reply.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "world/dice.h"

namespace tacit::test {

class SpokenReplyTest : public QObject {
    Q_OBJECT

    /// What a Director's reply comes to: its words, "(pass)" or "(reminder)".
    static std::string heard(std::string_view reply, Attempt attempt = Attempt::First)
    {
        const auto message = messageIn(splitSpokenReply(reply), attempt);
        const auto passes = message.and_then(isPass);
        return !passes ? "(reminder)" : (*passes ? "(pass)" : *message);
    }

private slots:
    void whatIsNotSurelyTheMessageGetsTheReminder()
    {
        for (const char* reply : {"<think>I must use <message> tags. SECRET</think>",
                                  "<think>I must use <message> tags. SECRET",
                                  "<think>Use <message> SECRET </message> and go on",
                                  "I must use <message> tags. SECRET",
                                  "SECRET, in <think> tags.</think>Put red.",
                                  "Message: Put red.\nWhy: SECRET",
                                  "SECRET</reasoning>Put red.",
                                  "<|channel|>analysis<|message|>SECRET<|end|>Put red.",
                                  "<never_seen_before>SECRET</never_seen_before> Put red.",
                                  R"({"thought": "SECRET", "message": "Put red."})",
                                  R"(<message>{"thought": "SECRET"}</message>)",
                                  "```yaml\nthought: SECRET\n```",
                                  "### Working\nSECRET\n### Reply\nPut red.",
                                  "Analysis: SECRET. Final: Put red.",
                                  "(thinking: SECRET) Put red.",
                                  "Let me see. SECRET.\n\nPut red.",
                                  "analysisSECRET.assistantfinalPut red.",
                                  "Here is my thought process: SECRET. Here is my response: Put red.",
                                  "<think>Draft: <message>SECRET</message>",
                                  "&lt;think&gt;SECRET&lt;/think&gt;Put red.",
                                  "SECRET\n---\nPut red.",
                                  "SECRET. Final answer: Put red.",
                                  "思考：SECRET。消息：Put red.",
                                  "Put red. (Note to self: SECRET)",
                                  "SECRET.\nPut red.",
                                  "My reasoning - SECRET. To the Builder - Put red.",
                                  "💭 SECRET 💬 Put red.",
                                  "(SECRET) Put red.",
                                  "Put red. // SECRET",
                                  "<message>Put red. (private: SECRET)</message>",
                                  "Think: SECRET goes first. Message: Put red.",
                                  "<think>Format is <message> and then SECRET, closing with </message>",
                                  "I must use <message> tags. SECRET. Put red.</message>",
                                  "<message> tags are required. SECRET",
                                  "Thinking... SECRET ...done thinking. Put red.",
                                  "thought = 'SECRET'; message = 'Put red.'",
                                  "I will pass for SECRET reasons",
                                  "Nothing to add, SECRET, so I pass",
                                  "PASS, because my wall has SECRET",
                                  "<message>Pass. SECRET is done.</message>",
                                  "SECRET is done, so PASS",
                                  "I'll pass since SECRET is done."}) {
            QVERIFY2(heard(reply) == "(reminder)", reply);
        }
    }

    void aModelsOwnThoughtMarkersCountAsThinkTags()
    {
        for (const auto& [open, close] :
             {std::pair{"[THINK]", "[/THINK]"},
              {"<thought>", "</thought>"},
              {"\n<reasoning>", "</reasoning>"},
              {"<seed:think>", "</seed:think>"},
              {"◁think▷", "◁/think▷"},
              {"<|begin_of_thought|>", "<|end_of_thought|>"},
              {"<|channel>thought", "<channel|>"},
              {"<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"}}) {
            QCOMPARE(heard(fmt::format("{}draft: <message>SECRET</message>{}Put red.", open, close)),
                     "Put red.");
            QCOMPARE(splitThoughts(fmt::format("{}\nPLACE:rs:(0,0):0\n{}Hm.", open, close)).speech, "Hm.");
            QCOMPARE(splitThoughts(fmt::format("{}\nPLACE:rs:(0,0):0", open)).speech, "");
        }
        QCOMPARE(heard("<thought><reasoning>a</reasoning>SECRET"), "(reminder)");
    }

    void plainSpeechIsPassedOnWhole()
    {
        for (const char* words :
             {"Put a red piece at my bottom left.", "Pass the big one over to the left.",
              "Bottom row: red, green, blue.", "I think the left stack is < 3 high -> add one.",
              "Red first (the small one), then [as D2 said] blue.", "Leg einen roten Stein hin 🧱",
              "Put a red block [small] on the left.", "Bottom: red. Middle: green. Top: blue.", "**2**"}) {
            QCOMPARE(heard(words), words);
            QCOMPARE(heard(fmt::format("<think>SECRET<message>{}</message>", words)), words);
            QCOMPARE(heard(fmt::format("SECRET</think>\n\n<message>{}", words)), words);
        }
        QCOMPARE(heard("<think>I need <message> tags.</think> <message> put red </message>"), "put red");
        for (const char* pass : {"PASS", "pass.", "[PASS]", "**PASS**", "<message>I pass.</message>"}) {
            QCOMPARE(heard(pass), "(pass)");
        }
    }

    void afterTheReminderAWholeMessageAtTheEndIsTaken()
    {
        const char* reply = "[PLAN]SECRET[/PLAN]<message>Put red.</message>";
        QCOMPARE(heard(reply), "(reminder)");
        QCOMPARE(heard(reply, Attempt::AfterReminder), "Put red.");
        QCOMPARE(heard("```xml\n<message>Put\n\nred.</message>\n```", Attempt::AfterReminder), "Put\n\nred.");
    }

    void nothingInsideClosedThoughtsIsEverHeard()
    {
        const std::array pieces{"<message>", "</message>", " SECRET ", "\n", "Message: ", "<think>", "PASS"};
        const std::array markers{std::pair{"<think>", "</think>"}, std::pair{"", "</think>"},
                                 std::pair{"[THINK]", "[/THINK]"}, std::pair{"<plan>", "</plan>"}};
        const std::array endings{"", "Put red.", "<message>Put red.</message>", "\n<message>Put red."};
        Dice dice(Seed{3}, Purpose::Sample);
        for (int round = 0; round < 3000; ++round) {
            const auto [open, close] = dice.pick(markers);
            std::string reply = open;
            for (int count = dice.between(1, 6); count > 0; --count) {
                // Without an opening tag, nobody could tell that words before a <think> are thoughts too.
                const std::string_view piece = dice.pick(pieces);
                reply += piece == "<think>" && *open == '\0' ? "" : piece;
            }
            reply.append(close).append(dice.pick(endings));
            for (const Attempt attempt : {Attempt::First, Attempt::AfterReminder}) {
                QVERIFY2(heard(reply, attempt).find("SECRET") == std::string::npos, reply.c_str());
            }
        }
    }

    void aPickIsOneNumberAndNoDoubt()
    {
        for (const char* message : {"2", "**2**.", "Number 2", "I meant 2.", "It's option 2",
                                    "2 is the goal.", "2, because it has the red stack."}) {
            QVERIFY2(pickIn(message).value_or(0) == 2, message);
        }
        QVERIFY(!pickIn("NONE").value());
        QVERIFY(!pickIn("None of them.").value());
        for (const char* message :
             {"Not 1. I meant 2.", "Not 1.", "1 or 2", "1 is wrong.", "The one with 3 red blocks",
              "3 red blocks", "None, but 2 is close.", "1. No, it is 2.", "2.5", "-1"}) {
            QVERIFY2(!pickIn(message), message);
        }
    }

    void theBuilderHearsOnlyWhatFollowsTheReminder()
    {
        const Scratch scratch;
        const PlayerSpec script{.kind = PlayerKind::Script,
                                .script = scratch.write("d.txt", "[PLAN]SECRET[/PLAN]Put red.\nPut blue.\n")};
        const auto match =
            playOut({.settings = {{"turns", "1"}}, .seats = {{Seat::D1, script}}}, scratch.path());
        std::string said;
        readTranscript(match->opened().path)
            .forEachUtterance([&](const Utterance& own, const Entry&, const Game&) {
                said += own.seat == Seat::D1 ? own.text : "";
            });
        QCOMPARE(said, "Put blue.");
    }
};

TACIT_SUITE(SpokenReplyTest)

} // namespace tacit::test

#include "spoken_reply_test.moc"
