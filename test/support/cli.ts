import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { ProfileStore } from '../../src/cli/profiles/store.js'
import { endpointOf } from '../../src/client/endpoint.js'
import { spawnGuild } from './guild-process.js'

/** The `guild` command under one profile. Each call is a real process. */
class Cli {
  env

  constructor(env) {
    this.env = env
  }

  /** For a command that goes on: `{ printed, output, ended, end }`. */
  start(args, { input = '', env = {} } = {}) {
    return spawnGuild(args, { ...this.env, ...env }, { input })
  }

  /** `{ code, stdout, stderr }`, however it ends. */
  attempt(args, options = {}) {
    return this.start(args, options).ended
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
