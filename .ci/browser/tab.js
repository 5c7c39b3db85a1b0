// A page with a game on it, in a browser that WebDriver drives.

import { PNG } from "pngjs";
import { waitFor } from "./site.js";

/** Runs in the browser. WebKit's driver cannot read the console, so the page keeps the trace. */
function keepTrace() {
    const game = document.querySelector("iframe")?.contentWindow ?? window;
    if (!game.document.querySelector("canvas")) return false;
    game.console.log = (line) => (window.latest = line);
    window.canvas = game.document.querySelector("canvas");
    return true;
}

/** Runs in the browser. Where a pixel of the game's canvas is in the window. */
function inWindow(x, y) {
    const box = (document.querySelector("iframe") ?? canvas).getBoundingClientRect();
    const scale = Math.min(box.width / canvas.width, box.height / canvas.height);
    return {
        x: Math.round(box.x + box.width / 2 + (x - canvas.width / 2) * scale),
        y: Math.round(box.y + box.height / 2 + (y - canvas.height / 2) * scale),
    };
}

export class Tab {
    constructor(browser) {
        this.browser = browser;
    }

    open(address) {
        return this.browser.get(`${address}?trace`);
    }

    /** Opens a chapter, clicks on Play, and waits for the game. */
    async play(address) {
        await this.open(address);
        await this.clickOn(".screen .start");
        await this.starts();
    }

    async starts() {
        await waitFor("the game", () => this.browser.executeScript(keepTrace));
        await this.reaches("an update", () => true);
    }

    /** Waits for the watch values to be so, and gives them. */
    reaches(what, isSo) {
        return waitFor(what, async () => {
            const now = JSON.parse(await this.browser.executeScript("return window.latest ?? null"));
            return now && isSo(now) && now;
        });
    }

    clickOn(selector) {
        return this.browser.findElement({ css: selector }).click();
    }

    async click(x, y) {
        const place = await this.browser.executeScript(inWindow, x, y);
        await this.browser.actions().move({ ...place, duration: 0 }).click().perform();
    }

    hold(key) {
        return this.browser.actions().keyDown(key).perform();
    }

    press(key) {
        return this.browser.actions().keyDown(key).keyUp(key).perform();
    }

    /** What the window really shows at a pixel of the game's canvas, as `rrggbb`. */
    async colorAt(x, y) {
        const place = await this.browser.executeScript(inWindow, x, y);
        const { data, width } = PNG.sync.read(Buffer.from(await this.browser.takeScreenshot(), "base64"));
        const start = 4 * (place.y * width + place.x);
        return data.toString("hex", start, start + 3);
    }

    shows(color, x, y) {
        return waitFor(`#${color} at (${x}, ${y})`, async () => (await this.colorAt(x, y)) === color);
    }
}
