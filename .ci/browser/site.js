// The built site on localhost, under a sub-path, and a browser to read it with.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import sirv from "sirv";

const SUB_PATH = "/some/where";
const PATIENCE_MS = 30_000;

export const folder = process.env.SITE;
export const pages = readdirSync(folder).filter((file) => file.endsWith(".html"));
const lessonsFolder = new URL("../../lessons/", import.meta.url);
/** A bare lesson writes its own loop, which only a desktop can run. */
const isBare = (name) => !readFileSync(new URL(`${name}/main.rs`, lessonsFolder), "utf8").includes("shared::run(");
/** Every lesson that should play. They come from the source, so that the site can miss none. */
export const lessons = readdirSync(lessonsFolder).filter((name) => !isBare(name));
const projects = readdirSync(new URL("../../book/projects/", import.meta.url)).map((name) => `project_${name}`);
export const games = [...lessons, ...projects];
export const lesson = (slug) => lessons.find((name) => name.replace(/^\d+_/, "") === slug);

export const program = (name) => execSync(`command -v ${name}`, { encoding: "utf8" }).trim();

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

/** `gameDelay` is how many milliseconds a game takes to download, each time. */
export async function serveSite({ gameDelay = 0 } = {}) {
    const setHeaders = (response) => gameDelay && response.setHeader("Cache-Control", "no-store");
    const serveFile = sirv(folder, { extensions: [], setHeaders });
    const server = createServer(async (request, response) => {
        if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
        request.url = request.url.slice(SUB_PATH.length);
        if (request.url.endsWith(".wasm")) await sleep(gameDelay);
        serveFile(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return {
        url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
        close: () => server.close().closeAllConnections(),
    };
}

const chromiumOptions = () => ({
    executablePath: program("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
});

/** Debian's Chromium blocks third-party cookies, and with them the storage of another origin's frame. */
export async function openWithThirdPartyStorage() {
    const profile = mkdtempSync(join(tmpdir(), "chromium-"));
    mkdirSync(join(profile, "Default"));
    writeFileSync(join(profile, "Default/Preferences"), JSON.stringify({ profile: { cookie_controls_mode: 0 } }));
    const browser = await chromium.launchPersistentContext(profile, chromiumOptions());
    return { browser, close: () => browser.close().then(() => rmSync(profile, { recursive: true })) };
}

export async function openSite() {
    const { url, close } = await serveSite();
    const browser = await chromium.launch(chromiumOptions());
    return { url, browser, close: () => browser.close().then(close) };
}
