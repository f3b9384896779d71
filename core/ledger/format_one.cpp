#include "ledger/format_one.hpp"

#include <nlohmann/json.hpp>

#include "books/stock.hpp"

namespace lastcup {

void modernise_deal(nlohmann::json& dealt) {
  if (dealt.contains("ladder")) return;
  dealt["ladder"] = {{{"rules", dealt.at("rules")}, {"prize", dealt.at("prize")}}};
  dealt["shelves"] = {0};
}

void modernise_checkpoint(nlohmann::json& books) {
  if (books.contains("stock")) return;
  nlohmann::json& stock = books["stock"] =
      std::vector(std::tuple_size_v<Stockroom>, nlohmann::json::object());
  stock[0] = {{"in_box", books.at("in_box")}, {"owed", books.at("owed")}};

  nlohmann::json& match = books.at("match");
  if (match.is_null()) return;
  nlohmann::json& dealt = match.at("dealt");
  modernise_deal(dealt);
  if (!dealt.at("prize").is_null()) stock[0]["name"] = dealt.at("prize").at("name");
  nlohmann::json round = match;  // the moves and the table were the match's own
  round["rules"] = dealt.at("rules");
  round["deal"] = dealt.at("position");
  match["rounds"] = nlohmann::json::array({round});
}

void modernise(Totals& totals) {
  totals.rungs_played = totals.games;
  totals.prizes_1 = totals.prizes;
}

}  // namespace lastcup
