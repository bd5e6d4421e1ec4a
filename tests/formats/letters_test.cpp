#include <rapidcheck.h>

#include "base/questions.hpp"
#include "base/text.hpp"
#include "formats/orders/letter.hpp"
#include "formats/orders/order_form.hpp"
#include "formats/scenario/scenario_file.hpp"
#include "tests/support/campaigns.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/scratch.hpp"

namespace adjutant::letters_test {
namespace {

struct Correspondent {
    Game game;

    Letter read(const std::string& text) const {
        const ClubPlayer& writer = game.club.players[0];
        return read_letter({"letter", text}, View(game, Viewer(writer.side, writer.id)), &Refusal::what);
    }

    // What accepting every proposal does, with ? for each line that is asked about.
    std::string operator()(const std::string& text) const {
        std::vector<std::string> parts;
        for (const MarkedLine& line : read(text).marked) {
            if (line.is_asked) parts.push_back("?" + std::to_string(line.number));
            if (!line.is_taken) continue;
            for (const auto& [id, order, days_unsaid] : line.orders) {
                const std::string& name = game.formation(id).name;
                parts.push_back(name.substr(name.starts_with("Anglo") ? name.find(' ') + 1 : 0) + " " +
                                order_as_written(game, order));
            }
            if (line.orders.empty()) parts.push_back(line.dispatch ? line.dispatch->text : "no change");
        }
        return joined(parts, " | ");
    }
};

const Correspondent& wellington() {
    static const Correspondent writer = [] {
        Game game(load_scenario("belgium-1815", standard_rules()));
        game.apply(GiveCommand{"Wellington",
                               {game.id("Anglo-Allied Reserve"), game.id("Anglo-Allied Cavalry"),
                                game.id("Anglo-Allied I Corps"), game.id("Anglo-Allied II Corps")}});
        game.apply(GiveCommand{"Blücher", {game.id("Prussian I Corps")}});
        return Correspondent{game};
    }();
    return writer;
}

Correspondent on_a_paper_map() {
    Game game(on_paper());
    game.apply(GiveCommand{"Michel", {game.id("Ney"), game.id("Soult")}});
    return {game};
}

using Cases = std::vector<std::pair<std::string, std::string>>;

void check_each(const Correspondent& writer, const Cases& cases) {
    for (const auto& [text, meant] : cases)
        CHECK_MESSAGE(writer(text) == meant, text, " gave ", writer(text));
}

TEST_CASE("e-mails as they come are read rightly, or asked about") {
    for (const auto& [file, meant] :
         Cases{{"bullets", "Reserve move to Quatre Bras | Cavalry hold | II Corps move to Mons"},
               {"condition-above", "?1 | ?4"},
               {"forwarded", "?8"},
               {"german-heading", "II Corps move to Mons | ?8"},
               {"in-march", "Reserve hold"},
               {"no-change", "no change"},
               {"old-date", "?3"},
               {"same-corps", "Reserve hold | ?5 | ?7"},
               {"signature", "Hold at Ligny."}})
        CHECK_MESSAGE(wellington()(bytes_of_file("tests/formats/letters/" + file + ".txt")) == meant, file);
}

TEST_CASE("a line of a letter is an order only if all of it is understood") {
    check_each(wellington(), {{"Wellington holds all the cards", "?1"},
                              {"I Corps: hold, II Corps: halt", "I Corps hold | II Corps halt"},
                              {"I Corps: hold, II Crops: halt", "?1"},
                              {"Reserve—hold", "Reserve hold"},
                              {"I Corps: no change", "no change"},
                              {"I Corps to Binche", "I Corps move to Binche"},
                              {"The Reserve is to march on Nivelles, please.", "Reserve move to Nivelles"},
                              {"1. Reserve - HALT where it is", "Reserve halt"},
                              {"**Reserve:** hold\nCavalry:halt", "Reserve hold | Cavalry halt"},
                              {"Reserve: move to Nivelles?", "?1"},
                              {"Reserve: move to Nivelles, then attack Binche", "?1"},
                              {"Reserve: do not attack Nivelles", "?1"},
                              {"Reserve: mvoe to Nivelles", "?1"},
                              {"I Crops move to Mons", "?1"},
                              {"Blücher attacks Ligny", "?1"},
                              {"Reserve: move to Paris", "?1"},
                              {"Prussian I Corps: hold", "?1"},
                              {"Dispatch to Ney: Yield", "?1"}});
}

TEST_CASE("talk in a letter refuses nothing, and is asked about if it may qualify an order") {
    check_each(wellington(),
               {{"Reserve: hold\nThanks in advance", "Reserve hold"},
                {"Hi John,\nI think we should attack soon.\nMy orders:\nReserve: hold\nWellington", "?4"},
                {"Reserve: hold\n\nI march at dawn. Let me know if that is all right.", "?1 | ?3"},
                {"Reserve: hold\n\n" + std::string(5000, 'x'), "?1"},
                {"Sorry John, away this week, no change.\n> Reserve: move to Mons", "?1"},
                {"Reserve: move to Mons\nif the road is clear", "?1"},
                {"Reserve: hold\nUnless pressed.", "?1"},
                {"Reserve: move to Mons\nShould the road be blocked, stay put.", "?1"},
                {"Falls die Franzosen kommen,\nReserve: move to Mons", "?2"},
                {"Do not do this\nReserve: move to Mons", "?2"},
                {"If the French take Charleroi\nReserve: move to Mons", "?2"},
                {"Falls die Franzosen kommen:\n\nReserve: move to Mons", "?3"},
                {"Reserve: move to Mons\n\nActually, ignore that.", "?1"},
                {"Reserve: move to Mons via\nNivelles", "Reserve move to Mons via Nivelles"},
                {"Reserve:\nmove to Mons\nvia Nivelles", "Reserve move to Mons via Nivelles"},
                {"Reserve: move to Mons via", "?1"}});
}

TEST_CASE("talk that denies or takes back, wherever it stands, unticks the orders of a letter") {
    check_each(wellington(),
               {{"Please do NOT do this yet.\n\nReserve: move to Quatre Bras", "?3"},
                {"Plan B (should Boney come by Mons)\nCavalry: move to Mons", "?2"},
                {"Plan B\nCavalry: move to Mons", "?2"},
                {"Cavalry: move to Nivelles\n\nJim\n\nPS Make that Enghien for the cavalry.", "?1"},
                {"Last week I sent you this.\nReserve: move to Quatre Bras\nThat was a blunder.", "?2"},
                {"Reserve: hold\n\nJim\n\nPS Forget it", "?1"},
                {"Reserve: hold\n\nIGNORE THAT", "?1"},
                {"Reserve: hold\n\nWait.", "?1"},
                {"Reserve: hold\nOn reflection, hold off.", "?1"},
                {"Hope you have not used this\nReserve: hold", "?2"},
                {"Reserve: hold\nCorrection: make that Enghien", "?1"},
                {"Reserve: hold\nThanks, and wait for my call", "?1"},
                {"Ignore these orders for 15 June:\nReserve: hold", "?2"},
                {"Do not send this yet.\n\nDispatch to Blücher: I come.", "?3"}});
}

TEST_CASE("talk in any language unticks the orders of a letter, wherever it stands") {
    for (const std::string talk : {"Vergiss das bitte.",
                                   "Doch nicht",
                                   "Storno",
                                   "Morgen,",
                                   "Orders for Saturday",
                                   "Orders For Tomorrow",
                                   "Please delay",
                                   "Please Disregard",
                                   "Kein Angriff",
                                   "Nachtrag: 19:30 doch nicht",
                                   "Storno!",
                                   "Annulez tout",
                                   "Non, attendez.",
                                   "Siehe unten, das gilt nicht:",
                                   "Отмена приказа",
                                   "取消",
                                   "Thanks. Annuliert.",
                                   "--- vergiss das ---",
                                   "Re: scrub it",
                                   "Actually, no change"}) {
        for (const std::string& text :
             {"Reserve: hold\n\nJim\n\n" + talk, talk + "\n\nReserve: hold",
              "Cavalry: halt\n" + talk + "\nReserve: hold", "Reserve: hold " + talk}) {
            const Letter letter = wellington().read(text);
            CHECK_MESSAGE(letter.orders().empty(), text);
            CHECK_MESSAGE(std::ranges::any_of(letter.marked, &MarkedLine::is_asked), text);
        }
    }
}

TEST_CASE("two lines of a letter about one corps are both asked about") {
    check_each(wellington(),
               {{"Reserve: move to Mons\nSorry, I meant:\nReserve: move to Nivelles", "?1 | ?3"},
                {"Reserve: move to Mons\nCavalry: hold\nReserve: halt", "?1 | Cavalry hold | ?3"},
                {"Cavalry: halt\nReserve: hold\n\nCavalry had better not", "?1 | ?2 | ?4"},
                {"I Corps: hold\nII Corps: mvoe to Mons", "?1 | ?2"},
                {"I Corps: hold\nII Corps: move to Paris", "I Corps hold | ?2"}});
}

TEST_CASE("talk in a letter that names a place, a corps or a player is a question") {
    for (const std::string talk :
         {"Everyone else to Braine-le-Comte.", "All on Quatre Bras", "Send the Reserve to Nivelles",
          "Nivelles", "To Blücher: I am coming.", "No change, but the horse to Nivelles."}) {
        CHECK_THROWS_AS(wellington().read(talk).require_settled(false), Questions);
        CHECK_MESSAGE(wellington()("Reserve: hold\n\n" + talk).starts_with("?1"), talk);
    }
}

TEST_CASE("greetings, titles and signatures in a letter ask nothing") {
    for (const char* above :
         {"John,", "Lieber Johann,", "Dear John,\n\nHope you are well. Thanks for the report!\n",
          "Here are my orders for today:", "Wellington's orders", "Orders for 15 June 1815"}) {
        for (const char* below :
             {"Thanks in advance", "\nCheers, Jim", "\nJim", "\nViele Grüße\nHans\nTel: 07700 900202",
              "\nCordialement,\nJean Dupont", "\nBest wishes,\nJim McDonald\n07700 900123",
              "\nSee you on Friday.\n\nWellington\n\nSent from my iPad"}) {
            const std::string text = joined(std::vector<std::string>{above, "Reserve: hold", below}, "\n");
            CHECK_MESSAGE(wellington()(text) == "Reserve hold", text);
        }
    }
}

TEST_CASE("a polite letter goes through, and a word that may be no name is asked about") {
    check_each(
        wellington(),
        {{"Morning Aloysius\nSorry for the delay. Orders below.\nReserve: hold\nAll the best\nRupert",
          "Reserve hold"},
         {"Please find my orders below.\nReserve: hold\n\nPeter\n\nGet Outlook for Android", "Reserve hold"},
         {"Hallo Jürgen,\nhier meine Befehle:\nReserve: hold\nVon meinem iPhone gesendet", "Reserve hold"},
         {"Bonjour Luc,\nVoici mes ordres :\nReserve : hold\nMerci", "Reserve hold"},
         {"Reserve: hold\n\nStorno", "?1"},
         {"Reserve: hold\nCheers, Jim\nStorno", "?1"}});
}

TEST_CASE("a day that is written in figures alone heads the orders below it") {
    check_each(wellington(), {{"Reserve: hold\n\n16th\nCavalry: halt", "Reserve hold | ?4"},
                              {"For the 16th\nReserve: hold", "?2"},
                              {"Orders for 14/6\nReserve: hold", "?2"},
                              {"Orders for 14.06.1815\nReserve: hold", "?2"},
                              {"Orders for 15/6\nReserve: hold", "Reserve hold"},
                              {"Orders for Thursday 15 June\nReserve: hold", "Reserve hold"}});
}

TEST_CASE("nothing in a letter that may be quoted or old is taken unasked") {
    check_each(wellington(),
               {{"I will think about it\n> Reserve: attack Nivelles", "?2"},
                {"No change\n\nDe : Arbitre\nEnvoyé : lundi 4 janvier 2027 19:02\n\nReserve: move to Mons",
                 "no change"},
                {"-----Ursprüngliche Nachricht-----\nReserve: move to Mons", "?2"},
                {"From: Arthur <a@example.com>\nSubject: Attack at dawn\n\nReserve: hold", "Reserve hold"},
                {"From: Arthur\nTo: John\n\nFrom: John\nTo: Arthur\n\nReserve: hold", "?7"},
                {"On Monday, John wrote:\n> Reserve: move to Mons\n\nReserve: hold", "Reserve hold"},
                {"Reserve: hold\n> Cavalry: hold\n> II Corps: move to Mons", "Reserve hold | ?3"},
                {"Reserve: hold\n> Orders for 14 June 1815\n> II Corps: move to Mons", "Reserve hold"},
                {"Orders for 14 June 1815\nReserve: hold\n\nOrders for June 15th\nCavalry: halt",
                 "?2 | Cavalry halt"},
                {"Thinking\n\nWellington schrieb:\nReserve: hold", "?3 | ?4"},
                {"Orders for the 12th\nReserve: hold", "?2"},
                {"Subject: Day 2\n\nReserve: hold", "?3"},
                {"Subject: Re: 14 June\n\nOrders for 15 June 1815\nReserve: hold", "Reserve hold"},
                {"> Reserve: hold", "?1"}});
}

TEST_CASE("a postscript is no part of a dispatch") {
    const Letter letter = wellington().read("Dispatch to Blücher: They come.\nP.S. George, he is hopeless.");
    CHECK(letter.marked.front().dispatch->text == "They come.");
}

TEST_CASE("a corps with a line of its own is left out of its army's, under any rules") {
    CHECK(wellington()("Anglo-Allied Army: hold\nReserve: move to Mons") ==
          "I Corps hold | II Corps hold | Cavalry hold | Reserve move to Mons");
}

TEST_CASE("a dispatch in a letter ends where its writer meant, or the umpire is asked") {
    check_each(
        wellington(),
        {{"Dispatch to Blücher: Sire,\n\nI come at\n10:30 tomorrow.", "Sire, I come at 10:30 tomorrow."},
         {"Dispatch to Blücher: They come.\nJoin me at Ligny.\nRegards,\nArthur",
          "They come. Join me at Ligny."},
         {"Dispatch to Blücher: They come.\nArthur Wellesley\n07700 900123", "They come. | ?2"},
         {"Dispatch to Blücher: They come.\nReserve: hold", "They come. | Reserve hold"},
         {"Dispatch to Blücher: They come.\nReserve move to Mons", "They come. | ?2"},
         {"Dispatch to Blücher: They come.\nP.S. George, between ourselves, he is hopeless.", "?1 | ?2"},
         {"Dispatch to Blücher: They come.\nPS - he is hopeless.", "?1 | ?2"},
         {"Reserve: hold\n\nPS Dispatch to Blücher: They come.", "?1"}});
}

TEST_CASE("on paper a place in a letter is written as a name, and a new one is shown as new") {
    const Correspondent writer = on_a_paper_map();
    check_each(writer, {{"Ney marches with a heavy heart", "?1"},
                        {"NEY MARCHES WITH A HEAVY HEART", "?1"},
                        {"Ney: move to Leipzig please", "Ney move to Leipzig"},
                        {"Ney: move to Leipzig at dawn", "?1"},
                        {"Ney: retreat to Pegau", "Ney move to Pegau"},
                        {"Ney: march to Frankfurt an der Oder in 3 days",
                         "Ney move to Frankfurt an der Oder in 3 days"},
                        {"Ney to Halle", "Ney move to Halle"},
                        {"Ney to Napoleon", "?1"}});
    CHECK(writer.read("Ney: move to Leipzg").marked.at(0).new_place == "Leipzg");
    CHECK(writer.read("Ney: move to halle").marked.at(0).new_place.empty());
}

TEST_CASE("a letter can order a corps whose name ends in a full stop") {
    Correspondent writer = on_a_paper_map();
    writer.game.formation(writer.game.id("Ney")).name = "Res. Cav.";
    check_each(writer, {{"Res. Cav.: hold", "Res. Cav. hold"}, {"Res. Cav. halt", "Res. Cav. halt"}});
}

TEST_CASE("a letter that repeats a march on paper changes nothing") {
    Correspondent writer = on_a_paper_map();
    writer.game.move("Ney", "Pegau", 4);
    writer.game.advance();
    check_each(writer, {{"Ney: move to Pegau", "Ney move to Pegau in 3 days"},
                        {"Ney: move to Pegau in 3 days", "Ney move to Pegau in 3 days"},
                        {"Ney: attack Pegau", "Ney attack Pegau in 3 days"},
                        {"Ney: move to Pegau in 4 days", "?1"}});
}

TEST_CASE("each question on a letter can be answered by its line") {
    Letter letter =
        wellington().read("Reserve: move to Paris\n\nCavalry: hold unless pressed\n\nI Crops: halt");
    CHECK_HAS(failure_of([&] { letter.require_settled(false); }), "There is no town");
    letter.answer(1, false);
    CHECK_THROWS_AS(letter.require_settled(false), Questions);
    CHECK(letter.orders().empty());
    CHECK_HAS(failure_of([&] { letter.answer(5, true); }), "line 5: No order");
    letter.answer(3, true);
    letter.answer(5, false);
    letter.require_settled(false);
    CHECK(letter.orders().size() == 1);
}

TEST_CASE("good orders in a letter, among talk, signatures and old letters, are those taken or asked about") {
    using Texts = std::vector<std::string>;
    const Texts talk{"",
                     "",
                     "Hi John,",
                     "Thanks in advance",
                     "Wellington holds all the cards",
                     "I think we should attack soon.",
                     "See you on 3 March",
                     "-- ",
                     "Arthur Wellesley",
                     "07700 900123",
                     "Sent from my iPad",
                     "PS: bring dice",
                     "The Reserve marches with a heavy heart",
                     "Blücher attacks Ligny",
                     "If it rains I shall be late",
                     "Subject: Re: your move",
                     "Hold on, the kettle is boiling",
                     "My orders:",
                     "> Cavalry: attack Mons"};
    const Texts heads{"On 3 March 2027, at 19:02, John <j@example.com> wrote:",
                      "Am 03.03.2027 um 19:02 schrieb John:",
                      "Le 3 mars 2027, John a écrit :",
                      "-----Original Message-----",
                      "Von: John\nGesendet: Montag",
                      "Van: John\nVerzonden: maandag",
                      "От: John <j@example.com>",
                      "John 写道：",
                      "Orders for 14 June 1815"};
    const Texts good{"Reserve: move to Nivelles", "• Cavalry – halt", "II Corps march to Mons."};
    const auto is_read_rightly = [&] {
        Texts lines;
        std::set<int> meant;
        for (const std::string& order : good) {
            for (int more = *rc::gen::inRange(0, 4); more > 0; --more)
                lines.push_back(*rc::gen::elementOf(talk));
            lines.push_back(order);
            meant.insert(static_cast<int>(lines.size()));
        }
        lines.insert(lines.end(),
                     {*rc::gen::elementOf(talk), "", *rc::gen::elementOf(heads), "I Corps: move to Binche",
                      "Reserve: hold", "Dispatch to Blücher: Stale news."});
        for (const MarkedLine& line : wellington().read(joined(lines, "\n")).marked) {
            if (meant.erase(line.number) > 0) {
                RC_ASSERT((line.is_taken || line.is_asked) && line.orders.size() == 1U);
            } else {
                RC_ASSERT(!line.is_taken);
            }
        }
        RC_ASSERT(meant.empty());
    };
    CHECK(rc::check(is_read_rightly));
}

}  // namespace
}  // namespace adjutant::letters_test
