// Every page of the book fits a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite, pages } from "./site.js";

const site = await openSite();
after(site.close);

/** Runs in the browser. A listing or a table may scroll sideways, but the page may not. */
function overflow() {
    for (const folded of document.querySelectorAll("details")) folded.open = true;
    const main = document.querySelector("main");
    return main ? main.scrollWidth - main.clientWidth : 0;
}

test("no page is wider than a phone", async () => {
    const page = await site.browser.newPage({ viewport: { width: 360, height: 740 } });
    const tooWide = [];
    for (const file of pages.filter((file) => file !== "print.html")) {
        await page.goto(site.url + file);
        const pixels = await page.evaluate(overflow);
        if (pixels > 0) tooWide.push(`${file}, by ${pixels} px`);
    }
    assert.deepEqual(tooWide, []);
});
