// Starts the game that lies beside this file. The game adds its own canvas, and runs
// only while that has the focus.

import "./sound.js";

const notice = document.getElementById("notice");
const canvas = () => document.querySelector("canvas");

// The notice covers the canvas, so the click that resumes a game is not a move in it.
notice.addEventListener("click", () => canvas()?.focus());
new MutationObserver(() => {
    notice.textContent = "Paused. Click to play on.";
    if (document.hasFocus()) canvas().focus({ preventScroll: true });
}).observe(document.body, { childList: true });

// winit keeps every key and the wheel from the browser. Some must get past it.
function keepFromGame(type, isForBrowser) {
    const stop = (event) => isForBrowser(event) && event.stopPropagation();
    addEventListener(type, stop, { capture: true });
}
keepFromGame("wheel", () => true);
keepFromGame("keydown", ({ key, shiftKey, ctrlKey, metaKey }) =>
    ctrlKey || metaKey || (key === "Tab" && shiftKey) || ["F5", "F11", "F12"].includes(key));

let ended = false;
function end(problem) {
    // After a panic, more errors follow. The first one is the cause.
    if (ended) return;
    ended = true;
    canvas()?.blur();
    canvas()?.setAttribute("hidden", "");
    notice.textContent = problem || "The game has ended.";
    parent.postMessage({ gameEnded: problem }, location.origin);
}
addEventListener("game-ended", (event) => end(event.detail));
addEventListener("error", (event) => end(event.message));

try {
    const game = await import("./game.js");
    await game.default();
} catch (error) {
    end(`It could not be loaded: ${error.message}`);
}
