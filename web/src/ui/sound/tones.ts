let audio: AudioContext | undefined;
let sounding = 0;

/** A tone that fades away over `seconds`, and starts `delay` seconds from now. */
export function soundTone(frequency: number, loudness: number, seconds: number, delay: number = 0): void {
  // Before the player has touched the page, a browser would hold the sound back and play it later.
  // Firefox before 120 cannot tell.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const context = audio;
  void context.resume();
  sounding++;
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { frequency });
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(fade).connect(context.destination);
  // A running context keeps the processor awake.
  tone.onended = (): void => {
    if (--sounding === 0) void context.suspend();
  };
  tone.start(start);
  tone.stop(start + seconds);
}
