// Whether a translation uses its message's values rightly.

import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

interface Uses {
  named: Set<string>;
  /** A value that only chooses between "stone" and "stones" is not, and a language may do without it. */
  shown: Set<string>;
  /** Each case of each select, as "colour: black". */
  cases: Set<string>;
  counted: Set<string>;
}

/** `count` is the value for which # stands here. */
function gather(tokens: CompiledMessage | string, uses: Uses, count?: string): Uses {
  for (const token of typeof tokens === 'string' ? [tokens] : tokens) {
    if (token === '#' && count !== undefined) uses.shown.add(count);
    if (typeof token === 'string') continue;
    const [name, type, branches] = token;
    uses.named.add(name);
    if (typeof branches !== 'object' || branches === null) {
      uses.shown.add(name);
      continue;
    }
    if (!('other' in branches)) throw new RangeError(`{${name}} has no case “other”`);
    if (type !== 'select') uses.counted.add(name);
    for (const [key, branch] of Object.entries(branches as Record<string, CompiledMessage>)) {
      if (type === 'select') uses.cases.add(`${name}: ${key}`);
      if (key !== 'offset') gather(branch, uses, type === 'select' ? count : name);
    }
  }
  return uses;
}

function usesIn(message: string): Uses {
  const uses: Uses = { named: new Set(), shown: new Set(), cases: new Set(), counted: new Set() };
  return gather(compileMessageOrThrow(message), uses);
}

/** Undefined when nothing is wrong. */
export function faultIn(translation: string, english: string): string | undefined {
  if (translation.trim() === '') return 'it is not translated';
  const source = usesIn(english);
  let uses: Uses;
  try {
    uses = usesIn(translation);
  } catch (error: unknown) {
    return `it is not an ICU message: ${error}`;
  }
  const [unknown] = uses.named.difference(source.named);
  if (unknown !== undefined) return `the English has no {${unknown}}`;
  const [dropped] = source.shown.difference(uses.shown);
  if (dropped !== undefined) return `{${dropped}} is not shown`;
  const [odd] = source.cases.symmetricDifference(uses.cases);
  if (odd !== undefined) return `only one of the two has the case “${odd}”`;
  // Any other value may be text, such as a number that is already written in the language's way.
  const [uncountable] = uses.counted.difference(source.counted);
  return uncountable === undefined ? undefined : `{${uncountable}} is no plural in the English`;
}
