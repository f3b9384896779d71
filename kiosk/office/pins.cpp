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

constexpr const char* kShortGuesses = "short_guesses";

Path spare_pins(const BoothFolder& folder) { return folder.pins().string() + ".spare"; }

std::optional<nlohmann::json> read_pins(const Path& file) try {
  nlohmann::json pins = nlohmann::json::parse(read_file(file));
  for (const Role role : {Role::Attendant, Role::Operator})
    pins.value(std::string(name_of(role)), "");
  for (const char* count : {kWrongTries, kShortGuesses}) pins[count] = pins.value(count, 0);
  return pins;
} catch (const std::exception&) {
  return std::nullopt;
}

/// Nothing if the file and its spare are both damaged.
std::optional<nlohmann::json> load_pins(const BoothFolder& folder) {
  if (!exists(folder.pins())) return nlohmann::json::object();
  const std::optional<nlohmann::json> pins = read_pins(folder.pins());
  return pins ? pins : read_pins(spare_pins(folder));
}

void save_pins(const BoothFolder& folder, const nlohmann::json& pins) {
  for (const Path& file : {folder.pins(), spare_pins(folder)})
    replace_file(file, pins.dump(2) + "\n", Readers::OwnerOnly);
}

bool matches(const nlohmann::json& pins, Role role, const std::string& pin) {
  const std::string hash = pins.value(std::string(name_of(role)), "");
  return sodium_init() >= 0 && crypto_pwhash_str_verify(hash.c_str(), pin.data(), pin.size()) == 0;
}

}  // namespace

PinStatus pin_status(const BoothFolder& folder) {
  const std::optional<nlohmann::json> pins = load_pins(folder);
  if (!pins) return {.has_operator = true, .is_damaged = true};
  return {pins->contains(name_of(Role::Operator)), pins->contains(name_of(Role::Attendant)),
          pins->value(kWrongTries, 0) > 0};
}

void set_pin(const BoothFolder& folder, Role role, const std::string& pin) {
  if (pin.size() < kShortestPin || pin.size() > kLongestPin ||
      pin.find_first_not_of("0123456789") != std::string::npos)
    throw BadInput("A PIN is {} to {} digits.", kShortestPin, kLongestPin);
  nlohmann::json pins = load_pins(folder).value_or(nlohmann::json::object());
  if (matches(pins, role == Role::Operator ? Role::Attendant : Role::Operator, pin))
    throw BadInput("The operator and the attendant need different PINs.");

  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str(hash.data(), pin.data(), pin.size(), kHashPasses, kHashBytes) != 0)
    throw Failure("There is too little memory to hash the PIN.");
  pins[std::string(name_of(role))] = hash.data();
  pins[kWrongTries] = 0;
  if (role == Role::Operator) pins[kShortGuesses] = 0;
  create_directories(folder.path);
  save_pins(folder, pins);
}

PinFinding try_pin(const BoothFolder& folder, const std::string& pin) {
  nlohmann::json pins = load_pins(folder).value_or(nlohmann::json::object());
  if (pins.empty()) return {};
  const int short_guesses = pins.value(kShortGuesses, 0);
  const auto note = [&](bool wrong) {
    pins[kWrongTries] = wrong ? 1 : 0;
    pins[kShortGuesses] = short_guesses + (wrong && is_short(pin));
    try {
      save_pins(folder, pins);
    } catch (const std::exception&) {
      // A full disk must not lock the operator out.
    }
  };
  note(true);
  for (const Role role : {Role::Attendant, Role::Operator}) {
    if (!matches(pins, role, pin)) continue;
    note(false);
    if (role == Role::Attendant || !is_short(pin)) return {role};
    return short_guesses < kMostShortGuesses ? PinFinding{role, true} : PinFinding{Role::Attendant};
  }
  return {};
}

}  // namespace lastcup
