// No link or picture in the book is broken.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite, pages } from "./site.js";

const site = await openSite();
after(site.close);

/** Runs in the browser. Addresses on other sites are not followed. */
async function findBroken(pages) {
    const fetched = new Map();
    async function load(url) {
        const response = await fetch(url);
        if (!response.ok) return null;
        const text = url.endsWith(".html") ? await response.text() : "";
        return new DOMParser().parseFromString(text, "text/html");
    }
    const get = (url) => fetched.get(url) ?? fetched.set(url, load(url)).get(url);
    const shows = (src) => Object.assign(new Image(), { src }).decode().then(() => true, () => false);

    const broken = [];
    let checked = 0;
    for (const page of pages) {
        for (const element of (await get(page)).querySelectorAll("[href], [src], [data-game]")) {
            const written = element.getAttribute("href") ?? element.getAttribute("src") ?? element.dataset.game;
            const { href, origin, pathname, hash } = new URL(written, page);
            if (origin !== location.origin) continue;
            const target = await get(origin + pathname);
            const hasAnchor = hash.length < 2 || target?.getElementById(decodeURIComponent(hash.slice(1)));
            const works = target && hasAnchor && (element.tagName !== "IMG" || (await shows(href)));
            if (!works) broken.push(`${page.split("/").at(-1)}: ${written}`);
            checked++;
        }
    }
    return { broken, checked };
}

test("no link or picture is broken", async () => {
    const page = await site.browser.newPage();
    await page.goto(`${site.url}index.html`);
    const { broken, checked } = await page.evaluate(findBroken, pages.map((file) => site.url + file));
    assert.deepEqual(broken, []);
    assert(checked > pages.length);
});
