import './introduction.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Colour } from '../../platform/engine/values';
import { botName } from '../go-words/players';
import { Face } from './face';
import { lineOf } from './lines';

export interface IntroductionProps {
  bot: string;
  colour: Colour;
}

/** A bot's face, its name and its line. */
export function Introduction({ bot, colour }: IntroductionProps): VNode {
  return (
    <figure class="introduction">
      <Face bot={bot} colour={colour} />
      <blockquote>{lineOf(bot)}</blockquote>
      <figcaption class="faint">{t`${{ bot: botName(bot) }}, a computer opponent`}</figcaption>
    </figure>
  );
}
