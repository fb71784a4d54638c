import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { ProfileStore } from '../../src/cli/profiles/store.js'
import { endpointOf } from '../../src/client/endpoint.js'
import { runGuild } from './guild-command.js'
import { spawnGuild } from './guild-process.js'

/** The `guild` command under one profile. It reaches the guild over real sockets. */
class Cli {
  env

  constructor(env) {
    this.env = env
  }

  /**
   * A real process, for a command that goes on or a setting of the whole process:
   * `{ printed, output, ended, end }`.
   */
  start(args, { input = '', env = {} } = {}) {
    return spawnGuild(args, { ...this.env, ...env }, { input })
  }

  /** `{ code, stdout, stderr }`, however it ends. */
  attempt(args, { env = {}, ...options } = {}) {
    return runGuild(args, { ...this.env, ...env }, options)
  }

  /** What a command that must succeed prints for people. */
  async text(args, options = {}) {
    const { code, stdout, stderr } = await this.attempt(args, options)
    expect(code, `guild ${args.join(' ')}: ${stderr}`).toBe(0)
    return stdout
  }

  async json(args, options = {}) {
    return JSON.parse(await this.text([...args, '--json'], options))
  }
}

/** Someone's computer, with profiles and files of its own until the end of the test. */
export class Machine {
  folder = mkdtempSync(join(tmpdir(), 'guild-cli-'))
  env = { GUILD_CONFIG_DIR: join(this.folder, 'config'), TZ: 'UTC' }
  store = new ProfileStore(this.env)

  constructor() {
    // Times are printed in the zone of the process, which is the test's own for most commands.
    const zone = process.env.TZ
    vi.stubEnv('TZ', this.env.TZ)
    onTestFinished(() => void vi.stubEnv('TZ', zone))
    onTestFinished(() => rmSync(this.folder, { recursive: true, force: true }))
  }

  /** The profile need not exist yet: `guild join` makes it. */
  as(profile = 'default') {
    return new Cli({ ...this.env, GUILD_PROFILE: profile })
  }

  /** Saves a visitor's token as a profile, by default named after its handle. */
  async signIn(visitor, { name = visitor.handle.slice(1), url = visitor.guild.url } = {}) {
    const handle = visitor.handle.slice(1)
    const profile = { name, endpoint: endpointOf(url), token: visitor.token, handle, renews: true }
    await this.store.update((profiles) => [...profiles, profile])
    return this.as(name)
  }

  file(name, content) {
    const path = join(this.folder, name)
    writeFileSync(path, content)
    return path
  }
}

/** The command as a visitor, on a machine of its own. */
export function cliFor(visitor, options = {}) {
  return new Machine().signIn(visitor, options)
}
