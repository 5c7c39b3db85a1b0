// The unpacked ZIP of game.rs, alone and in the page of another origin, as on itch.io.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Chapter } from "../chapter.js";
import { folder, openSite, openWithThirdPartyStorage, waitFor } from "../site.js";

const site = await openSite();
const portal = createServer((request, response) => {
    const sandbox = request.url.startsWith("/sandboxed") ? `sandbox="allow-scripts allow-same-origin"` : "";
    response.setHeader("Content-Type", "text/html").end(`<!doctype html>
        <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
        <h1>A portal</h1>
        <div class="screen" style="height: 3000px">
        <iframe src="${site.url}index.html?trace" allow="autoplay; fullscreen; gamepad" ${sandbox}
            style="width: 100%; max-width: 800px; height: 500px; border: 0"></iframe>`);
});
await once(portal.listen(0, "127.0.0.1"), "listening");
const elsewhere = { ...site, url: `http://localhost:${portal.address().port}/` };
after(() => site.close().then(() => portal.close().closeAllConnections()));

const notice = (game, text) => game.page.frameLocator("iframe").getByText(text);

async function start(game) {
    await notice(game, "Click to start").click();
    await game.updates(3);
}

async function play(t, options) {
    const game = await Chapter.open(elsewhere, t, "portal", options);
    await start(game);
    return game;
}

async function score(game, wanted) {
    await game.page.keyboard.press("Space");
    await game.reaches(`a score of ${wanted}`, (now) => now.score === wanted);
}

test("it waits for a click, which is no move, and then takes keys and clicks", async (t) => {
    const game = await Chapter.open(elsewhere, t, "sandboxed");
    await notice(game, "Click to start").waitFor();
    await game.frames(20);
    assert(game.trace.length <= 1);
    await start(game);
    assert.equal(game.now.clicks, 0);
    await score(game, 1);
    await game.click(300, 300);
    await game.reaches("the click", (now) => now.clicks === 1);

    await game.page.keyboard.down("Control");
    await score(game, 2);
});

test("every kind of picture shows", async (t) => {
    const game = await play(t);
    const nearest = (color) => [0, 8, 16].map((shift) => Math.round(((color >> shift) & 255) / 255)).join("");
    await waitFor("a picture", async () => (await game.colors()).length > 5);
    const seen = [];
    for (let place = 0; place < 5; place++) seen.push(...(await game.colors([40 * place + 16, 16, 1, 1])));
    assert.deepEqual(seen.map(nearest), ["100", "010", "001", "110", "011"]);
});

/** Runs in the browser, and notes the peak of each piece of sound that is really played. */
function listen() {
    const start = AudioBufferSourceNode.prototype.start;
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function (...when) {
        if (this.context.state === "running") peaks.push(Math.max(...this.buffer.getChannelData(0)));
        start.apply(this, when);
    };
}

test("every kind of sound is heard", async (t) => {
    const game = await play(t, { beforeLoad: listen });
    for (let digit = 1; digit <= 7; digit++) {
        await game.canvas.evaluate(() => (peaks.length = 0));
        await game.page.keyboard.press(`Digit${digit}`);
        await waitFor(`sound ${digit}`, () => game.canvas.evaluate(() => Math.max(...peaks) > 0.05));
        await waitFor("its end", () => game.canvas.evaluate(() => Math.max(...peaks.slice(-10)) === 0));
    }
});

test("the inspector's keys do nothing", async (t) => {
    const game = await play(t);
    await game.updates(90);
    for (const key of ["F1", "F2", "F4"]) await game.page.keyboard.press(key);
    await game.click(300, 300);
    await game.reaches("the click", (now) => now.clicks === 1);
    await game.updates(10);
    assert(game.trace.every(({ t }, index) => index === 0 || t > game.trace[index - 1].t));
    assert.equal((await game.colors([320, 0, 320, 480])).length, 1);
});

