import { useEffect } from "preact/hooks";
import { turnSound } from "../player.ts";

const FLASH = 1000;
const CHIME_SECONDS = 0.35;

function chime(): void {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 740 });
  const volume = new GainNode(audio, { gain: 0.12 });
  volume.gain.setTargetAtTime(0, 0.05, CHIME_SECONDS / 5);
  tone.connect(volume).connect(audio.destination);
  tone.addEventListener("ended", () => void audio.close());
  tone.start();
  tone.stop(CHIME_SECONDS);
}

/** Marks the title on the player's turn. If they are looking elsewhere, it flashes and chimes. */
export function useTurnSignal(isMyTurn: boolean): void {
  useEffect(() => {
    if (!isMyTurn) return undefined;
    const usual = document.title;
    const marked = `● Your turn · ${usual}`;
    document.title = marked;
    // A browser allows no sound until the page has been clicked.
    if (turnSound.value && !document.hasFocus() && navigator.userActivation.hasBeenActive) chime();
    const flashing = setInterval(() => {
      document.title = document.title === marked && !document.hasFocus() ? usual : marked;
    }, FLASH);
    return () => {
      clearInterval(flashing);
      document.title = usual;
    };
  }, [isMyTurn]);
}
