// Turns a chapter's picture into its game. Only `cargo lesson site` adds this script,
// because only it builds the games.
"use strict";

(() => {
    function add(parent, tag, properties) {
        return parent.appendChild(Object.assign(document.createElement(tag), properties));
    }

    function makePlayable(screen) {
        const start = add(screen, "button", { className: "start" });
        const problem = add(start, "span", { className: "reason", role: "alert" });
        add(start, "span", { className: "label", textContent: "Play" });

        const bar = Object.assign(document.createElement("div"), { className: "game-bar" });
        screen.after(bar);
        add(bar, "span", { innerHTML: "<kbd>F1</kbd> inspects, <kbd>Shift</kbd>+<kbd>Tab</kbd> leaves" });
        const enlarge = add(bar, "button", { textContent: "Full screen" });
        enlarge.hidden = !document.fullscreenEnabled;

        const frame = () => screen.querySelector("iframe");
        const canvas = () => frame()?.contentDocument?.querySelector("canvas");

        function play() {
            if (!frame()) {
                start.hidden = true;
                const query = location.search === "?trace" ? "?trace" : "";
                const src = screen.dataset.game + query;
                // Safari's sound must start now, in the click. web/sound.js gives this to the game.
                const audioContext = window.AudioContext && new AudioContext({ sampleRate: 48000 });
                audioContext?.resume();
                add(screen, "iframe", { src, title: "The game", allow: "autoplay", audioContext });
            }
            frame().focus();
            canvas()?.focus();
        }
        start.addEventListener("click", play);
        enlarge.addEventListener("click", () => {
            play();
            screen.requestFullscreen();
        });

        addEventListener("message", ({ source, data }) => {
            if (source !== frame()?.contentWindow || !("gameEnded" in data)) return;
            frame().audioContext?.close();
            frame().remove();
            if (document.fullscreenElement) document.exitFullscreen();
            problem.textContent = data.gameEnded && `The game stopped.\n${data.gameEnded}`;
            start.hidden = false;
            start.focus({ preventScroll: true });
        });

        // Scrolling a game out of sight leaves it as surely as clicking elsewhere.
        new IntersectionObserver((changes) => {
            if (changes.at(-1).isIntersecting || document.activeElement !== frame()) return;
            canvas()?.blur();
            window.focus();
        }).observe(screen);
    }

    // A browser loads no game from a `file:` address.
    if (location.protocol !== "file:") {
        document.querySelectorAll("[data-game]").forEach(makePlayable);
    }
})();
