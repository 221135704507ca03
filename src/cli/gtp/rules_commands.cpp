#include "cli/gtp/commands.h"
#include "cli/katago_rules.h"

namespace ponnuki::gtp {
namespace {

std::string adopt_rules(Session& session, const std::expected<Rules, std::string>& rules) {
  if (!rules) throw Failure("unacceptable rules: " + rules.error());
  session.choose_rules(*rules);
  return "";
}

std::string get_rules(Session& session, Arguments& arguments) {
  arguments.end();
  return katago_rules_json(session.position.rules());
}

std::string set_rules(Session& session, Arguments& arguments) {
  // JSON may have spaces in it.
  std::string text = arguments.word("the name of the rules");
  while (!arguments.empty()) text += " " + arguments.word("the rules");
  return adopt_rules(session, read_katago_rules(text));
}

std::string set_rule(Session& session, Arguments& arguments) {
  const std::string& field = arguments.word("the rule");
  const std::string& value = arguments.word("its value");
  arguments.end();
  return adopt_rules(session, with_katago_rule(session.position.rules(), field, value));
}

std::string kgs_rules(Session& session, Arguments& arguments) {
  auto rules = read_katago_rules(arguments.word("the name of the rules"));
  arguments.end();
  // KGS enforces the superko that the Chinese rules have on paper.
  if (rules && rules->name == RuleSet::Chinese) rules = Rules::of(RuleSet::ChineseOgs);
  return adopt_rules(session, rules);
}

}  // namespace

Commands rules_commands() {
  return {{"kata-get-rules", get_rules},
          {"kata-set-rules", set_rules},
          {"kata-set-rule", set_rule},
          {"kgs-rules", kgs_rules}};
}

}  // namespace ponnuki::gtp
