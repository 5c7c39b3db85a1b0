// Every lesson and project starts in its chapter, draws, and is a small download.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { Chapter } from "./chapter.js";
import { folder, games, openSite, waitFor } from "./site.js";

const site = await openSite();
after(site.close);

describe("starts and draws", { concurrency: 2 }, () => {
    for (const name of games) {
        test(name, async (t) => {
            const chapter = await Chapter.open(site, t, name);
            await chapter.play();
            await waitFor("a picture", async () => (await chapter.colors()).length > 10);
        });
    }
});

describe("is a small download", () => {
    for (const name of games) {
        const game = join(folder, "play", name);
        const files = readdirSync(game).map((file) => readFileSync(join(game, file)));
        const megabytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1e6;
        // Messages name the crates that are in a program, and the folders of its assets.
        const holds = (text) => files.some((file) => file.includes(text));

        test(`${name}: ${megabytes.toFixed(2)} MB`, () => {
            assert(holds("/winit-"));
            assert.deepEqual(["/wgpu-", "/clap_builder-", "/toml-", "/toml_parser-"].filter(holds), []);
            assert(!holds(`${homedir()}/`), "it gives away the path of the home folder");
            assert(megabytes < (holds("/music") ? 3 : 1.5), "it is over its limit");
        });
    }
});
