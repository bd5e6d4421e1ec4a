#include <regex>
#include <thread>

#include "tests/app/pages/visitor.hpp"

using namespace adjutant;

namespace {

// As the page's script does, it looks in on long work until that is done.
Response page_when_done(const Visitor& visitor, const std::string& address) {
    Response page = visitor.get(address);
    for (; says(page, "data-job"); page = visitor.get(address))
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return page;
}

std::string unescaped(std::string text) {
    for (const auto& [entity, letter] :
         {std::pair{"&quot;", "\""}, {"&apos;", "'"}, {"&#39;", "'"}, {"&amp;", "&"}})
        text = std::regex_replace(text, std::regex(entity), letter);
    return text;
}

std::string link_to(const Response& page, const std::string& label) {
    const std::size_t end = page.body.find(">" + label + "</a>");
    REQUIRE_MESSAGE(end != std::string::npos, "no link: ", label);
    const std::size_t begin = page.body.rfind("href=\"", end) + 6;
    return unescaped(page.body.substr(begin, page.body.find('"', begin) - begin));
}

Fields hidden_fields_of(const Response& page, const std::string& button) {
    const std::size_t end = page.body.find(">" + button + "</button>");
    REQUIRE_MESSAGE(end != std::string::npos, "no button: ", button);
    const std::size_t begin = page.body.rfind("<form", end);
    const std::string form = page.body.substr(begin, end - begin);
    const std::regex hidden(R"re(type="hidden" name="([^"]*)" value="([^"]*)")re");
    Fields fields;
    for (std::sregex_iterator each(form.begin(), form.end(), hidden), none; each != none; ++each)
        fields.pairs.emplace_back(unescaped((*each)[1]), unescaped((*each)[2]));
    return fields;
}

struct MendingUmpire : Player {
    MendingUmpire() {
        (*this)("battle declare Lützen --attacker 'French/I Corps' --defender 'Prussian/I Corps'");
        (*this)(
            "battle result Lützen --winner French --casualties Landwehr=4 --routed Landwehr --captured #7");
        (*this)("order #501 move Berlin --days 5");
        (*this)("note '<b>Rain</b>' --public");
        (*this)("advance --days 2");
    }

