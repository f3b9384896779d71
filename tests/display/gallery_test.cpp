// Draws every screen, in every language, at each size. Set LASTCUP_GALLERY to a folder to keep
// the pictures.
#include <algorithm>

#include "display/painter.hpp"
#include "screens/staff/mending_screen.hpp"
#include "support/emulators.hpp"
#include "support/fair.hpp"
#include "support/process.hpp"
#include "support/rig.hpp"
#include "support/vandal.hpp"

namespace lastcup {
namespace {

constexpr const char* kLongPrize = "Pingüino de peluche gigante con bufanda añil y sombrero de té";

class Gallery : public testing::TestWithParam<std::tuple<Vec, std::string>> {
 protected:
  static Vec pixels() { return std::get<0>(GetParam()); }
  static double scale() { return pixels_per_unit(pixels()); }
  static Vec canvas() { return pixels() * (1 / scale()); }

  static std::string toml(std::string_view rest) {
    return fmt::format("[kiosk]\nlanguage = \"{}\"\nwins_in_a_row = 2\n{}", std::get<1>(GetParam()),
                       rest);
  }

  void look(Rig& rig, const std::string& name) { look(rig.scene(), rig.kiosk().targets(), name); }

  void look(const Scene& scene, const std::vector<Target>& targets, const std::string& name) {
    SCOPED_TRACE(name);
    check_texts(scene);
    for (const Target& target : targets) {
      EXPECT_GE(std::min(target.box.width, target.box.height), kFingerSize - 4) << target.id;
      EXPECT_TRUE(on_canvas(target.box)) << target.id;
      EXPECT_EQ(std::ranges::count(targets, target.id, &Target::id), 1)
          << "one tap would press both: " << target.id;
    }
    painter_.paint(sheet_, scene);
    if (const char* folder = std::getenv("LASTCUP_GALLERY")) {
      sheet_.display();
      sheet_.getTexture().copyToImage().saveToFile(fmt::format(
          "{}/{}x{}-{}-{}.png", folder, pixels().x, pixels().y, std::get<1>(GetParam()), name));
    }
  }

  void SetUp() override {
    ASSERT_TRUE(
        sheet_.create(static_cast<unsigned>(pixels().x), static_cast<unsigned>(pixels().y)));
  }

  static bool on_canvas(const Box& box) {
    return box.x >= 0 && box.y >= 0 && box.right() <= canvas().x && box.bottom() <= canvas().y;
  }

  void check_texts(const Scene& scene) {
    std::vector<std::pair<std::string, Box>> inked;
    for (const Figure& figure : scene.figures) {
      const auto* text = std::get_if<Text>(&figure);
      if (!text || text->words.empty()) continue;
      const SetText& set = typesetter_.set(*text, scale());
      const Box ink{text->box.x + set.ink.x / scale(), text->box.y + set.ink.y / scale(),
                    set.ink.width / scale(), set.ink.height / scale()};
      EXPECT_TRUE(set.fits && on_canvas(ink)) << "clipped: " << text->words;
      for (const auto& [words, other] : inked)
        EXPECT_FALSE(ink.overlaps(other)) << words << " overlaps " << text->words;
      inked.emplace_back(text->words, ink);
    }
  }

