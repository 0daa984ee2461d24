// Runs the scripts on folders that a test has made.

import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../browser/site.js";

/**
 * Runs bash from the repository's root.
 * @param {string} command
 * @param {Record<string, string>} [settings] more environment variables
 */
export function bash(command, settings = {}) {
  const options = { cwd: ROOT, env: { ...process.env, ...settings } };
  return promisify(execFile)("bash", ["-c", command], options);
}

/** @param {import("node:test").TestContext} t */
export async function scratchFolder(t) {
  const folder = await mkdtemp(path.join(tmpdir(), "queens-lab-"));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

/**
 * Does to a folder what Trunk has scripts/package do to a build.
 * @param {string} folder
 */
export const packageSite = (folder, profile = "release") =>
  bash("scripts/package", { TRUNK_PROFILE: profile, TRUNK_STAGING_DIR: folder });
