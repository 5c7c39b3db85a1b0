// The built site on localhost, under a sub-path, and a browser to read it with.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import sirv from "sirv";

const SUB_PATH = "/some/where";
const BARE = /^\d+_(window|mouse_circle|frame_pacing)$/;
const PATIENCE_MS = 30_000;

export const folder = process.env.SITE;
export const pages = readdirSync(folder).filter((file) => file.endsWith(".html"));
export const lessonsFolder = new URL("../../lessons/", import.meta.url);
/** Every lesson that should play. They come from the source, so that the site can miss none. */
export const lessons = readdirSync(lessonsFolder).filter((name) => !BARE.test(name));
export const lesson = (slug) => lessons.find((name) => name.replace(/^\d+_/, "") === slug);

/** Asks again and again until the answer is truthy. */
export async function waitFor(what, answer) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
        const found = await answer();
        if (found) return found;
        assert(Date.now() < deadline, `gave up waiting for ${what}`);
        await sleep(20);
    }
}

export async function openSite() {
    const serveFile = sirv(folder, { extensions: [] });
    const server = createServer((request, response) => {
        if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
        request.url = request.url.slice(SUB_PATH.length);
        serveFile(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const browser = await chromium.launch({
        executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
        args: ["--disable-gpu", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
    });
    return {
        url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
        browser,
        close: () => browser.close().then(() => server.close()),
    };
}
