import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { matchTerms } from '../../platform/engine/match-me-calls';
import { sentences } from '../../platform/messages/formats';
import { storageTrouble } from '../../platform/storage/database';
import { Button } from '../../ui/controls/controls';
import { NextStep } from '../../ui/controls/next-step';
import { botName } from '../go-words/players';
import type { Session } from '../session/session';

/** Shows while the computer cannot think. `standIns` are the bots that may take over its seat. */
export function FailureCard({
  session,
  standIns,
}: {
  session: Session;
  standIns: readonly string[];
}): VNode | null {
  const failure = session.failure.value;
  if (!failure) return null;
  const { awaited, setup } = session.game.value;
  return (
    <div class="card urgent">
      <p role="alert">
        {sentences(
          failure,
          !storageTrouble.value && t`Your game is kept.`,
          awaited.what === 'botsMove' &&
            matchTerms(setup) === 'counts' &&
            t`Against another opponent, Match me will not count it.`,
        )}
      </p>
      <NextStep>
        <Button primary onClick={(): void => session.think()}>
          {t`Try again`}
        </Button>
        {standIns
          .filter((bot: string): boolean => awaited.what === 'botsMove' && bot !== awaited.bot)
          .map(
            (bot: string): VNode => (
              <Button key={bot} onClick={(): void => session.changeBot(bot)}>
                {t`Continue against ${{ bot: botName(bot) }}`}
              </Button>
            ),
          )}
      </NextStep>
    </div>
  );
}
