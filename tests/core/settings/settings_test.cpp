#include "settings/safety.hpp"
#include "support/booths.hpp"

namespace lastcup {
namespace {

using testing::HasSubstr;

Settings parsed(const std::string& text) { return parse_settings(text, "booth.toml"); }

TEST(Settings, ReadTheSameHoweverTheyWereTypedOrSaved) {
  const Settings clean =
      parsed("[game]\nfirst_move = \"house\"\nlifelines = 2\n[prize]\ncost = 2.00\n");
  EXPECT_EQ(clean.ladder[0].prize->cost, cents(200));
  for (const char* text :
       {"\xEF\xBB\xBF[game]\r\nfirst_move = \"House\"\r\nlifelines = 2.0\r\n[prize]\r\ncost = 2",
        "[game]\nfirst_move = ' HOUSE '\nlifelines = \"2\"\n[prize]\ncost = \"2.00\"\n",
        "game = {first_move = 'house', lifelines = 2}\nprize.cost = \"$2,00\"\nmoney.currency = "
        "'usd'"})
    EXPECT_EQ(parsed(text), clean) << text;
  EXPECT_EQ(parsed("[money]\nticket_price = 1.15").money.ticket_price, cents(115));
  EXPECT_EQ(parsed("[consolation]\ncost = 0.024").consolation.cost, Money::micros(24'000));
}

TEST(Settings, CrowdSharesAreWeights) {
  const Crowd crowd = parsed("[[crowd]]\nshare = 75\n[[crowd]]\nshare = 25\nsight = \"All\"").crowd;
  ASSERT_EQ(crowd.size(), 2);
  EXPECT_EQ(crowd[0].share, 0.75);
  EXPECT_EQ(crowd[1].player.sight, Player::kSeesAll);
}

TEST(Settings, MistakesGetFileLineAndRemedy) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"[money]\nticket_prise = 1", "Did you mean ticket_price under [money]?"},
      {"[game]\nticket_price = 1", "Did you mean ticket_price under [money]?"},
      {"\n[prizes]\ncost = 1", "Did you mean [prize]?"},
      {"[[crowd]]\nsigth = 3", "Did you mean sight under [[crowd]]?"},
      {"\n[crowd]\nsight = 3", "double brackets"},
      {"[game]\ncups = [11, 3]", "reversed. Write [3, 11]"},
      {"[game]\nstacks = [3, 8]", "limits of 1 and 7"},
      {"[game]\nlifelines = 1.5", "whole number from 0 to 9"},
      {"[game]\nfirst_move = \"me\"", R"("player" or "house")"},
      {"[prize]\ncost = -1", "negative"},
      {"[[rung]]\nprize = 'Bear'", "what one costs"},
      {"[[rung]]\nprise = 'Bear'", "Did you mean prize under [[rung]]?"},
      {"[money]\nbundles = [{games = 3}]", "games = 3, price = 5.00"},
      {"[fair]\nvisitors_per_hour = 1.200", "thousands mark"},
      {"[prize]\ncost = nan", "not an amount"},
      {"[prize]\ncost = \"1,000\"", "Write 1000 or 1,"},
      {"[prize]\ncost = 1,50", "with a point"},
      {"[prize]\nname = \"Caf\xE9\"", "encoding UTF-8"},
      {"[prize]\nname = \"a\\u001bb\"", "control characters"},
      {"[money]\nticket_price = 1.005", "multiple of $0.01"},
      {"[money]\nsmallest_coin = 0", "above 0"},
      {"[money]\ncurrency = \"dollars\"", "ISO 4217"}};
  for (const auto& mistake : mistakes)
    EXPECT_THAT(failure_of([&] { parsed(mistake.first); }),
                testing::AllOf(testing::StartsWith("booth.toml:2: "), HasSubstr(mistake.second)));
  EXPECT_THAT(failure_of([] { parsed("[money]\ncurrency = \"JPY\""); }),
              HasSubstr("smallest_coin is not set"));
}

TEST(Settings, AreEditedInPlace) {
  const std::vector<std::pair<std::string, std::string>> edits{
      {"# ours\n[money]\nticket_price = 1.00  # was 2\n",
       "# ours\n[money]\nticket_price = 1.15  # was 2\n"},
      {"\xEF\xBB\xBFmoney = {token = 'é€', smallest_coin = 0.05, ticket_price = \"1\"}\r\n",
       "\xEF\xBB\xBFmoney = {token = 'é€', smallest_coin = 0.05, ticket_price = 1.15}\r\n"},
      {"[money]\nticket_price = 1", "[money]\nticket_price = 1.15"},
      {"[money] # cash\r\npayment = 'coins'\r\n",
       "[money] # cash\r\npayment = 'coins'\r\nticket_price = 1.15\r\n"},
      {"money.payment = 'coins'\n", "money.ticket_price = 1.15\nmoney.payment = 'coins'\n"},
      {"[[crowd]]\nshare = 1", "[[crowd]]\nshare = 1\n\n[money]\nticket_price = 1.15\n"}};
  for (const auto& [before, after] : edits) {
    const ScratchBooth booth(before);
    EXPECT_EQ(save_settings(booth.folder, {{"money.ticket_price", "1.15"}}).money.ticket_price,
              cents(115));
    EXPECT_EQ(read_file(booth.folder.settings()), after);
  }
}

TEST(Settings, SurviveARoundTripAndABadEditChangesNothing) {
  const ScratchBooth booth("# keep me\n");
  Settings wanted;
  wanted.ladder[0].rules = {.stacks = {2, 7}, .first_move = FirstMove::Toss, .lifelines = 3};
  wanted.ladder[0].prize = Item{"Piñata \"XL\"\\ # [x]", cents(115)};
  wanted.fair.hours = 2.5;
  EXPECT_EQ(save_settings(booth.folder, edits_between({}, wanted)), wanted);
  EXPECT_THROW(save_settings(booth.folder, {{"prize.cost", "-1"}}), BadInput);
  EXPECT_EQ(load_settings(booth.folder), wanted);
  EXPECT_THAT(read_file(booth.folder.settings()), testing::StartsWith("# keep me\n"));
}

TEST(Settings, RungsInheritAndAreAddedChangedAndRemovedInPlace) {
  const ScratchBooth booth(std::string("# ours") + kLadderBooth);
  Settings saved = load_settings(booth.folder);
  EXPECT_EQ(saved.ladder.at(1).rules.lifelines, 2);
  const std::vector<std::function<void(Settings&)>> changes{
      [](Settings& next) { next.ladder[0].rules.lifelines = 5; },
      [](Settings& next) { next.ladder.insert(next.ladder.begin() + 1, 2, Rung()); },
      [](Settings& next) {
        next.money.bundles = {{3, cents(800)}, {5, cents(1200)}};
      },
      [](Settings& next) { next.ladder.erase(next.ladder.begin() + 2); },
      [](Settings& next) { next.ladder.resize(1); }};
  for (const auto& change : changes) {
    Settings next = saved;
    change(next);
    EXPECT_EQ(save_settings(booth.folder, edits_between(saved, next)), next);
    saved = next;
  }
  EXPECT_THAT(read_file(booth.folder.settings()), testing::StartsWith("# ours"));
}

TEST(Settings, AHugeOrMisnamedFileIsRefused) {
  const ScratchBooth huge(std::string(100'000, '#'));
  EXPECT_THROW(load_settings(huge.folder), BadInput);
  const ScratchBooth misnamed;
  replace_file(misnamed.folder.path / "booth.toml.txt", kCoinBooth);
  EXPECT_THAT(failure_of([&] { load_settings(misnamed.folder); }), HasSubstr("Rename"));
}

TEST(Safety, APaidBoothNeedsTheFloorAndAWinnableDeal) {
  const std::string cheap = "[money]\npayment = 'coins'\nticket_price = 0.75\n";
  EXPECT_THAT(objection_to(parsed(cheap)).value().cause, HasSubstr("floor of $1.00"));
  EXPECT_FALSE(objection_to(parsed(cheap + "allow_price_below_floor = true")));
  EXPECT_FALSE(objection_to(parsed("[money]\nticket_price = 0")));
  EXPECT_THAT(objection_to(parsed(cheap + "allow_price_below_floor = true\n[game]\ncups = [3, 3]"))
                  .value()
                  .cause,
              HasSubstr("never be won"));
}

}  // namespace
}  // namespace lastcup
