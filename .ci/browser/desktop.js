// Firefox and WebKit, each in a window and with a speaker. Playwright drives only its own
// builds of these two, so Debian's are driven through WebDriver.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { program } from "./site.js";
import { openSpeaker } from "./speaker.js";

export const browsers = {
    Firefox: {
        driver: "geckodriver",
        capabilities: {
            browserName: "firefox",
            "moz:firefoxOptions": {
                binary: program("firefox-esr"),
                prefs: {
                    // With no names to look up, it cannot call home.
                    "network.dns.disabled": true,
                    // As readers have it: no sound before a click or a key.
                    "media.autoplay.default": 1,
                },
            },
        },
    },
    WebKit: {
        driver: "WebKitWebDriver",
        capabilities: {
            browserName: "MiniBrowser",
            // Safari's rule for sound.
            "webkitgtk:browserOptions": { args: ["--automation", "--autoplay-policy=allow-without-sound"] },
        },
    },
};

export async function openDesktop({ driver, capabilities }) {
    const home = mkdtempSync(join(tmpdir(), "browser-"));
    // Nothing of the user's own: no profile, no proxy and no real sound card.
    const { PATH, DISPLAY, XAUTHORITY } = process.env;
    const env = { PATH, DISPLAY, XAUTHORITY, HOME: home, XDG_RUNTIME_DIR: home };

    const port = await findFreePort();
    const service = new DriverService(program(driver), { port, args: [`--port=${port}`], env, loopback: true });
    const speaker = await openSpeaker(env);

    let browser;
    async function close() {
        // A browser with a frozen tab never answers.
        await Promise.race([browser?.quit(), sleep(30_000, null, { ref: false })]).finally(async () => {
            await service.kill();
            await speaker.close();
        });
        rmSync(home, { recursive: true, maxRetries: 5 });
    }

    try {
        const builder = new Builder().disableEnvironmentOverrides().withCapabilities(capabilities);
        browser = await builder.usingServer(await service.start()).build();
        return { browser, speaker, close };
    } catch (error) {
        await close();
        throw error;
    }
}
