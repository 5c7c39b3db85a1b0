// One chapter in a browser tab, and the game in it.

import assert from "node:assert/strict";
import { waitFor } from "./site.js";

export class Chapter {
    errors = [];
    requests = [];
    /** The watch values after each update. */
    trace = [];

    /** Opens it for one test, which fails if the console shows an error. */
    static async open(site, test, name, { beforeLoad, ...options } = {}) {
        const chapter = new Chapter();
        const page = await site.browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
        chapter.page = page;
        page.on("pageerror", (error) => chapter.errors.push(error.message));
        page.on("request", (request) => chapter.requests.push(request.url()));
        page.on("console", (message) => {
            if (message.type() === "error") chapter.errors.push(message.text());
            if (message.text().startsWith('{"t":')) chapter.trace.push(JSON.parse(message.text()));
        });
        test.after(async () => {
            await page.close();
            assert.deepEqual(chapter.errors, []);
        });
        if (beforeLoad) await page.addInitScript(beforeLoad);
        await page.goto(`${site.url}${name}.html?trace`);
        return chapter;
    }

    get canvas() {
        return this.page.frameLocator(".screen iframe").locator("canvas");
    }

    get now() {
        return this.trace.at(-1);
    }

    async play() {
        await this.page.click(".screen .start");
        await this.updates(3);
    }

    async updates(more) {
        const wanted = this.trace.length + more;
        await waitFor("more updates", () => this.trace.length >= wanted);
    }

    reaches(what, isSo) {
        return waitFor(what, () => isSo(this.now));
    }

    /** Lets the browser show this many frames, whether or not the game is running. */
    async frames(count) {
        await this.page.evaluate(async (count) => {
            for (let n = 0; n < count; n++) await new Promise(requestAnimationFrame);
        }, count);
    }

    /** Where a pixel of the game's canvas is on the page. */
    async onPage(x, y) {
        const box = await this.canvas.boundingBox();
        const [width, height] = await this.canvas.evaluate((it) => [it.width, it.height]);
        const scale = Math.min(box.width / width, box.height / height);
        return [box.x + box.width / 2 + (x - width / 2) * scale, box.y + box.height / 2 + (y - height / 2) * scale];
    }

    async click(x, y) {
        await this.page.mouse.click(...(await this.onPage(x, y)));
    }

    /** The different colours in a part of the canvas, or all of it, as `0xAABBGGRR`. */
    colors(area) {
        return this.canvas.evaluate((canvas, area) => {
            const { data } = canvas.getContext("2d").getImageData(...(area ?? [0, 0, canvas.width, canvas.height]));
            return [...new Set(new Uint32Array(data.buffer))].slice(0, 1000);
        }, area);
    }
}
