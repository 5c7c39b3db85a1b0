// Games are played in Firefox and in WebKit, and are seen and heard.

import { after, before, beforeEach, describe, test } from "node:test";
import { Key } from "selenium-webdriver";
import { browsers, openDesktop } from "./desktop.js";
import { lesson, serveSite } from "./site.js";
import { Tab } from "./tab.js";

const site = await serveSite();
/** Its games arrive when a browser has forgotten the click, which takes five seconds. */
const slowSite = await serveSite({ gameDelay: 6000 });
after(site.close);
after(slowSite.close);

const brawler = lesson("plant_brawler");

for (const [name, settings] of Object.entries(browsers)) {
    // A frozen tab answers nothing, not even WebDriver's own time limits.
    describe(name, { timeout: 300_000 }, () => {
        let desktop, tab, speaker;
        before(async () => {
            desktop = await openDesktop(settings);
            tab = new Tab(desktop.browser);
            speaker = desktop.speaker;
        });
        beforeEach(async () => {
            await desktop.browser.actions().clear();
            await desktop.browser.get("about:blank");
            await speaker.fallsSilent();
        });
        after(() => desktop?.close());

        test("clicks win a game of tic-tac-toe, and the window shows it", async () => {
            await tab.play(`${site.url}${lesson("tic_tac_toe")}.html`);
            await tab.shows("fff4dc", 500, 100);
            // Each is near a corner of its cell, where a wrong scale would miss.
            for (const [x, y] of [[8, 8], [208, 192], [392, 392], [592, 8], [592, 592]]) await tab.click(x, y);
            await tab.reaches("a win", (now) => now.board === "OXX-O---O" && now.result === "O");
            await tab.shows("ee5a52", 500, 100);
            await tab.shows("ffcb47", 300, 300);
        });

        test("keys start a Brawler match and move both fighters", async () => {
            await tab.play(`${site.url}${brawler}.html`);
            await tab.press(Key.SPACE);
            await tab.reaches("the selector", (now) => now.scene === "selector");
            await tab.press(Key.RETURN);
            await tab.reaches("the match", (now) => now.scene === "game");
            await tab.hold("d");
            await tab.hold(Key.ARROW_LEFT);
            await tab.reaches("both to run", (now) => now["p1.x"] > 300 && now["p2.x"] < 900);
        });

        test("the click on Play is enough for sound, which stops while the game is left", async () => {
            await tab.play(`${slowSite.url}${brawler}.html`);
            await speaker.sounds("the menu's music");
            await tab.clickOn(".game-bar span");
            await speaker.fallsSilent();
            await tab.click(20, 20);
            await speaker.sounds("the music again");
        });

        test("on a page of its own, a game is silent until the first key", async () => {
            await tab.open(`${site.url}play/${brawler}/index.html`);
            await tab.starts();
            await speaker.fallsSilent();
            await tab.press("z");
            await speaker.sounds("the menu's music");
        });

        test("on a page of its own, a click long before the first sound is enough", async () => {
            await tab.open(`${slowSite.url}play/${brawler}/index.html`);
            await tab.clickOn("#notice");
            await tab.starts();
            await speaker.sounds("the menu's music");
        });
    });
}
