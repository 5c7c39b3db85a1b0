// Starts the game that lies beside this file. The game adds its own canvas, and runs
// only while that has the focus.

import { endSound } from "./sound.js";

const notice = document.getElementById("notice");
const canvas = () => document.querySelector("canvas");

/** A lesson is a guest in its chapter, which has the Play button and shows how it ended. */
const book = {
    ready() {
        notice.textContent = "Paused. Click to play on.";
        if (document.hasFocus()) canvas().focus({ preventScroll: true });
    },
    keepsWheel: true,
    keepsCtrl: true,
    keptKeys: ["F5", "F11", "F12"],
    ended(problem) {
        notice.textContent = problem || "The game has ended.";
        parent.postMessage({ gameEnded: problem }, location.origin);
    },
};

/** A shipped game is alone, or in a page that it knows nothing about. */
const anyone = {
    ready() {
        // winit puts the window's title here.
        document.title = canvas().getAttribute("alt") ?? document.title;
        notice.textContent = "Click to start.";
        canvas().addEventListener("focus", () => (notice.textContent = "Paused. Click to play on."));
    },
    keepsWheel: false,
    keepsCtrl: false,
    // The browser's own F11 would enlarge the page around the game.
    keptKeys: ["F5", "F12"],
    ended(problem) {
        endSound();
        if (document.fullscreenElement) document.exitFullscreen();
        const what = problem ? `The game stopped.\n${problem}\n` : "The game has ended. ";
        notice.textContent = `${what}Click to play again.`;
        notice.addEventListener("click", () => location.reload());
    },
};

const host = { book, anyone }[document.documentElement.dataset.host];
let ended = false;

// The notice covers the canvas, so the click that resumes a game is not a move in it.
notice.addEventListener("click", () => canvas()?.focus());
new MutationObserver(() => ended || host.ready()).observe(document.body, { childList: true });

// winit keeps every key and the wheel from the browser. Some must get past it.
function keepFromGame(type, isForBrowser) {
    const stop = (event) => isForBrowser(event) && event.stopPropagation();
    addEventListener(type, stop, { capture: true });
}
keepFromGame("wheel", () => host.keepsWheel);
keepFromGame("keydown", ({ key, shiftKey, ctrlKey, metaKey }) =>
    (ctrlKey && host.keepsCtrl) || metaKey || (key === "Tab" && shiftKey) || host.keptKeys.includes(key));

function end(problem) {
    // After a panic, more errors follow. The first one is the cause.
    if (ended) return;
    ended = true;
    canvas()?.blur();
    canvas()?.setAttribute("hidden", "");
    host.ended(problem);
}
addEventListener("game-ended", (event) => end(event.detail));
addEventListener("error", (event) => end(event.message));

try {
    const game = await import("./game.js");
    await game.default();
} catch (error) {
    end(`It could not be loaded: ${error.message}`);
}
