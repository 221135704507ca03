const CLICK_SECONDS = 0.09;
const MOST_RATTLES = 4;

let audio: AudioContext | undefined;
let sounding = 0;

/** Two quickly fading tones, a knock and a tick, which is most of a stone on wood. */
function click(context: AudioContext, delay: number, pitch: number, loudness: number): void {
  const start = context.currentTime + delay;
  for (const [ratio, seconds] of [
    [1, CLICK_SECONDS],
    [4.3, CLICK_SECONDS / 4],
  ] as const) {
    const tone = new OscillatorNode(context, { frequency: pitch * ratio });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(fade).connect(context.destination);
    sounding++;
    // A running context keeps the processor awake.
    tone.onended = (): void => {
      if (--sounding === 0) void context.suspend();
    };
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** A stone lands, and the stones that it has captured rattle away. */
export function soundStone(captured: number): void {
  // Before the player has touched the page, a browser would hold the sound back and play it later.
  // Firefox before 120 cannot tell.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  click(audio, 0, 620, 0.3);
  for (let rattle = 0; rattle < Math.min(2 * captured, MOST_RATTLES); rattle++) {
    click(audio, 0.16 + 0.06 * rattle, 1300 + 170 * rattle, 0.12);
  }
}
