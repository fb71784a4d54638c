import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, openSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { packageFile } from '../../src/platform/package-files.js'
import type { Teardown } from '../../src/platform/teardown.js'

export const GUILD_COMMAND = packageFile('dist/cli/main.js')

/** Stands in for one person's computer: a home of its own, and none of the developer's settings. */
export class Machine {
  readonly home: string
  readonly env: Record<string, string>
  readonly #teardown: Teardown
  readonly #onFailure: (error: unknown) => void

  constructor(home: string, teardown: Teardown, onFailure: (error: unknown) => void) {
    mkdirSync(home, { recursive: true })
    this.home = home
    this.env = {
      HOME: home,
      GUILD_CONFIG_DIR: join(home, 'guild'),
      PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
    }
    this.#teardown = teardown
    this.#onFailure = onFailure
  }

  async guild(...args: string[]): Promise<string> {
    const run = promisify(execFile)
    return (await run(process.execPath, [GUILD_COMMAND, ...args], { env: this.env })).stdout
  }

  /** Runs a Node program until the teardown. Its output goes to NAME.log in the home. */
  keepRunning(name: string, args: string[], env: Record<string, string>): void {
    const logFile = join(this.home, `${name}.log`)
    const log = openSync(logFile, 'a')
    const child = spawn(process.execPath, args, {
      cwd: this.home,
      env: { ...this.env, ...env },
      stdio: ['ignore', log, log],
    })
    const ended = once(child, 'exit').then(() => {
      if (!child.killed) this.#onFailure(new Error(`${name} ended early. See ${logFile}.`))
    })
    this.#teardown.add(() => {
      child.kill('SIGTERM')
      return ended
    })
  }
}
