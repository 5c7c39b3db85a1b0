// A game's sound starts, stops and comes back when it should.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Chapter } from "./chapter.js";
import { lesson, openSite, waitFor } from "./site.js";

const site = await openSite();
after(site.close);

/** Runs in the browser, and notes the peak of each piece of sound that is really played. */
function listen() {
    const start = AudioBufferSourceNode.prototype.start;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function (...when) {
        const peak = Math.max(...this.buffer.getChannelData(0));
        if (this.context.state === "running") top.peaks.push(peak);
        top.piece = this;
        start.apply(this, when);
    };
}

const latest = (page) => page.evaluate(() => Math.max(...peaks.slice(-5)));
const music = (page) => waitFor("the menu's music", async () => (await latest(page)) > 0.05);

async function playMusic(t, options) {
    const chapter = await Chapter.open(site, t, lesson("plant_brawler"), { beforeLoad: listen, ...options });
    await chapter.play();
    await music(chapter.page);
    return chapter;
}

test("sound starts with the click, and stops when the game is left", async (t) => {
    const { page } = await playMusic(t);
    await page.click("figure.opening code");
    await waitFor("silence", async () => (await latest(page)) === 0);
});

// No test can ring a phone. A context that a script has suspended waits in the same way.
test("after an interruption, a key, a click or a finger brings the sound back", async (t) => {
    const chapter = await playMusic(t, { hasTouch: true });
    const { page } = chapter;
    const place = await chapter.onPage(20, 20);
    const { keyboard, mouse, touchscreen } = page;
    for (const gesture of [() => keyboard.press("KeyZ"), () => mouse.click(...place), () => touchscreen.tap(...place)]) {
        await page.evaluate(() => piece.context.suspend().then(() => (peaks.length = 0)));
        await gesture();
        await music(page);
    }
});

test("the page's sample rate is the game's, in a chapter and alone", async (t) => {
    const { page } = await playMusic(t);
    const assertSameRate = async () =>
        assert.equal(...(await page.evaluate(() => [piece.context.sampleRate, piece.buffer.sampleRate])));
    await assertSameRate();

    await page.goto(`${site.url}play/${lesson("plant_brawler")}/index.html`);
    await page.keyboard.press("KeyZ");
    await music(page);
    await assertSameRate();
});

test("the browser is never asked for its output latency, which can freeze Firefox", async (t) => {
    const { page } = await playMusic(t);
    await page.evaluate(() => {
        window.asked = 0;
        Object.defineProperty(AudioContext.prototype, "outputLatency", { get: () => ++asked });
        peaks.length = 0;
    });
    await music(page);
    assert.equal(await page.evaluate(() => asked), 0);
});

test("a game that has ended lets go of the sound card", async (t) => {
    const chapter = await Chapter.open(site, t, lesson("teyvat_survivor"));
    await chapter.play();
    const context = await chapter.page.evaluateHandle(() => document.querySelector("iframe").audioContext);
    await chapter.click(640, 587);
    await waitFor("the context to close", () => context.evaluate(({ state }) => state === "closed"));
});

test("a silent game plays where Web Audio is turned off", async (t) => {
    const beforeLoad = () => delete window.AudioContext;
    const chapter = await Chapter.open(site, t, lesson("tic_tac_toe"), { beforeLoad });
    await chapter.play();
    await chapter.click(300, 300);
    await chapter.reaches("the move", (now) => now.board === "----O----");
});