test("it has the wheel while it plays, and pauses and gives it back when left", async (t) => {
    const game = await play(t);
    const { page } = game;
    await page.mouse.move(...(await game.onPage(300, 300)));
    await page.mouse.wheel(0, 200);
    await game.reaches("the wheel", (now) => now.wheel !== 0);
    await page.keyboard.press("PageDown");
    await score(game, 1);
    await game.frames(20);
    assert.equal(await page.evaluate(() => scrollY), 0);

    await page.click("h1");
    await notice(game, "Paused").waitFor();
    await game.frames(5);
    const updates = game.trace.length;
    await game.frames(20);
    assert.equal(game.trace.length, updates);
    await page.mouse.move(...(await game.onPage(300, 300)));
    await page.mouse.wheel(0, 50);
    await waitFor("the page to scroll", () => page.evaluate(() => scrollY > 0));
    await notice(game, "Paused").click();
    await score(game, 2);
});

test("it has loaded a map, and takes typed text", async (t) => {
    const game = await play(t);
    assert(game.now.map > 0);
    for (const key of ["Shift+KeyZ", "o", "x", "Backspace", "Control+c", "e"]) await game.page.keyboard.press(key);
    await game.reaches("the name", (now) => now.name === "Zoe");
});

/** Runs in the browser, and gives it a gamepad that the test can work. */
function plugInGamepad() {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "A pad", index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [window.pad];
}

test("a gamepad presses and steers, and lets go when it is unplugged", async (t) => {
    const game = await play(t, { beforeLoad: plugInGamepad });
    await game.canvas.evaluate(() => {
        pad.buttons[0] = { pressed: true, value: 1 };
        pad.axes = [0, 1, 0, 0];
    });
    await game.reaches("a point, and down", (now) => now.score === 1 && now["stick.y"] === 1);
    await game.canvas.evaluate(() => (window.pad = null));
    await game.reaches("the middle", (now) => now["stick.y"] === 0);
});

test("F11 fills the screen with the game, and not with the page around it", async (t) => {
    const game = await play(t);
    await game.page.keyboard.press("F11");
    await waitFor("the whole screen", () => game.canvas.evaluate((it) => document.fullscreenElement === it));
});

test("a save outlives a reload, under the game's name", async (t) => {
    const { browser, close } = await openWithThirdPartyStorage();
    const game = await Chapter.open({ ...elsewhere, browser }, t, "portal");
    t.after(close);
    await start(game);
    await score(game, 1);
    const keys = () => game.canvas.evaluate(() => Object.keys(localStorage).join());
    assert.match(await waitFor("the save", keys), /parcel/);
    await game.page.reload();
    await start(game);
    assert.equal(game.now.score, 1);
});

test("it plays where storage is blocked", async (t) => {
    const beforeLoad = () =>
        Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Access is denied", "SecurityError"); },
        });
    const game = await play(t, { beforeLoad });
    await score(game, 1);
    await score(game, 2);
});

test("it fills the screen, ends, and plays again", async (t) => {
    const game = await play(t);
    const isFull = () => game.page.evaluate(() => document.fullscreenElement !== null);
    await game.page.keyboard.press("KeyF");
    await waitFor("the whole screen", isFull);
    await game.updates(30);
    await game.page.keyboard.press("KeyQ");
    await waitFor("the page", async () => !(await isFull()));
    await notice(game, "The game has ended. Click to play again").click();
    await start(game);
    await score(game, 1);
});

test("a panic shows as text, and the game plays again", async (t) => {
    const game = await play(t);
    await game.page.keyboard.press("KeyP");
    await notice(game, /The game stopped[^]*<b>P<\/b> was pressed/).click();
    await notice(game, "Click to start").waitFor();
    game.errors.length = 0;
    await start(game);
});

test("on a phone, a finger starts it and plays", async (t) => {
    const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
    const game = await Chapter.open(elsewhere, t, "portal", phone);
    await notice(game, "Click to start").tap();
    await game.updates(3);
    await game.page.touchscreen.tap(...(await game.onPage(300, 300)));
    await game.reaches("the tap", (now) => now.clicks === 1);
});

test("it plays alone, under its own title", async (t) => {
    const game = await Chapter.open(site, t, "index");
    await game.page.getByText("Click to start").click();
    await game.updates(3);
    await score(game, 1);
    assert.equal(await game.page.title(), "A <Parcel>");
});

test("opened as a file, it says that it needs a server", async () => {
    const page = await site.browser.newPage();
    await page.goto(pathToFileURL(`${folder}/index.html`).href);
    await page.getByText("only from a web server").waitFor();
});