 private:
  bool has_display_ = (share_a_display(), true);
  sf::RenderTexture sheet_;
  Painter painter_;
  Typesetter typesetter_;
};

TEST_P(Gallery, FreePlay) {
  Rig rig(toml(""), canvas(), false);
  rig.wait(Millis(3000));
  look(rig, "attract-free");
  rig.tap("lab");
  look(rig, "lab-empty");
  rig.tap("lab.deal_1", "lab.deal_100", "lab.deal_10000");
  look(rig, "lab");
  rig.tap("home", "lesson");
  look(rig, "lesson-1");
  rig.tap("pile 0", "pile 1", "pile 2");
  look(rig, "lesson-1-solved");
  int step = 0;
  for (const Move answer : {Move{0, 2}, Move{2, 2}, Move{2, 1}}) {
    rig.tap(fmt::format("next {}", step++));
    rig.play({step == 3 ? 1U : 0U, 1});
    look(rig, fmt::format("lesson-{}", step + 1));
    rig.play(answer);
    look(rig, fmt::format("lesson-{}-solved", step + 1));
  }
  rig.start({3, 3, 4});
  look(rig, "play-keys");
  rig.play_best();
  rig.wait(Millis(1500));
  look(rig, "win-free");
  rig.tap("done");
  rig.start({3, 3, 3});
  rig.play_best();
  rig.tap("review");
  look(rig, "review-unwinnable");
}

TEST_P(Gallery, Mending) {
  Rig rig(toml(kCoinBooth), canvas());
  rig.switch_off();
  fill_ledger(rig.folder(), 150);
  zero_page(rig.folder().ledger(), 20);
  rig.restart();
  ASSERT_TRUE(rig.eventually([&] { return rig.says("damaged"); }));
  const std::string cause = rig.session().upkeep().damage.value();
  look(rig, "damaged");
  rig.unlock();
  look(rig, "console-damaged");
  rig.switch_off();
  for (const Role role : {Role::Player, Role::Operator}) {
    Mender mender(rig.folder(), role);
    MendingScreen screen(mender, cause);
    ASSERT_TRUE(eventually(
        [&] { return screen.frame({}, {}, canvas()), mender.step() != Mender::Step::Looking; }));
    look(screen.frame({}, {}, canvas()), screen.targets(),
         fmt::format("mending-{}", name_of(role)));
  }
}

TEST_P(Gallery, PaidGames) {
  Rig rig(toml(fmt::format(
              "[game]\nlifelines = 1\n[money]\npayment = \"coins\"\n[prize]\nname = \"{0}\"\n"
              "[consolation]\nname = \"{0}\"",
              kLongPrize)),
          canvas());
  rig.pay(1);
  rig.wait(Millis(4000));
  look(rig, "attract-paid");
  rig.tap("rules");
  look(rig, "rules");
  rig.pay(15);
  rig.start({11, 4, 9, 7, 6});
  rig.choose({0, 2});
  look(rig, "play-chosen");
  rig.play({1, 2});
  look(rig, "play-lifeline");
  rig.play({0, 2});
  look(rig, "play-house-moved");
  rig.wait(Millis(50'000));
  look(rig, "play-hurry");
  while (std::ranges::count(rig.match().round().position, 0) < 4)
    rig.play(*rig.match().round().game().house_move(rig.match().round().position));
  look(rig, "play-last-stack");
  rig.play_best();
  rig.wait(Millis(2500));
  look(rig, "win");
  rig.tap("done");
  rig.start({3, 3, 4});
  rig.play_best();
  rig.wait(Millis(1500));
  rig.tap("done");
  rig.wait(Millis(1500));
  look(rig, "attract-streak");
  rig.start({5, 3, 7});
  rig.play({1, 1});
  rig.play({0, 1});
  rig.play(rig.match().round().game().moves(rig.match().round().position).back());
  rig.play_best();
  look(rig, "loss");
  rig.tap("review");
  look(rig, "review");
  rig.unlock(kAttendantPin);
  rig.tap("Replays", "slip");
  look(rig, "staff-losing-move");
  rig.tap("back");
  rig.start({3, 3, 3});
  rig.wait(Millis(60'000));
  look(rig, "walked-away");
  rig.session().send(CountStock{2});
  rig.tap("done");
  look(rig, "attract-sold-out");
  std::filesystem::remove(rig.folder().ledger());
  ASSERT_TRUE(rig.eventually([&] { return rig.screen() == "out-of-order"; }));
  look(rig, "out-of-order");
}

TEST_P(Gallery, LargestDeal) {
  Rig rig(toml("[game]\nstacks = 7\ncups = [1, 15]\nfirst_move = \"choice\"\nlifelines = 9\n"
               "[money]\npayment = \"attendant\"\ntoken = \"ride ticket\"\nticket_price = 1.25"),
          canvas());
  rig.wait(Millis(1500));
  look(rig, "attract-tokens");
  rig.tap("staff");
  for (int tries = 0; tries < PinGate::kFreeTries; ++tries) {
    rig.type("0000");
    rig.await_the_finding();
  }
  rig.type("0000");
  look(rig, "staff-pin-wait");
  rig.tap("back");
  rig.session().send(Sell{2});
  rig.start({15, 15, 1, 14, 15, 15, 13});
  look(rig, "play-choice");
  rig.tap("play.house_starts");
  rig.wait(Millis(1000));
  rig.choose({3, 2});
  look(rig, "play-largest");
}

TEST_P(Gallery, Pebbles) {
  Rig rig(toml("[game]\nkind = \"pebbles\"\npebbles = [11, 63]\nlifelines = 1"), canvas());
  rig.wait(Millis(5200));
  look(rig, "pebbles-attract");
  rig.tap("rules");
  look(rig, "pebbles-rules");
  rig.start({11});
  rig.choose({0, 4});
  look(rig, "pebbles-chosen");
  rig.play({0, 4});
  look(rig, "pebbles-lifeline");
  rig.play({0, 3});
  rig.tap("pile 2");
  rig.touch(Touch::Phase::Down, 1, rig.place_of("cut"));
  rig.touch(Touch::Phase::Move, 1, {0, 0});
  look(rig, "pebbles-in-the-way");
  rig.play_best();
  rig.start({63});
  rig.choose({0, 20});
  look(rig, "pebbles-largest");
  for (int turn = 0; rig.books().in_play(); ++turn) {
    const Match& match = rig.match();
    look(rig, fmt::format("pebbles-turn-{}", turn));
    rig.play(match.round().held_back ? *match.round().game().house_move(match.round().position)
                                     : match.round().game().moves(match.round().position).back());
  }
  rig.start({39});
  while (rig.books().in_play()) {
    const Match& match = rig.match();
    const std::vector<Move> moves = match.round().game().moves(match.round().position);
    const auto losing = std::ranges::find_if(
        moves, [&](Move move) { return !match.round().game().wins(match.round().position, move); });
    rig.play(match.round().held_back || losing == moves.end()
                 ? *match.round().game().house_move(match.round().position)
                 : *losing);
  }
  rig.tap("review");
  look(rig, "pebbles-review");
  rig.unlock();
  rig.tap("Replay or void", "later move", "later move", "later move");
  look(rig, "pebbles-replay");
  rig.tap("back", "Settings", "Game");
  look(rig, "pebbles-settings");
}

TEST_P(Gallery, Devices) {
  const ScratchFolder nowhere;
  Rig rig(toml(fmt::format("{}[printer]\nport = '{}/lp0'\n[relay]\nport = '{}/tty'\nprize = 1",
                           kCoinBooth, nowhere.path().string(), nowhere.path().string())),
          canvas());
  ASSERT_TRUE(rig.eventually([&] { return rig.screen() == "out-of-order"; }));
  look(rig, "devices-closed");
  rig.unlock();
  look(rig, "devices-console");
  rig.tap("Tests", "Devices");
  for (const char* device : {"Coin keys", "Printer", "Relay board"}) {
    rig.tap(device);
    look(rig, fmt::format("devices-{:.4}", device));
  }
}

TEST_P(Gallery, CoinChannels) {
  Emulator<AcceptorFirmware> acceptor;
  Rig rig(toml(fmt::format("{}[cctalk]\nport = '{}'\ncoins = [0.25, 1.00, 0, 2.00]", kCoinBooth,
                           acceptor.port())),
          canvas());
  rig.unlock();
  rig.tap("Tests", "Devices");
  ASSERT_TRUE(rig.eventually([&] { return rig.says("3: US100B is refused"); }));
  EXPECT_TRUE(rig.says("1: US025A pays $0.25") && rig.says("2: US050A is not $1.00"));
  look(rig, "devices-channels");
  acceptor.unplug();
  acceptor.with([](auto& firmware) {
    for (int channel = 4; channel <= 16; ++channel) firmware.coin_ids[channel] = "US200A";
    firmware.add_event(0, 17);
  });
  acceptor.plug_in();
  ASSERT_TRUE(
      rig.eventually([&] { return rig.says("16: US200A") && rig.says("Look into the slot"); }));
  look(rig, "devices-channels-full");
}

TEST_P(Gallery, StaffScreens) {
  Rig rig(toml(""), canvas(), false);
  rig.slide_along_the_awning();
  look(rig, "staff-welcome");
  rig.tap("Set up the booth");
  rig.type(kOperatorPin);
  look(rig, "staff-new-pin");
  rig.type(kOperatorPin);
  rig.tap("How players pay");
  look(rig, "staff-payment");
  rig.tap("Coin slot", "Currency");
  look(rig, "staff-currency");
  rig.tap("EUR");
  look(rig, "staff-setup-1");
  rig.tap("next 0", "Prize", "K", "i", "t", "e", "áñü", "é");
  look(rig, "staff-keyboard");
  rig.tap("ok", "One prize costs you", "2", ".", "5");
  look(rig, "staff-number-pad");
  rig.tap("ok", "Prizes in the box");
  rig.type("60");
  look(rig, "staff-setup-2");
  rig.tap("next 1");
  ASSERT_TRUE(rig.eventually([&] { return rig.offers("finish"); }));
  look(rig, "staff-setup-3");
  rig.tap("finish", "Only me", "OK");

  Visitors visitors({{.player = {.slip = 0.15}}}, seeded_draw(1), Millis(8000));
  while (rig.books().totals.games < 12 || rig.screen() != "attract")
    rig.frame(visitors.act(rig.kiosk(), rig.now(), rig.books().totals.games < 12), Millis(900));
  rig.pay(1);
  rig.press(Key::Staff);
  look(rig, "staff-pin-pad");
  rig.tap("back");
  rig.unlock();
  look(rig, "staff-console");
  const auto visit = [&](const std::string& button, const std::string& name, const auto&... taps) {
    rig.tap(button, taps...);
    look(rig, "staff-" + name);
    while (rig.screen() != "console") rig.tap(rig.offers("Drop them") ? "Drop them" : "back");
  };
  visit("Counter", "counter");
  visit("Dashboard", "dashboard");
  visit("Dashboard", "dashboard-wins", "Win rate", "By stacks");
  visit("Prizes", "prizes");
  visit("Replay or void", "replay", "later move");
  visit("Replay or void", "void", "Void");
  visit("Refund credit", "refund");
  visit("Tests", "test", "Touch and sound", "glass");
  visit("PINs", "pins");
  visit("Settings", "settings-price");
  visit("Settings", "settings-game", "Game", "Lifelines +");
  visit("Settings", "settings-payment", "Payment");
  visit("Settings", "settings-kiosk", "Kiosk");
  visit("Shift", "date", "Correct the date");
  visit("Shift", "unspent", "Count and close");
  visit("Shift", "shift", "Count and close", "They have gone", "2", "0", "ok", "Close it");
}

INSTANTIATE_TEST_SUITE_P(Screens, Gallery,
                         testing::Combine(testing::Values(Vec{800, 480}, Vec{1920, 1080},
                                                          Vec{1080, 1920}),
                                          testing::Values("en", "es")),
                         [](const auto& info) {
                           const Vec size = std::get<0>(info.param);
                           return fmt::format("{}x{}_{}", size.x, size.y, std::get<1>(info.param));
                         });

TEST(Painter, RepaintingWhatChangedGivesTheSamePictureAsPaintingAll) {
  share_a_display();
  Rig rig(kCoinBooth, {1200, 720});
  Visitors visitors({{.player = {}}}, seeded_draw(1), Millis(600));
  sf::RenderTexture sheet;
  ASSERT_TRUE(sheet.create(800, 480));
  const auto picture_by = [&](Painter& painter) {
    painter.paint(sheet, rig.scene());
    sheet.display();
    return sheet.getTexture().copyToImage();
  };
  Painter running;
  Painter fresh;
  for (int frame = 0; frame < 400; ++frame) {
    rig.frame(visitors.act(rig.kiosk(), rig.now()), Millis(110));
    const sf::Image patched = picture_by(running);
    if (frame % 20 != 19) continue;
    fresh.paint(sheet, {});
    const sf::Image whole = picture_by(fresh);
    int differing = 0;
    for (int i = 0; i < 4 * 800 * 480; i += 4)
      differing += std::abs(patched.getPixelsPtr()[i] - whole.getPixelsPtr()[i]) > 8;
    ASSERT_LT(differing, 12) << rig.screen();  // clipping may shift the edge of a slanted stroke
  }
}

TEST(Typesetter, DrawsANoBreakSpaceAsASpace) {
  share_a_display();
  EXPECT_TRUE(Typesetter().set({"a\u00A0b", {0, 0, 300, 100}}, 1).lines.at(0).getString() == "a b");
}

TEST(Typesetter, KnowsWhenTextDoesNotFit) {
  share_a_display();
  Typesetter typesetter;
  EXPECT_TRUE(typesetter.set({kLongPrize, {0, 0, 300, 100}}, 1).fits);
  EXPECT_FALSE(typesetter.set({kLongPrize, {0, 0, 300, 20}}, 1).fits);
  EXPECT_FALSE(typesetter.set({"Unbreakable", {0, 0, 50, 200}}, 1).fits);
}

}  // namespace
}  // namespace lastcup
