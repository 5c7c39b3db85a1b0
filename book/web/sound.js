// Safari lets an audio context start only just after a click or a key. A game asks for its
// context with its first sound, which may be much later, and tries to start it only once.
// So the page makes the context early, starts it at each chance, and hands it to the game.

let context;
const listening = new AbortController();

/** Lets go of the sound card. After a panic, the game's music would play on. */
export function endSound() {
    listening.abort();
    context?.close();
}

// A browser's strictest settings take Web Audio away, and a silent game must still play.
if (window.AudioContext) {
    // In a chapter, the click on Play has started one already. In another site's page, there
    // is no `frameElement`. The rate is the one that the game asks for, so that the browser
    // need not convert each piece of sound.
    context = frameElement?.audioContext ?? new AudioContext({ sampleRate: 48000 });
    window.AudioContext = function () {
        return context;
    };
    // cpal asks for this with each piece of sound, and no game uses it. In Firefox on Linux,
    // the question now and then freezes the tab for good.
    Object.defineProperty(context, "outputLatency", { value: 0 });

    // Not just once, for a phone call or a locked screen stops the context again. A mouse
    // counts as it goes down, and a finger as it lifts.
    for (const gesture of ["keydown", "pointerdown", "touchend"]) {
        addEventListener(gesture, () => context.resume(), { capture: true, signal: listening.signal });
    }
}
