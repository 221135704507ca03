import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

/** A program that speaks the Go Text Protocol. */
export class GtpEngine {
  private readonly process: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;

  constructor(program: string, options: string[]) {
    this.process = spawn(program, ['gtp', ...options], { stdio: ['pipe', 'pipe', 'ignore'] });
    this.lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
  }

  async ask(command: string): Promise<string> {
    this.process.stdin.write(`${command}\n`);
    let reply = '';
    for (let line = await this.lines.next(); line.value !== ''; line = await this.lines.next()) {
      if (line.done) throw new Error(`${this.process.spawnfile} ended during "${command}"`);
      reply += `${line.value}\n`;
    }
    if (!reply.startsWith('=')) throw new Error(`${this.process.spawnfile} refused "${command}": ${reply}`);
    return reply.slice(1).trim();
  }

  [Symbol.dispose](): void {
    this.process.kill();
  }
}
