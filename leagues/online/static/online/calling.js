// "Your turn" as two notes and a buzz. A browser allows either only after a first tap.
const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.14;
let audio;

addEventListener("pointerup", () => {
  audio ??= new AudioContext();
  audio.resume();
});

export function callPlayer(withSound) {
  if (!audio) return;
  navigator.vibrate?.([120, 60, 120]);
  if (!withSound) return;
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.connect(audio.destination);
  for (const [place, frequency] of NOTES_HZ.entries()) {
    const note = new OscillatorNode(audio, { frequency });
    const begins = audio.currentTime + place * NOTE_SECONDS;
    note.connect(volume);
    note.start(begins);
    note.stop(begins + NOTE_SECONDS);
  }
}
