// A table of our own, since a small system may be installed without iconv's.
#include "devices/code_page.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace lastcup {
namespace {

constexpr std::string_view kFromByte128 =
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ"
    "áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
    "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈ€ÍÎÏ┘┌█▄¦Ì▀"
    "ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";

constexpr auto kLikenesses = std::to_array<std::array<std::string_view, 2>>({{"‘", "'"},
                                                                             {"’", "'"},
                                                                             {"“", "\""},
                                                                             {"”", "\""},
                                                                             {"„", "\""},
                                                                             {"–", "-"},
                                                                             {"—", "-"},
                                                                             {"−", "-"},
                                                                             {"…", "..."},
                                                                             {"œ", "oe"},
                                                                             {"Œ", "OE"},
                                                                             {"™", "(TM)"},
                                                                             {"•", "o"},
                                                                             {"\u2009", " "},
                                                                             {"\u202F", " "}});

std::string_view take_character(std::string_view& utf8) {
  const std::string_view character(utf8.begin(),
                                   std::find_if(utf8.begin() + 1, utf8.end(), starts_character));
  utf8.remove_prefix(character.size());
  return character;
}

std::string bytes_for(std::string_view character) {
  if (const auto byte = static_cast<unsigned char>(character[0]); byte < 128)
    return {byte < ' ' || byte == 127 ? ' ' : character[0]};
  std::string_view page = kFromByte128;
  for (int byte = 128; !page.empty(); ++byte)
    if (take_character(page) == character) return {static_cast<char>(byte)};
  for (const auto& [fancy, plain] : kLikenesses)
    if (fancy == character) return std::string(plain);
  return "?";
}

}  // namespace

std::string in_code_page_858(std::string_view utf8) {
  std::string bytes;
  while (!utf8.empty()) bytes += bytes_for(take_character(utf8));
  return bytes;
}

}  // namespace lastcup
