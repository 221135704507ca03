import './introduction.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { botRank } from '../../platform/engine/rank-calls';
import type { Size } from '../../platform/engine/values';
import { facts } from '../../platform/messages/formats';
import { sizeName } from '../go-words/board';
import { botName, isRankedBot } from '../go-words/players';
import { rankRangeName } from '../go-words/ranks';
import { Face, type FaceProps } from './face';
import { lineOf } from './lines';

export interface IntroductionProps extends FaceProps {
  /** A bot's rank depends on the board. Without one, no rank is shown. */
  size?: Size;
}

/** Empty for a bot whose name is its rank. */
function rankLabel(bot: string, { width, height }: Size): string {
  const range = !isRankedBot(bot) && botRank({ bot, width, height });
  return range ? t`${{ rank: rankRangeName(range) }} on ${{ size: sizeName({ width, height }) }}` : '';
}

/** A bot's face, its name, its rank and its line. */
export function Introduction({ bot, colour, size }: IntroductionProps): VNode {
  return (
    <figure class="introduction">
      <Face bot={bot} colour={colour} />
      <blockquote>{lineOf(bot)}</blockquote>
      <figcaption class="faint">
        {facts(t`${{ bot: botName(bot) }}, a computer opponent`, size && rankLabel(bot, size))}
      </figcaption>
    </figure>
  );
}
