#include "office/pins.hpp"

#include <nlohmann/json.hpp>
#include <sodium.h>

#include "base/errors.hpp"

namespace lastcup {
namespace {

// A Raspberry Pi checks two such hashes while a volunteer's finger lifts.
constexpr unsigned long long kHashPasses = 2;
constexpr std::size_t kHashBytes = std::size_t{19} * 1024 * 1024;
constexpr const char* kWrongTries = "wrong_tries";

nlohmann::json load_pins(const BoothFolder& folder) {
  if (!exists(folder.pins())) return nlohmann::json::object();
  nlohmann::json pins = nlohmann::json::parse(read_file(folder.pins()), nullptr, false);
  if (!pins.is_object())
    throw Failure("{} is damaged. Delete it, then run `lastcup-kiosk set-pin`.",
                  folder.pins().string());
  return pins;
}

void save_pins(const BoothFolder& folder, const nlohmann::json& pins) {
  replace_file(folder.pins(), pins.dump(2) + "\n", Readers::OwnerOnly);
}

bool matches(const nlohmann::json& pins, Role role, const std::string& pin) {
  const std::string hash = pins.value(std::string(name_of(role)), "");
  return sodium_init() >= 0 && crypto_pwhash_str_verify(hash.c_str(), pin.data(), pin.size()) == 0;
}

}  // namespace

PinStatus pin_status(const BoothFolder& folder) {
  const nlohmann::json pins = load_pins(folder);
  return {pins.contains(name_of(Role::Operator)), pins.contains(name_of(Role::Attendant)),
          pins.value(kWrongTries, 0)};
}

void set_pin(const BoothFolder& folder, Role role, const std::string& pin) {
  if (pin.size() < kShortestPin || pin.size() > kLongestPin ||
      pin.find_first_not_of("0123456789") != std::string::npos)
    throw BadInput("A PIN is {} to {} digits.", kShortestPin, kLongestPin);
  nlohmann::json pins = load_pins(folder);
  if (matches(pins, role == Role::Operator ? Role::Attendant : Role::Operator, pin))
    throw BadInput("The operator and the attendant need different PINs.");

  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str(hash.data(), pin.data(), pin.size(), kHashPasses, kHashBytes) != 0)
    throw Failure("There is too little memory to hash the PIN.");
  pins[std::string(name_of(role))] = hash.data();
  pins[kWrongTries] = 0;
  create_directories(folder.path);
  save_pins(folder, pins);
}

std::optional<Role> try_pin(const BoothFolder& folder, const std::string& pin) {
  nlohmann::json pins = load_pins(folder);
  const auto count_tries = [&](int wrong_tries) {
    pins[kWrongTries] = wrong_tries;
    try {
      save_pins(folder, pins);
    } catch (const std::exception&) {
      // A full disk must not lock the operator out. The pad keeps its own count meanwhile.
    }
  };
  const int before = pins.value(kWrongTries, 0);
  count_tries(before + 1);
  for (const Role role : {Role::Attendant, Role::Operator})
    if (matches(pins, role, pin)) {
      count_tries(forgiven(before, role));
      return role;
    }
  return std::nullopt;
}

Millis pin_delay(int wrong_tries) {
  if (wrong_tries <= kFreeTries) return {};
  return std::chrono::seconds(5 << std::min(wrong_tries - kFreeTries - 1, 6));
}

}  // namespace lastcup
