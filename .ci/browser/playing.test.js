// The game in a chapter behaves as a good guest on its page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Chapter } from "./chapter.js";
import { lesson, openSite, waitFor } from "./site.js";

const site = await openSite();
after(site.close);
const open = (t, slug, options) => Chapter.open(site, t, lesson(slug), options);

async function assertPaused(chapter) {
    await chapter.page.frameLocator(".screen iframe").getByText("Paused").waitFor();
    await chapter.frames(5);
    const updates = chapter.trace.length;
    await chapter.frames(20);
    assert.equal(chapter.trace.length, updates);
}

test("nothing of the game is downloaded before the click", async (t) => {
    const chapter = await open(t, "tic_tac_toe");
    const downloads = () => chapter.requests.filter((url) => url.includes("/play/"));
    await chapter.frames(10);
    assert.deepEqual(downloads(), []);
    await chapter.play();
    assert(downloads().some((url) => url.endsWith(".wasm")));
});

test("clicks win a game of tic-tac-toe", async (t) => {
    const chapter = await open(t, "tic_tac_toe");
    await chapter.play();
    // Each is near a corner of its cell, where a wrong scale would miss.
    for (const [x, y] of [[8, 8], [208, 192], [392, 392], [592, 8], [592, 592]]) await chapter.click(x, y);
    await chapter.reaches("a win", (now) => now.result === "O");
    assert.equal(chapter.now.board, "OXX-O---O");
});

test("keys start a Brawler match and move a fighter", async (t) => {
    const chapter = await open(t, "plant_brawler");
    const { keyboard } = chapter.page;
    await chapter.play();
    await keyboard.press("Space");
    await chapter.reaches("the selector", (now) => now.scene === "selector");
    await keyboard.press("Enter");
    await chapter.reaches("the match", (now) => now.scene === "game");
    await keyboard.down("KeyD");
    await keyboard.down("ArrowLeft");
    await chapter.reaches("both to run", (now) => now["p1.x"] > 300 && now["p2.x"] < 900);
});

test("the game has the keys while it has the focus, and then the page has", async (t) => {
    const chapter = await open(t, "player");
    const { page } = chapter;
    const scrolled = () => page.evaluate(() => scrollY);
    await chapter.play();
    const [address, top] = [page.url(), await scrolled()];
    for (const key of ["Space", "PageDown", "Tab"]) await page.keyboard.press(key);
    await page.keyboard.down("ArrowDown");
    await page.keyboard.down("ArrowRight");
    await chapter.reaches("a walk", (now) => now["player.x"] > 300 && now["player.y"] > 300);
    assert.deepEqual([page.url(), await scrolled()], [address, top]);

    await page.keyboard.press("Shift+Tab");
    await assertPaused(chapter);
    await page.keyboard.press("PageDown");
    await waitFor("the page to scroll", async () => (await scrolled()) > top);
});

test("it pauses when left, and the click that resumes it is no move", async (t) => {
    const chapter = await open(t, "tic_tac_toe");
    await chapter.play();
    await chapter.page.click("figure.opening code");
    await assertPaused(chapter);
    await chapter.click(300, 300);
    await chapter.updates(5);
    assert.equal(chapter.now.board, "---------");

    await chapter.page.mouse.wheel(0, 2000);
    await assertPaused(chapter);
});

test("a game with a Paused stage of its own reaches it when left", async (t) => {
    const chapter = await open(t, "life_cycle");
    await chapter.play();
    assert.equal(chapter.now.scene, "game");
    await waitFor("a picture", async () => (await chapter.colors()).length > 10);
    const whereTheBannerGoes = () => chapter.colors([0, 360, 1, 1]);
    const ground = await whereTheBannerGoes();
    await chapter.page.click("figure.opening code");
    await assertPaused(chapter);
    assert.equal(chapter.now.scene, "paused");
    assert.notDeepEqual(await whereTheBannerGoes(), ground);

    await chapter.click(640, 360);
    await chapter.reaches("the battle", (now) => now.scene === "game");
});

test("it goes full screen, and clicks still land", async (t) => {
    const chapter = await open(t, "tic_tac_toe");
    await chapter.play();
    await chapter.page.getByRole("button", { name: "Full screen" }).click();
    await waitFor("the whole screen", async () => (await chapter.canvas.boundingBox()).width === 1280);
    await chapter.updates(10);
    await chapter.click(208, 392);
    await chapter.reaches("the move", (now) => now.board === "----O----");
});

test("on a phone it fits the column, and a finger plays", async (t) => {
    const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
    const chapter = await open(t, "tic_tac_toe", phone);
    await chapter.play();
    const { x, width } = await chapter.canvas.boundingBox();
    assert(x >= 0 && x + width <= 360 && width > 300);
    assert.equal(await chapter.page.evaluate(() => document.documentElement.scrollWidth), 360);
    await chapter.page.touchscreen.tap(...(await chapter.onPage(500, 300)));
    await chapter.reaches("the move", (now) => now.board === "-----O---");
});

test("the inspector shows, steps and rewinds", async (t) => {
    const chapter = await open(t, "game_loop");
    const { keyboard } = chapter.page;
    const hasGraph = () => chapter.canvas.evaluate((it) => {
        const { data } = it.getContext("2d").getImageData(0, 0, it.width, it.height);
        return new Uint32Array(data.buffer).includes(0xff6acf6f);
    });
    await chapter.play();
    await chapter.updates(60);
    assert(!(await hasGraph()));
    await keyboard.press("F1");
    await waitFor("the graph", hasGraph);

    for (const key of ["F2", "F4", "F3"]) await keyboard.press(key);
    await waitFor("the rewind", () => chapter.now.t < chapter.trace.at(-2).t);
    assert.equal(Math.round(chapter.trace.at(-2).t - chapter.now.t), 983);
});

test("quitting brings the picture back", async (t) => {
    const chapter = await open(t, "teyvat_survivor");
    await chapter.play();
    await chapter.click(640, 587);
    await chapter.page.waitForSelector(".screen .start");
    await chapter.play();
});

test("a panic shows as a message", async (t) => {
    const chapter = await open(t, "tic_tac_toe");
    await chapter.play();
    // No lesson panics, but winit does when the browser refuses it a frame.
    await chapter.canvas.evaluate(() => {
        window.requestAnimationFrame = () => { throw new Error("no more frames"); };
    });
    await chapter.page.getByText(/The game stopped.\s+panicked at[^]*no more frames/).waitFor();
    assert.equal(await chapter.page.locator(".screen iframe").count(), 0);
    chapter.errors.length = 0;
});

test("a failed download shows as a message", async (t) => {
    const chapter = await open(t, "tic_tac_toe");
    await chapter.page.route("**/*.wasm", (route) => route.abort());
    await chapter.page.click(".screen .start");
    await chapter.page.getByText(/The game stopped.\s+It could not be loaded/).waitFor();
    chapter.errors.length = 0;
});
