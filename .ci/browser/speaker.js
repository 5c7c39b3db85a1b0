// A sound card with a microphone at it: a PulseAudio server of our own, which plays to nowhere.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { waitFor } from "./site.js";

/** It takes any format. Unless it also names one, WebKitGTK tells the game that it has no channels. */
const CARD = String.raw`pcm, format.sample_format="\\"s16le\\"" format.rate="48000" format.channels="2"; pcm`;
const MICROPHONE_RATE = 8000;

/** Programs find it through `env.XDG_RUNTIME_DIR`. */
export async function openSpeaker(env) {
    const modules = ["--load", `module-null-sink formats='${CARD}'`, "--load", "module-native-protocol-unix"];
    const server = spawn("pulseaudio", ["-n", "--exit-idle-time=-1", ...modules], { env, stdio: "ignore" });
    await waitFor("PulseAudio", () => existsSync(join(env.XDG_RUNTIME_DIR, "pulse/native")));

    const format = ["--format=u8", "--channels=1", `--rate=${MICROPHONE_RATE}`, "--latency-msec=50"];
    const recorder = spawn("parec", ["--device=null.monitor", ...format], { env });
    let samples = [];
    recorder.stdout.on("data", (more) => samples.push(...more));

    /** Listens for half a second, and gives the peak, from 0 to 1. */
    async function peak() {
        samples = [];
        await waitFor("the microphone", () => samples.length >= MICROPHONE_RATE / 2);
        return Math.max(...samples.map((sample) => Math.abs(sample - 128))) / 128;
    }
    return {
        sounds: (what) => waitFor(what, async () => (await peak()) > 0.05),
        fallsSilent: () => waitFor("silence", async () => (await peak()) < 0.01),
        close: () => Promise.all([recorder, server].map((child) => child.kill() && once(child, "exit"))),
    };
}
