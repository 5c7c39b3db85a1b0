// Pixel art is crisp on any page, however many of the screen's pixels make one of the page's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { before, test } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { program, waitFor } from "./site.js";

const GAME = "sample_pixel_art";
const TARGET = "wasm32-unknown-unknown";
const workbook = resolve(import.meta.dirname, "../..");
const built = resolve(process.env.CARGO_TARGET_DIR, TARGET, "web/examples");
const YELLOW = 0xff47cbff;

before(() => {
    const cargo = (words, ...more) =>
        execFileSync("cargo", [...words.split(" "), ...more], {
            cwd: workbook,
            env: { ...process.env, GAMES: `${built}/${GAME}.wasm` },
        });
    // With the flags of `cargo lesson site`, the libraries need not be compiled again.
    const names = [`${homedir()}=~`, `${workbook}=frame-by-frame`].map((it) => `--remap-path-prefix=${it}`);
    const flags = JSON.stringify(["-Ctarget-feature=+simd128", ...names]);
    cargo(`build -q --profile web --target ${TARGET} --example ${GAME}`, `--config=target.${TARGET}.rustflags=${flags}`);
    cargo("run -q --package frame-by-frame-tutor --features bindgen --bin bind-games --", built);
});

/** Plays the game on a page that says nothing about it but this style. */
async function play(t, density, style) {
    // Playwright's own `deviceScaleFactor` only imitates such a screen.
    const args = ["--disable-gpu", `--force-device-scale-factor=${density}`, "--window-size=1400,1000"];
    const browser = await chromium.launch({ executablePath: program("chromium"), args });
    t.after(() => browser.close());
    const page = await browser.newPage({ viewport: null });
    const game = { page };
    page.on("console", (line) => line.text().startsWith('{"t":') && (game.now = JSON.parse(line.text())));

    const body = `<!doctype html><style>body { margin: 0; background: #000 } canvas { outline: none; ${style} }</style>
        <body><script type="module">import start from "./game.js"; start();</script>`;
    await page.route("**/*", (route) => {
        const file = new URL(route.request().url()).pathname;
        return route.fulfill(file.startsWith("/game") ? { path: `${built}/${GAME}${file}` } : { body, contentType: "text/html" });
    });
    await page.goto("http://localhost/?trace");
    await page.locator("canvas").focus();
    await waitFor("some updates", () => game.now?.t > 200);

    const tools = await page.context().newCDPSession(page);
    /** What the screen really shows, and the box round all in it that is not black. */
    game.look = async () => {
        const shot = PNG.sync.read(Buffer.from((await tools.send("Page.captureScreenshot")).data, "base64"));
        const colors = new Uint32Array(Uint8Array.from(shot.data).buffer);
        const isLit = (color) => color !== 0xff000000;
        const [[left, top], [right, bottom]] = [colors.findIndex(isLit), colors.findLastIndex(isLit)]
            .map((index) => [index % shot.width, Math.floor(index / shot.width)]);
        const at = (x, y) => colors[(top + y) * shot.width + left + x];
        return { colors, at, left, top, size: [right + 1 - left, bottom + 1 - top] };
    };
    return game;
}

const pages = [
    [1, "width: 1001px; height: 707px", 3],
    [1.25, "width: 801px; height: 603px; margin: 3px", 3],
    [1.1, "width: 613.3px; height: 411.7px; margin: 10.3px", 2],
    [1.5, "width: 700px", 3],
    [2, "", 8],
];
for (const [density, style, zoom] of pages) {
    test(`at ${density} to the pixel, in a canvas with {${style}}, each pixel is a square of ${zoom}`, async (t) => {
        const game = await play(t, density, style);
        const { at, left, top, size } = await game.look();
        assert.deepEqual(size, [320 * zoom, 180 * zoom]);
        for (let y = 0; y < size[1]; y++) {
            for (let x = 0; x < size[0]; x++) assert.equal(at(x, y), at(x - (x % zoom), y - (y % zoom)));
        }
        await game.page.mouse.move((left + 300.5 * zoom) / density, (top + 100.5 * zoom) / density);
        await waitFor("the mouse", () => game.now["mouse.x"] === 300 && game.now["mouse.y"] === 100);
    });
}

test("a canvas smaller than the game shows all of it", async (t) => {
    const game = await play(t, 1, "width: 160px; height: 200px");
    assert.deepEqual((await game.look()).size, [160, 90]);
});

test("the inspector is drawn in the screen's pixels, and leaves nothing behind", async (t) => {
    const game = await play(t, 1.5, "width: 640px; height: 360px");
    const plain = await game.look();
    await game.page.keyboard.press("F1");
    // The top of the graph is a line one pixel thick, where a pixel of the game is three.
    await waitFor("the graph", async () => {
        const { at } = await game.look();
        return [73, 74, 75].filter((y) => at(900, y) === YELLOW).length === 1;
    });
    await game.page.keyboard.press("F1");
    await waitFor("the game alone", async () => (await game.look()).colors.every((it, n) => it === plain.colors[n]));
});
