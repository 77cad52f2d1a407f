// The real binaries: a server on a loopback address with a database of its own, and the terminal client.

import { execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

function binary(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const path = resolve(process.env.REVERSI_BIN_DIR || "target/debug", file);
  if (!existsSync(path))
    throw new Error(`${path} is missing: run cargo build, or set REVERSI_BIN_DIR`);
  return path;
}

/** An address of its own keeps anything else from taking a server's port while it restarts. */
function loopback() {
  const octets = [0, 0, 0].map(() => randomInt(1, 255));
  return process.platform === "linux" ? `127.${octets.join(".")}` : "127.0.0.1";
}

export class Server {
  log = "";
  #address = `${loopback()}:0`;
  #folder = mkdtempSync(join(tmpdir(), "reversi-"));
  #flags;
  #process;
  #terminals = [];

  constructor(flags = []) {
    this.#flags = flags;
  }

  get url() {
    return `http://${this.#address}/`;
  }

  async start() {
    // Nothing is inherited: the user's own REVERSI_DATABASE may name a server's real games.
    const env = { REVERSI_LISTEN: this.#address, REVERSI_RATE_LIMITS: "off" };
    this.#process = spawn(binary("reversi-server"), this.#flags, { cwd: this.#folder, env });
    this.#process.stderr.on("data", (data) => {
      this.log += data;
    });
    for await (const line of createInterface(this.#process.stdout)) {
      const address = line.match(/http:\/\/([\d.]+:\d+)/)?.[1];
      if (!address) continue;
      this.#address = address;
      return this;
    }
    throw new Error(`the server did not start: ${this.log}`);
  }

  kill() {
    return kill(this.#process);
  }

  /** Runs one of the host's commands, and gives what it prints. */
  command(...args) {
    const options = { cwd: this.#folder, env: { REVERSI_LISTEN: this.#address }, encoding: "utf8" };
    return execFileSync(binary("reversi-server"), [...this.#flags, ...args], options).trim();
  }

  /** Runs `reversi --json`, as a player of its own. */
  terminal(...args) {
    const home = mkdtempSync(join(this.#folder, "home-"));
    const env = { PATH: process.env.PATH, HOME: home };
    const child = spawn(binary("reversi"), [...args, "--json"], { env });
    this.#terminals.push(child);
    const events = [];
    createInterface(child.stdout).on("line", (line) => events.push(JSON.parse(line)));
    child.stderr.on("data", (data) => {
      this.log += `reversi: ${data}`;
    });
    return { events, input: child.stdin, exit: once(child, "close").then(([code]) => code) };
  }

  async dispose() {
    await Promise.all([this.#process, ...this.#terminals].map(kill));
    rmSync(this.#folder, { recursive: true });
  }
}

async function kill(child) {
  if (child?.kill("SIGKILL")) await once(child, "exit");
}
