// One random game, played in step by Ponnuki and KataGo, who must agree on all that the rules decide.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import type { GtpEngine } from '../../tests/support/gtp-engine.ts';

export const PRESETS: string[] =
  'area japanese korean chinese chinese-ogs aga new-zealand tromp-taylor'.split(' ');

export type Board = [width: number, height: number];

/** What has been compared so far. */
export class Figures {
  positions = 0;
  koBans = 0;
  suicides = 0;
  longCycles = 0;
  counts = 0;
  handicapCounts = 0;
}

const COLUMNS: string = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';
const TINY_AREA: number = 16;
const PASS_PERCENT: number = 4;
// In moves for each point: how long any legal move is played, and when a game is given up.
const WILD_MOVES: number = 3;
const MOST_MOVES: number = 10;

function words(reply: string): string[] {
  return reply.split(/\s+/).filter((word: string): boolean => word !== '');
}

export class RandomGame {
  private readonly ours: GtpEngine;
  private readonly katago: GtpEngine;
  private readonly figures: Figures;
  private readonly seed: string;
  private readonly width: number;
  /** Top row first. */
  private readonly points: string[];
  private readonly commands: string[] = [];
  private draws = 0;
  /** The number of the last position in which the ko rule forbade a move. */
  private lastBan = -Infinity;

  constructor(ours: GtpEngine, katago: GtpEngine, [width, height]: Board, seed: string, figures: Figures) {
    this.ours = ours;
    this.katago = katago;
    this.figures = figures;
    this.seed = seed;
    this.width = width;
    this.points = Array.from(
      { length: width * height },
      (_: unknown, at: number): string => `${COLUMNS[at % width]}${height - Math.floor(at / width)}`,
    );
  }

  /** Both engines must have the board's size already. */
  async play(preset: string, hasHandicap: boolean): Promise<void> {
    await this.tell('clear_board');
    await this.ours.ask(`kata-set-rules ${preset}`);
    const json = await this.ours.ask('kata-get-rules');
    await this.katago.ask(`kata-set-rules ${preset === 'area' ? json : preset}`);
    assert.equal(json, await this.katago.ask('kata-get-rules'));
    // Otherwise its final_score is the network's estimate, and not a count.
    await this.katago.ask('kata-set-rule friendlyPassOk false');
    await this.tell(`komi ${this.below(16) / 2}`);
    if (hasHandicap) await this.placeHandicap();

    const { ko, scoring } = JSON.parse(json);
    if (!(await this.playOut(hasHandicap ? 'w' : 'b', ko === 'SIMPLE')) || scoring !== 'AREA') return;
    // A ban on repetition can end a game with stones in atari, which is not to have played it out.
    if (this.lastBan >= this.figures.positions - 2) return;
    const count = (await this.katago.ask('final_score')).replace(/\.0$/, '');
    assert.equal(await this.ours.ask('final_score'), count, this.story());
    this.figures.counts++;
    if (hasHandicap) this.figures.handicapCounts++;
  }

  private async placeHandicap(): Promise<void> {
    const free = [...this.points];
    const stones = Array.from({ length: 2 + this.below(3) }, () => free.splice(this.below(free.length), 1));
    // KataGo forgets the boards that came before a move out of turn, and on a tiny board they can recur.
    if (this.below(2) === 0 || this.points.length <= TINY_AREA)
      return this.tell(`set_free_handicap ${stones.join(' ')}`);
    for (const stone of stones) await this.tell(`play b ${stone}`);
  }

