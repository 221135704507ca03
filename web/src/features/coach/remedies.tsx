// What to do about each cause: its lesson, and its problems.

import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Theme } from '../../platform/engine/choice-calls';
import type { Cause } from '../../platform/engine/coach-values';
import { addressOf, lessonNamed, said } from '../course/course';
import { themeAddress } from '../problems/addresses';

export type KnownCause = Exclude<Cause, 'unknown'>;

interface Remedy {
  /** As a habit, for a list of them. */
  name: string;
  lesson: string;
  /** No problems are about the size or the order of moves. Those are practised on the player's own moments. */
  theme?: Theme;
}

export function remedyFor(cause: KnownCause): Remedy {
  const all: Record<KnownCause, Remedy> = {
    'left-in-atari': { name: t`Leaving stones in atari`, lesson: 'escape', theme: 'escape' },
    'missed-capture': { name: t`Missing a capture`, lesson: 'catching-mixed', theme: 'capture' },
    'self-atari': { name: t`Playing into atari`, lesson: 'self-atari', theme: 'escape' },
    'ran-in-ladder': { name: t`Running in a ladder`, lesson: 'ladder-breaker', theme: 'ladder' },
    'chased-in-broken-ladder': {
      name: t`Chasing in a broken ladder`,
      lesson: 'ladder-breaker',
      theme: 'ladder',
    },
    'atari-from-wrong-side': {
      name: t`Giving atari from the wrong side`,
      lesson: 'towards-your-stones',
      theme: 'capture',
    },
    'filled-own-eye': { name: t`Filling your own eye`, lesson: 'two-eyes', theme: 'live' },
    'group-died': { name: t`Letting stones be captured`, lesson: 'make-eyes', theme: 'live' },
    'allowed-cut': { name: t`Allowing a cut`, lesson: 'connect', theme: 'connect' },
    'passed-with-open-border': { name: t`Passing with a border open`, lesson: 'borders', theme: 'border' },
    'passed-too-soon': { name: t`Passing too soon`, lesson: 'passing', theme: 'border' },
    'played-small': { name: t`Playing small while a big point is open`, lesson: 'corners-first' },
    'caught-in-net': { name: t`Being caught in a net`, lesson: 'net', theme: 'net' },
    'caught-in-snapback': { name: t`Being caught in a snapback`, lesson: 'snapback', theme: 'snapback' },
    'lost-capturing-race': { name: t`Losing a capturing race`, lesson: 'race', theme: 'race' },
    'missed-life': { name: t`Missing a way to live`, lesson: 'make-room', theme: 'live' },
    'missed-kill': { name: t`Missing a kill`, lesson: 'kill', theme: 'kill' },
    'left-weak-group': { name: t`Leaving a weak group`, lesson: 'status', theme: 'live' },
    'missed-defence': { name: t`Missing a way to strengthen a group`, lesson: 'status', theme: 'live' },
    'missed-attack': { name: t`Missing an attack`, lesson: 'status', theme: 'kill' },
    'missed-cut': { name: t`Missing a cut`, lesson: 'cut', theme: 'cut' },
    'let-territory-be-entered': { name: t`Leaving territory open`, lesson: 'borders', theme: 'border' },
    'missed-reduction': { name: t`Missing a way into territory`, lesson: 'borders', theme: 'border' },
    'missed-key-point': { name: t`Missing a point that both sides want`, lesson: 'bigger-first' },
    'missed-big-point': { name: t`Missing a big point`, lesson: 'corners-first' },
    'added-to-dead-stones': { name: t`Adding to dead stones`, lesson: 'dead-stones', theme: 'live' },
    'played-where-it-dies': {
      name: t`Invading where a stone cannot live`,
      lesson: 'dead-stones',
      theme: 'live',
    },
    'attacked-living-group': { name: t`Attacking what is alive`, lesson: 'status', theme: 'kill' },
    'defended-safe-group': { name: t`Defending what is safe`, lesson: 'status', theme: 'live' },
    'attacked-dead-stones': { name: t`Attacking what is dead already`, lesson: 'status', theme: 'kill' },
    'answered-needlessly': { name: t`Answering a move that needs no answer`, lesson: 'bigger-first' },
    'worthless-ko-threat': { name: t`Making too small a ko threat`, lesson: 'ko-for-life', theme: 'ko' },
    'gote-before-sente': { name: t`Missing a move that must be answered`, lesson: 'edge-hane' },
    'smaller-endgame': { name: t`Taking the smaller endgame point`, lesson: 'bigger-first' },
    'bad-exchange': { name: t`Forcing an answer that helps the opponent`, lesson: 'towards-your-stones' },
  };
  return all[cause];
}

export function Remedies({ cause }: { cause: Cause }): VNode | null {
  if (cause === 'unknown') return null;
  const { lesson: id, theme } = remedyFor(cause);
  const lesson = lessonNamed(id);
  return (
    <p class="faint row remedies">
      {lesson && <a href={addressOf(lesson)}>{t`Lesson: ${{ title: said(lesson.title) }}`}</a>}
      {theme ? (
        <a href={themeAddress(theme)}>{t`Problems on this`}</a>
      ) : (
        <a href="#/games/practice">{t`Practise your own moments`}</a>
      )}
    </p>
  );
}
