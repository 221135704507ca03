// What shows while the computer cannot think.

import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { matchTerms } from '../../platform/engine/match-me-calls';
import { sentences } from '../../platform/messages/formats';
import { storageTrouble } from '../../platform/storage/database';
import { Button } from '../../ui/controls/controls';
import { NextStep } from '../../ui/controls/next-step';
import { botName } from '../go-words/players';
import type { Session } from '../session/session';

export function FailureWords({ session }: { session: Session }): VNode | null {
  const failure = session.failure.value;
  return failure ? (
    <p role="alert">{sentences(failure, !storageTrouble.value && t`Your game is kept.`)}</p>
  ) : null;
}

/** `standIns` are the bots that may take over the computer's seat. */
export function FailureButtons({
  session,
  standIns,
}: {
  session: Session;
  standIns: readonly string[];
}): VNode | null {
  if (!session.failure.value) return null;
  const { awaited, setup } = session.game.value;
  const others = standIns.filter(
    (bot: string): boolean => awaited.what === 'botsMove' && bot !== awaited.bot,
  );
  return (
    <>
      <NextStep>
        <Button primary onClick={(): void => session.think()}>
          {t`Try again`}
        </Button>
      </NextStep>
      {others.length > 0 && matchTerms(setup) === 'counts' && (
        <p class="faint">{t`Against another opponent, Match me will not count this game.`}</p>
      )}
      {others.map(
        (bot: string): VNode => (
          <Button key={bot} onClick={(): void => session.changeBot(bot)}>
            {t`Continue against ${{ bot: botName(bot) }}`}
          </Button>
        ),
      )}
    </>
  );
}
