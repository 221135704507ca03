// A game that was played here calls its player "You", in the page's language, until they give a name.

import { t } from '@lingui/core/macro';
import type { Renaming } from '../../platform/engine/sgf-calls';

/** The same in every language, so that it is still told from a name after a change of language. */
export const STORED_YOU = 'You';

export function youAsShown(): Renaming {
  return { from: STORED_YOU, to: t`You` };
}

export function youAs(name: string): Renaming {
  return { from: t`You`, to: name };
}
