// Adjutant as a double click starts it: other folders, the network's switch, stopping, and being left.
#include <filesystem>

#include "app/server/running_copy.hpp"
#include "tests/app/pages/reading.hpp"
#include "tests/app/pages/visitor.hpp"

namespace adjutant {
namespace {

constexpr int tablets_port = 1814;

class Desktop {
public:
    Site start(const std::string& file = "") {
        is_listening = false;
        return Site({.folder = documents.path(""),
                     .file = file,
                     .authority = std::string(test_authority),
                     .computer_name = "study",
                     .settings = hidden.path("settings"),
                     .switch_network = [this](bool open) { return (is_listening = open) ? tablets_port : 0; },
                     .private_folder = hidden.path("")});
    }

    Player documents;
    Scratch hidden;
    bool is_listening = false;
};

// "/SECRET/", as the page shows it beside the code.
std::string tablets_path(Site& site, int link) {
    const std::string words = words_on(Visitor(site).get("tablet?for=" + std::to_string(link)));
    const std::string port = ":" + std::to_string(tablets_port);
    REQUIRE(has(words, port + "/"));
    return words.substr(words.find(port + "/") + port.size(), 34);
}

Response from_tablet(Site& site, const std::string& target, const Fields& form = {}) {
    const std::string here = "192.168.1.20:" + std::to_string(tablets_port);
    return site.respond({.method = form.pairs.empty() ? "GET" : "POST",
                         .target = target,
                         .host = here,
                         .body = form.encoded(),
                         .reached_at = here,
                         .from_network = true});
}

int minutes_until_it_stops(Site& site) {
    int minutes = 1;
    while (!site.tick_idle_timer()) ++minutes;
    return minutes;
}

}  // namespace

TEST_CASE("the network is closed until he opens it, and then wants a link that lasts until he renews it") {
    Desktop desktop;
    Site site = desktop.start();
    const Visitor umpire(site);
    CHECK(says(umpire.get("tablet"), "firewall"));
    CHECK_FALSE(desktop.is_listening);
    CHECK(code_of(from_tablet(site, "/today")) == 403);
    CHECK(umpire.send({{"do", "open network"}}, "tablet") == 303);
    CHECK(desktop.is_listening);
    const std::string own = tablets_path(site, 0);
    const std::string french = tablets_path(site, 1);
    CHECK_FALSE(says(umpire.get("tablet?for=1"), own));
    CHECK(code_of(from_tablet(site, "/today")) == 403);
    CHECK(says(from_tablet(site, french + "today"), "French side"));
    CHECK(code_of(from_tablet(site, french + "tablet")) == 403);
    CHECK(code_of(from_tablet(site, french + "download?what=campaign")) == 403);
    CHECK_FALSE(has(umpire.get("download?what=campaign").body, own.substr(1, 32)));
    for (const std::string action : {"stop", "close network", "renew all links"})
        CHECK(code_of(from_tablet(site, own + "tablet", umpire.form({{"do", action}}))) == 403);
    CHECK(umpire.send({{"do", "close network"}}, "tablet") == 303);
    CHECK_FALSE(desktop.is_listening);
    CHECK(code_of(from_tablet(site, own + "today")) == 403);

    Site again = desktop.start();
    CHECK(code_of(from_tablet(again, own + "today")) == 403);
    CHECK(Visitor(again).send({{"do", "open network"}}, "tablet") == 303);
    for (const std::string& path : {own, french}) CHECK(code_of(from_tablet(again, path + "today")) == 200);
    CHECK(Visitor(again).send({{"do", "renew all links"}}, "tablet") == 303);
    for (const std::string& path : {own, french})
        CHECK(says(from_tablet(again, path + "today"), "new links"));
}

TEST_CASE("only a form from one of the pages stops Adjutant") {
    Desktop desktop;
    Site site = desktop.start();
    const Visitor umpire(site);
    CHECK_FALSE(umpire.get("stop?do=stop").is_last);
    CHECK_FALSE(umpire.post({{"do", "stop"}}, "stop").is_last);
    CHECK(umpire.post(form_for("stop", umpire.get("stop"), "stop").sent(), "stop").is_last);
}

TEST_CASE("Adjutant stops soon after its last page closes, and never under one that is open") {
    Desktop desktop;
    Site site = desktop.start();
    const Visitor umpire(site);
    CHECK(minutes_until_it_stops(site) == minutes_of_silence);
    for (const char* news : {"page=a&is=open", "page=b&is=open", "page=a&is=closed"})
        umpire.get(std::string("presence?") + news);
    CHECK(minutes_until_it_stops(site) == minutes_of_silence);
    for (int minute = 0; minute < 2 * minutes_of_silence; ++minute) {
        umpire.get("presence?page=b&is=open");
        REQUIRE_FALSE(site.tick_idle_timer());
    }
    umpire.get("presence?page=b&is=closed");
    CHECK(minutes_until_it_stops(site) == minutes_after_last_page);
    // A tablet may be asleep.
    umpire.send({{"do", "open network"}}, "tablet");
    CHECK(minutes_until_it_stops(site) == minutes_of_silence);
}

TEST_CASE("a second start finds the first, and one after a crash does not") {
    const Scratch folder;
    folder.write("address", "http://127.0.0.1:1/");
    {
        RunningCopy first(folder.path(""));
        CHECK(first.is_this_one());
        first.announce("http://127.0.0.1:2/");
        const RunningCopy second(folder.path(""));
        CHECK_FALSE(second.is_this_one());
        CHECK(second.address() == "http://127.0.0.1:2/");
    }
    CHECK(RunningCopy(folder.path("")).is_this_one());
}

TEST_CASE("a deleted campaign is brought back from the first page, though there are others") {
    Desktop desktop;
    desktop.documents("advance");
    desktop.documents.write("other.campaign", bytes_of_file(desktop.documents.campaign()));
    std::filesystem::remove(desktop.documents.campaign());
    Site site = desktop.start();
    const Visitor umpire(site);
    const auto forms = forms_on(umpire.get("begin"), "begin");
    const auto way_back =
        std::ranges::find(forms, "backups", [](const FormOnPage& form) { return form.hidden.text("next"); });
    REQUIRE(way_back != forms.end());
    CHECK(code_of(umpire.post(way_back->sent_by({}), "begin")) == 303);
    CHECK(code_of(umpire.post(form_for("restore", umpire.get("backups"), "backups").sent_by({}),
                              "backups")) == 303);
    CHECK(desktop.documents.json("status", "/day") == "2");
}

TEST_CASE("a campaign elsewhere is opened by a ticket, listed from then on, and not taken for its twin") {
    Desktop desktop;
    const Scratch stick;
    const std::string twin = stick.write("test.campaign", bytes_of_file(desktop.documents.campaign()));
    Site site = desktop.start();
    const Visitor umpire(site);
    Fields for_his_own = umpire.form({{"do", "advance"}});
    const auto led_to = [&](const std::string& ticket) {
        return header_of(umpire.get(address_of("open", {{"ticket", ticket}})), "Location");
    };
    CHECK(led_to(twin) == "begin");
    const std::string ticket = ticket_for_file(desktop.hidden.path(""), twin);
    CHECK(led_to(ticket) == "today");
    CHECK(led_to(ticket) == "begin");
    CHECK(code_of(umpire.post(for_his_own)) == 409);
    for_his_own.pairs.emplace_back("in", "test.campaign");
    CHECK_HAS(words_on(umpire.post(for_his_own)), "That form was for test.campaign, but " + twin);
    CHECK(umpire.send({{"do", "advance"}}) == 303);
    CHECK(desktop.documents.json("status", "/day") == "1");

    Site again = desktop.start();
    CHECK_HAS(words_on(Visitor(again).get("begin")), "day 2, 2 May 1813 · " + twin);
    std::filesystem::remove(twin);
    CHECK_FALSE(has(words_on(Visitor(again).get("begin")), twin));
}

TEST_CASE("the list says which side he plays, and a new campaign's name will do on Windows") {
    const Scratch folder;
    folder.write("Halle.CAMPAIGN", "");
    Site site = site_for(folder);
    const Visitor player(site);
    for (const std::string title : {"Con", "halle"}) {
        CHECK(player.send({{"do", "new"}, {"scenario", "saale-1813"}, {"solo", "Allied"}, {"title", title}},
                          "begin") == 303);
    }
    const std::string list = words_on(player.get("begin"));
    CHECK_HAS(list,
              "French against Allied: day 1, 28 April 1813 · you play the Allied side · con-2.campaign");
    CHECK_HAS(list, "halle-2.campaign");
}

}  // namespace adjutant
