import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { changeNextGame, FRIEND, type NextGame, RULE_SETS } from '../../features/free-play/next-game';
import { captureGoalWords, rulesLabel } from '../../features/go-words/rules';
import { type Option, Select } from '../../ui/controls/controls';
import { ClockOptions } from './clock-options';

type RuleSet = NextGame['rules'];

/** What sets them apart, for a player who is choosing. */
function rulesWords(rules: RuleSet): string {
  switch (rules) {
    case 'area':
      return t`Your stones count, and so do the points that they surround. The easiest to learn.`;
    case 'japanese':
    case 'korean':
      return t`The points that you surround count, and so do your prisoners. Eyes in seki do not.`;
    case 'chinese':
      return t`Stones and surrounded points count. White gets a point for each handicap stone.`;
    case 'chinese-ogs':
      return t`As Chinese rules, but no earlier position may ever be repeated.`;
    case 'aga':
      return t`Surrounded points and prisoners count, and each pass hands over a prisoner.`;
    case 'new-zealand':
      return t`Stones and surrounded points count. A group may be given up by suicide.`;
    case 'tromp-taylor':
      return t`Every stone on the board counts, so capture the dead ones before you pass. Suicide is allowed.`;
    default:
      return captureGoalWords(rules);
  }
}

export function RulesAndClockOptions({ next }: { next: NextGame }): VNode {
  return (
    <>
      <Select<RuleSet>
        label={t`Rules`}
        options={RULE_SETS.map((value: RuleSet): Option<RuleSet> => ({ value, label: rulesLabel(value) }))}
        value={next.rules}
        onChange={(rules: RuleSet): void => changeNextGame({ rules })}
      />
      <p class="faint">{rulesWords(next.rules)}</p>
      {next.opponent !== FRIEND && <ClockOptions next={next} />}
    </>
  );
}
