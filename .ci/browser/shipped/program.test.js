// The shipped program of game.rs, in a window, far from its assets.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { waitFor } from "../site.js";

const xdotool = (...words) => execFileSync("xdotool", words, { timeout: 30_000 });

/** Presses `keys` after a second and a half, scores, quits, and gives the trace. */
async function play(t, home, keys) {
    const env = { ...process.env, HOME: home, XDG_DATA_HOME: home };
    const game = spawn(process.env.PROGRAM, ["--trace", "--mute"], { cwd: home, env, stdio: ["ignore", "pipe", "inherit"] });
    t.after(() => game.kill());
    const trace = [];
    createInterface(game.stdout).on("line", (line) => trace.push(JSON.parse(line)));
    await waitFor("some play", () => trace.length > 90);
    xdotool("search", "--sync", "--name", "Parcel", "windowfocus", "--sync");
    // A key is lost if it comes in the very instant of the focus, so first a harmless one must arrive.
    await waitFor("the keyboard", () => xdotool("key", "a") && trace.at(-1).name !== "");
    xdotool("key", ...keys, "space");
    await waitFor("a point", () => trace.at(-1).score > trace[0].score);
    const ended = once(game, "close");
    xdotool("key", "q");
    assert.deepEqual(await ended, [0, null]);
    return trace;
}

test("the program cannot be paused or rewound, and keeps its save", async (t) => {
    const home = mkdtempSync(join(tmpdir(), "player-"));
    t.after(() => rmSync(home, { recursive: true }));
    const trace = await play(t, home, ["F2", "F4"]);
    assert(trace.every(({ t }, index) => index === 0 || t > trace[index - 1].t));
    assert.equal((await play(t, home, []))[0].score, 1);
});
