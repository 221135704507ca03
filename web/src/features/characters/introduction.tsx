import './introduction.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { botName } from '../go-words/players';
import { Face, type FaceProps } from './face';
import { lineOf } from './lines';

/** A bot's face, its name and its line. */
export function Introduction({ bot, colour }: FaceProps): VNode {
  return (
    <figure class="introduction">
      <Face bot={bot} colour={colour} />
      <blockquote>{lineOf(bot)}</blockquote>
      <figcaption class="faint">{t`${{ bot: botName(bot) }}, a computer opponent`}</figcaption>
    </figure>
  );
}
