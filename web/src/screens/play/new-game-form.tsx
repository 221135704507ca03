import './new-game-form.css';
import { t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import type { IntroductionProps } from '../../features/characters/introduction';
import {
  canBeEvened,
  changeNextGame,
  hasUnreadableKomi,
  type NextGame,
  nextGame,
  SECOND_PERSON,
  setupOf,
} from '../../features/free-play/next-game';
import { OpponentChoice } from '../../features/free-play/opponent-choice';
import { sizeName } from '../../features/go-words/board';
import { colourName } from '../../features/go-words/players';
import { rulesLabel } from '../../features/go-words/rules';
import { clocksLabel } from '../../features/go-words/time';
import { isAboutRank } from '../../features/rating/recording';
import { botOf, type Setup } from '../../platform/engine/game-calls';
import { facts } from '../../platform/messages/formats';
import { Button, type Option, Segments, Select, Switch } from '../../ui/controls/controls';
import { NEW_ICON } from '../../ui/icons/game-icons';
import { Folded } from '../../ui/layout/folded';
import { onDemand } from '../../ui/layout/on-demand';
import { SetupTerms } from './setup-terms';

interface FormProps {
  next: NextGame;
  /** What `next` comes to. */
  setup: Setup;
}

const USUAL_SIZES = [9, 13, 19].map(
  (side: number): Option<number> => ({ value: side, label: sizeName({ width: side, height: side }) }),
);

const MoreOptions = onDemand(
  async (): Promise<ComponentType<{ next: NextGame }>> => (await import('./more-options')).MoreOptions,
);

const Introduction = onDemand(
  async (): Promise<ComponentType<IntroductionProps>> =>
    (await import('../../features/characters/introduction')).Introduction,
  'ornament',
);

const RankCard = onDemand(
  async (): Promise<ComponentType> => (await import('../../features/rating/rank-card')).RankCard,
);

const RulesAndClockOptions = onDemand(
  async (): Promise<ComponentType<{ next: NextGame }>> =>
    (await import('./rules-options')).RulesAndClockOptions,
);

/** The options above may be folded away, so this says what they hold. */
function Terms({ next, setup }: FormProps): VNode {
  if (hasUnreadableKomi(next))
    return <p class="faint">{t`The komi “${{ komi: next.komi }}” is not a number.`}</p>;
  return <SetupTerms setup={setup} />;
}

/** Who the opponent will be, and how the game can be made fair. */
function Opponent({ next, setup }: FormProps): VNode | null {
  const bot = botOf(setup.bots);
  if (!bot) return null;
  const isWhite = setup.coloursDrawn || setup.bots.white !== undefined;
  return (
    <>
      <Introduction bot={bot} colour={isWhite ? 'white' : 'black'} size={setup} />
      {canBeEvened(next) && (
        <Switch
          label={t`Give or take stones for a fair game`}
          value={next.isEvened}
          onChange={(value: boolean): void => changeNextGame({ isEvened: value })}
        />
      )}
      {setup.pairing === 'evened' && <p>{isWhite ? t`You take Black.` : t`You take White.`}</p>}
      {isAboutRank(setup) && <RankCard />}
    </>
  );
}

export function NewGameForm({ fault, onStart }: { fault: string; onStart(): void }): VNode {
  const next = nextGame.value;
  const setup = setupOf(next);
  return (
    <section class="new-game stack">
      <h2>{t`Next game`}</h2>
      <Segments
        label={t`Size`}
        options={USUAL_SIZES}
        value={next.width === next.height ? next.width : 0}
        onChange={(side: number): void => changeNextGame({ width: side, height: side })}
      />
      <OpponentChoice
        rules={next.rules}
        value={next.opponent}
        offersFriend
        onChange={(opponent: string): void => changeNextGame({ opponent })}
      >
        {next.opponent !== SECOND_PERSON && setup.pairing !== 'evened' && (
          <Select<NextGame['colour']>
            label={t`Your colour`}
            options={[
              { value: 'black', label: colourName('black') },
              { value: 'white', label: colourName('white') },
              { value: 'random', label: t`Either` },
            ]}
            value={next.colour}
            onChange={(colour: NextGame['colour']): void => changeNextGame({ colour })}
          />
        )}
      </OpponentChoice>
      <Opponent next={next} setup={setup} />
      <Folded summary={t`Handicap, komi and more`}>
        <MoreOptions next={next} />
      </Folded>
      <Folded class="rules-and-clock" summary={facts(rulesLabel(next.rules), clocksLabel(setup.clocks))}>
        <RulesAndClockOptions next={next} />
      </Folded>
      <Terms next={next} setup={setup} />
      {fault && (
        <p class="card urgent" role="alert">
          {fault}
        </p>
      )}
      <Button primary icon={NEW_ICON} onClick={onStart}>
        {t`New game`}
      </Button>
    </section>
  );
}