  /** Whether the game came to two passes, each for want of a move. */
  private async playOut(first: string, hasSimpleKo: boolean): Promise<boolean> {
    const passedIn = new Set<string>();
    let sincePass: string[] = [];
    let hasPassed = false;
    let hadChoice = false;
    let colour = first;
    for (let moves = 0; moves < MOST_MOVES * this.points.length; moves++) {
      const other = colour === 'b' ? 'w' : 'b';
      const own = words(await this.ours.ask(`list_stones ${colour}`));
      const theirs = words(await this.ours.ask(`list_stones ${other}`));
      const situation = `${colour}/${own}/${theirs}`;
      sincePass.push(situation);
      if (hasSimpleKo && sincePass.filter((seen: string): boolean => seen === situation).length === 3) {
        await this.compareLongCycle();
        return false;
      }
      const legal = await this.compareLegalMoves(colour, [...own, ...theirs]);
      const isWild = moves < WILD_MOVES * this.points.length;
      const choices = isWild ? legal : await this.tidyMoves(colour, legal, own);
      // If White starts with a pass, KataGo takes Black's next move for one more handicap stone.
      const mayPass: boolean = isWild && !hasPassed && moves > 0;
      const passes: boolean = choices.length === 0 || (mayPass && this.below(100) < PASS_PERCENT);
      const move = passes ? 'pass' : (choices[this.below(choices.length)] as string);
      if (!passes && (await this.isSuicide(colour, move))) this.figures.suicides++;
      await this.tell(`play ${colour} ${move}`);
      if (passes && hasPassed) return !hadChoice;
      if (passes) {
        // KataGo ends a game there, so that sending two and returning one cannot go on for ever.
        if (hasSimpleKo && passedIn.has(situation)) return false;
        passedIn.add(situation);
        sincePass = [];
      }
      hasPassed = passes;
      hadChoice = choices.length > 0;
      colour = other;
    }
    return false;
  }

  private async compareLegalMoves(colour: string, stones: string[]): Promise<string[]> {
    // KataGo's `play` is lenient, but its network gives no policy for an illegal move.
    const output = words(await this.katago.ask('kata-raw-nn 0'));
    const policy = output.slice(output.indexOf('policy') + 1);
    const legal = this.points.filter((_: string, at: number): boolean => policy[at] !== 'NAN');
    assert.deepEqual(words(await this.ours.ask(`all_legal ${colour}`)), legal, this.story());
    for (const point of this.points) {
      if (legal.includes(point) || stones.includes(point)) continue;
      const refusal = await this.ours.ask(`play ${colour} ${point}`).catch(String);
      assert.match(refusal, /illegal move/, this.story());
      if (!refusal.includes('repeats')) continue;
      this.figures.koBans++;
      this.lastBan = this.figures.positions;
    }
    this.figures.positions++;
    return legal;
  }

  private async compareLongCycle(): Promise<void> {
    assert.match(await this.katago.ask('printsgf'), /RE\[Void\]/, this.story());
    assert.equal(await this.ours.ask('final_score'), 'Void', this.story());
    this.figures.longCycles++;
  }

  /** Those that bring a game to its end: none in the mover's own eye, and no suicide. */
  private async tidyMoves(colour: string, legal: string[], own: string[]): Promise<string[]> {
    const tidy: string[] = [];
    for (const point of legal) {
      const isEye = this.neighbours(point).every((near: string): boolean => own.includes(near));
      if (!isEye && !(await this.isSuicide(colour, point))) tidy.push(point);
    }
    return tidy;
  }

  private async isSuicide(colour: string, point: string): Promise<boolean> {
    await this.ours.ask(`play ${colour} ${point}`);
    const stones = words(await this.ours.ask(`list_stones ${colour}`));
    await this.ours.ask('undo');
    return !stones.includes(point);
  }

  private neighbours(point: string): string[] {
    const at = this.points.indexOf(point);
    const column = at % this.width;
    const beside = [column > 0 ? at - 1 : -1, column < this.width - 1 ? at + 1 : -1];
    return [...beside, at - this.width, at + this.width].flatMap((near: number) => this.points[near] ?? []);
  }

  private async tell(command: string): Promise<void> {
    this.commands.push(command);
    await Promise.all([this.ours.ask(command), this.katago.ask(command)]);
  }

  private below(limit: number): number {
    return (
      createHash('sha256')
        .update(`${this.seed} ${this.draws++}`)
        .digest()
        .readUInt32BE() % limit
    );
  }

  private story(): string {
    return `They differ in game "${this.seed}", after: ${this.commands.join('; ')}`;
  }
}