    void check_form_is_filled_in(const Response& page) const {
        CHECK(says(page, R"(name="casualties:#505" value="4")"));
        CHECK(says(page, R"(value="routed=#505" checked)"));
        CHECK(says(page, R"(value="captured=#7" checked)"));
        CHECK(says(page, R"(value="winner=French" checked)"));
    }

    Site site = site_for(*this, true);
    Visitor umpire{site};
};

}  // namespace

TEST_CASE_FIXTURE(MendingUmpire,
                  "a result is corrected in the form as he filled it in, and previewed before it is saved") {
    const std::string address = link_to(umpire.get("battle?id=1"), "Correct the result");
    check_form_is_filled_in(umpire.get(address));
    const std::string filled = address + "&see=yes&choice%3Averdict=draw&casualties%3A%23505=";
    CHECK(says(umpire.get(filled + "many"), "aria-invalid"));

    const std::string file = bytes_of_file(campaign());
    const Response preview = page_when_done(umpire, filled + "2");
    CHECK(says(preview, "Landwehr: 2, not 4"));
    CHECK(says(preview, R"(<fieldset class="locked" disabled>)"));
    const Response opened = umpire.get(link_to(preview, "Change what I entered"));
    CHECK(says(opened, R"(name="casualties:#505" value="2")"));
    CHECK_FALSE(says(opened, "Save the mend"));
    CHECK((bytes_of_file(campaign()) == file));
    CHECK(code_of(umpire.post(hidden_fields_of(preview, "Save the mend"), filled + "2")) == 303);
    CHECK(tokens(1) == "0 0 0 2 0 0");
    CHECK(says(umpire.get("today"), "the mend of 1 May 1813"));
}

TEST_CASE_FIXTURE(MendingUmpire, "an undone result stays in its form through later steps at the table") {
    (*this)("undo --to 1813-05-01");
    (*this)("redo");
    (*this)("table hit Grenadiers 1");
    (*this)("undo");
    (*this)("table hit Grenadiers 2");
    check_form_is_filled_in(umpire.get("battle?id=1"));
    CHECK(says(umpire.get("battle?id=1"), R"(name="casualties:#502" value="2")"));

    // Another battle that is given the same id starts blank.
    (*this)("undo --to 1813-05-01");
    (*this)("battle declare Halle --attacker 'French/I Corps' --defender 'Prussian/I Corps'");
    CHECK_FALSE(says(umpire.get("battle?id=1"), R"(name="casualties:#505" value="4")"));
}

TEST_CASE_FIXTURE(MendingUmpire, "a note that is emptied on its form is removed") {
    REQUIRE(has((*this)("diary"), "Rain"));
    CHECK(umpire.send({{"do", "mend"}, {"number", "5"}, {"text", ""}, {"on", "1 May 1813"}}) == 303);
    CHECK_FALSE(has((*this)("diary"), "Rain"));
}

TEST_CASE_FIXTURE(MendingUmpire, "undoing a result leaves its form filled in") {
    (*this)("undo --to 1813-05-01");
    (*this)("redo");
    check_form_is_filled_in(umpire.get("battle?id=1"));
    CHECK(says(umpire.get("today"), "commands are undone"));
}

TEST_CASE_FIXTURE(MendingUmpire,
                  "a command is changed from the diary, in a form that names what it was about") {
    const Response day = umpire.get(link_to(umpire.get("diary?day=1"), "Mend this day"));
    CHECK_FALSE(says(day, "<b>Rain"));
    CHECK(says(day, "The battle of Lützen begins"));
    const std::string address = "mend-command?number=4&how=with";
    CHECK(says(umpire.get(address), R"(value="Berlin")"));
    const std::string filled = address + "&see=yes&corps=%23501&order=move&place=Dresden&days=";
    CHECK(says(page_when_done(umpire, filled + "never"), "aria-invalid"));
    const Response preview = page_when_done(umpire, filled + "1");
    CHECK(says(preview, "at Dresden, not Lützen"));
    umpire.post(hidden_fields_of(preview, "Save the mend"), address);
    CHECK(json("status", "/corps/1/place") == R"("Dresden")");

    CHECK(umpire.send({{"do", "mend"}, {"number", "5"}, {"text", "Snow"}, {"on", "1 May 1813"}}) == 303);
    CHECK_HAS((*this)("diary --side French"), "Snow");
    CHECK(says(umpire.get("today"), "the mend of 1 May 1813: a note was changed"));
    CHECK(umpire.send({{"do", "mend"}, {"number", "5"}, {"text", "Hail"}, {"on", "2 May 1813"}}) == 303);
    CHECK_HAS((*this)("diary --from 1813-05-02"), "Hail");
    CHECK(umpire.send({{"do", "undo"}, {"to", "1813-05-02"}}) == 303);
    CHECK(json("status", "/day") == "2");
}

TEST_CASE_FIXTURE(MendingUmpire,
                  "a command that is put in is told in the preview, and Back cannot put it in twice") {
    const Response form = umpire.get("mend-command?number=4&how=before&verb=mark");
    const std::string address = "mend-command?" +
                                hidden_fields_of(form, "See what would be different").encoded() +
                                "&corps=%231&mark=cut+off";
    const Response preview = umpire.get(address);
    CHECK(says(preview, "cut off from supply"));
    CHECK(code_of(umpire.post(hidden_fields_of(preview, "Save the mend"), address)) == 303);
    CHECK(says(umpire.get(address), "If you saved the mend, it is saved"));
    CHECK_FALSE(says(umpire.get(address), "Save the mend"));
}

TEST_CASE_FIXTURE(MendingUmpire, "a later command that no longer applies is dropped only at his word") {
    const Response stopped = page_when_done(umpire, "mend-command?number=2&how=remove");
    CHECK(says(stopped, "would not have come about"));
    CHECK(says(stopped, "Command 3 (French victory at the battle of Lützen), of 1 May 1813"));
    CHECK_FALSE(says(stopped, "Save the mend"));
    CHECK_FALSE(says(stopped, "Change it"));
    const std::string address = link_to(stopped, "Leave out the whole command");
    Fields save = hidden_fields_of(page_when_done(umpire, address), "Save the mend");

    // As a long one is saved, beside the server.
    save.pairs.emplace_back("look", "save");
    const Response saving = umpire.post(save, address);
    CHECK(says(page_when_done(umpire, header_of(saving, "Location")), "The mend is saved"));
    CHECK(json("battle list", "/battles") == "[]");
}

TEST_CASE_FIXTURE(MendingUmpire,
                  "a later result is changed in the result form, which holds that battle's losses") {
    (*this)("mend 2 --before 'set #502 casualties 3'");
    (*this)("battle correct Lützen --casualties #502=+2");
    const std::string first = "mend-command?number=2&how=before&verb=disband&see=yes&brigade=%23505";
    const std::string address = link_to(page_when_done(umpire, first), "Change it");
    const Response change = umpire.get(address);
    CHECK(link_to(change, "Back") == first);
    CHECK(says(change, R"(name="casualties:#502" value="5")"));
    CHECK(says(change, R"(value="winner=French" checked)"));
    CHECK_FALSE(says(change, "casualties:#505"));
    const Fields filled{{"see", "yes"}, {"choice:verdict", "winner=French"}, {"casualties:#502", "5"}};
    umpire.post(hidden_fields_of(page_when_done(umpire, address + "&" + filled.encoded()), "Save the mend"),
                address);
    CHECK(json("status --on 1813-05-02", "/corps/1/brigades/0/casualties") == "5");
    CHECK_FALSE(has((*this)("roster"), "Landwehr"));
}

TEST_CASE_FIXTURE(MendingUmpire,
                  "the mend page gives any order, any title, and a number for a place in a list") {
    CHECK(says(umpire.get("mend-command?number=4&how=before&verb=order"), R"(value="besiege")"));
    CHECK_FALSE(says(umpire.get("mend-command?number=4&how=before&verb=reorder"), "Halle"));
    (*this)("title -- --1813--");
    const std::string address = "mend-command?number=8&how=with";
    CHECK(says(umpire.get(address), R"(value="--1813--")"));
    umpire.post(hidden_fields_of(umpire.get(address + "&see=yes&title=--1814--"), "Save the mend"), address);
    CHECK_HAS((*this)("status"), "--1814--");
}

TEST_CASE_FIXTURE(MendingUmpire, "the mend page puts in an order to an army") {
    (*this)("mend 2 --before 'set #1 army North'");
    const std::string address = "mend-command?number=3&how=before&verb=order";
    CHECK(says(umpire.get(address), R"(value="French/North")"));
    const Response preview = page_when_done(umpire, address + "&see=yes&corps=French%2FNorth&order=hold");
    CHECK(code_of(umpire.post(hidden_fields_of(preview, "Save the mend"), address)) == 303);
    CHECK_HAS((*this)("log"), "French/North");
}

TEST_CASE_FIXTURE(MendingUmpire, "only the umpire mends, and no form makes a mend read a file") {
    const Visitor a_side(site, 1);
    for (const char* page :
         {"mend?day=1", "mend-command?number=4&how=remove", "correct?id=1", "mend-saving?key=1"})
        CHECK(code_of(a_side.get(page)) == 403);
    CHECK_FALSE(says(a_side.get("diary?day=1"), "Mend this day"));
    CHECK_FALSE(says(a_side.get("battle?id=1"), "Correct the result"));
    const std::string file = bytes_of_file(campaign());
    CHECK(a_side.send({{"do", "mend"}, {"number", "4"}, {"remove", "yes"}}) == 403);
    a_side.send({{"do", "note"}, {"text", "Mine"}, {"on", "1813-05-01"}});
    const std::string rules = write("house.toml", "[supply]\ndays_carried = 9\n");
    CHECK(says(umpire.post(umpire.form({{"do", "mend"}, {"number", "4"}, {"before", "rules load " + rules}})),
               "A page cannot name a file"));
    CHECK((bytes_of_file(campaign()) == file));
}
