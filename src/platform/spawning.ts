import type { SpawnOptions } from 'node:child_process'
import { parse } from 'node:path'

/** A folder that every user may enter, and that nobody will want to remove. */
export const NEUTRAL_FOLDER = parse(process.execPath).root

/**
 * Keeps Ctrl-C from reaching a program, by giving it a process group of its own. On Windows it gets
 * a hidden console instead, because a detached program has none, and each process that it starts
 * would open a window.
 */
export function apartFromTerminal(platform: NodeJS.Platform): SpawnOptions {
  return platform === 'win32' ? { windowsHide: true } : { detached: true }
}
