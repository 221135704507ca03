// What shows while the computer cannot think.

import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { sentences } from '../../platform/messages/formats';
import { storageTrouble } from '../../platform/storage/database';
import { Button } from '../../ui/controls/controls';
import { NextStep } from '../../ui/controls/next-step';
import { botName } from '../go-words/players';
import { isAboutRank } from '../rating/recording';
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
  const { awaited, setup, position } = session.game.value;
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
      {others.length > 0 && isAboutRank(setup) && position.moves.length > 1 && (
        <p class="faint">{t`Against another opponent, this game will not count towards your rank.`}</p>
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
