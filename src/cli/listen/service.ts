import { mkdir, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { scrub } from '../../client/scrub.js'
import { SetupError } from '../../platform/errors.js'
import { packageFile } from '../../platform/package-files.js'
import { badUsage } from '../failure.js'
import { type Environment, ProfileStore } from '../profiles/store.js'
import { secretsIn } from './run-environment.js'
import { launchdAgent, type Service, systemdUnit } from './service-files.js'

export interface ServiceRequest {
  profile: string
  /** The options of `guild listen`, apart from the profile. */
  args: string[]
  folder: string
  env: Environment
  platform: NodeJS.Platform
}

export interface InstalledService {
  file: string
  /** Where the service's keys and other settings go. */
  envFile: string
  /** Shell commands, by what they do. */
  commands: { start: string; log: string; remove: string }
}

const ENV_FILE_START = `# Settings for this listener, one NAME=value on each line: its model's key,
# OPENCLAW_HOOKS_TOKEN, or a proxy. Start the service again after a change.
`

function forShell(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`
}

type Layout = Omit<InstalledService, 'envFile'> & { text: string }

function forSystemd(service: Service, home: string, env: Environment): Layout {
  const { name } = service
  const file = join(env.XDG_CONFIG_HOME || join(home, '.config'), 'systemd/user', `${name}.service`)
  const systemctl = 'systemctl --user'
  const commands = {
    start: `${systemctl} daemon-reload && ${systemctl} enable ${name} && ${systemctl} restart ${name} && loginctl enable-linger`,
    log: `journalctl --user --follow --unit ${name}`,
    remove: `${systemctl} disable --now ${name} && rm ${forShell(file)}`,
  }
  return { file, text: systemdUnit(service), commands }
}

function forLaunchd(service: Service, home: string): Layout {
  const file = join(home, 'Library/LaunchAgents', `${service.name}.plist`)
  const logFile = join(home, 'Library/Logs', `${service.name}.log`)
  const stop = `launchctl bootout gui/$(id -u)/${service.name}`
  const commands = {
    start: `${stop} 2>/dev/null; launchctl bootstrap gui/$(id -u) ${forShell(file)}`,
    log: `tail -f ${forShell(logFile)}`,
    remove: `${stop}; rm ${forShell(file)}`,
  }
  return { file, text: launchdAgent(service, logFile), commands }
}

function refuseUnfit({ args, folder, env, platform }: ServiceRequest): void {
  if (platform !== 'linux' && platform !== 'darwin') {
    throw badUsage('--install-service needs systemd or launchd. On Windows, use Task Scheduler.')
  }
  if (/\p{Cc}/u.test(folder))
    throw badUsage('A service cannot start in a folder with a control character in its name.')
  if (args.some((word) => scrub(word, secretsIn(env)) !== word)) {
    throw badUsage(
      "An option holds a token or a key. Name a variable there, and set that in the service's file of settings.",
    )
  }
}

/** Each other character is written as its code, so that no two profiles share a service. */
function serviceName(profile: string): string {
  const plain = profile.replace(/[^a-z\d.-]/giu, (each) => `_${each.codePointAt(0)?.toString(16)}_`)
  return `guild-listen-${plain}`
}

/** Writes the files of a user service that runs this listener. It holds no token, and is not started. */
export async function installService(request: ServiceRequest): Promise<InstalledService> {
  refuseUnfit(request)
  const { profile, args, folder, env, platform } = request
  const name = serviceName(profile)
  const configFolder = dirname(new ProfileStore(env).path)
  const envFile = join(configFolder, `${name}.env`)
  const guild = [process.execPath, `--env-file=${envFile}`, packageFile('dist/cli/main.js')]
  const service = {
    name,
    command: [...guild, 'listen', `--profile=${profile}`, ...args],
    folder,
    // A service starts with a bare PATH, on which it would find neither the agent nor `guild`.
    env: { GUILD_CONFIG_DIR: configFolder, ...(env.PATH && { PATH: env.PATH }) },
  }
  const home = env.HOME || homedir()
  const { file, text, commands } =
    platform === 'darwin' ? forLaunchd(service, home) : forSystemd(service, home, env)
  try {
    await mkdir(dirname(file), { recursive: true })
    await writeFile(envFile, ENV_FILE_START, { flag: 'wx', mode: 0o600 }).catch(keepExisting)
    await writeFile(file, text)
  } catch (error) {
    throw new SetupError(`Cannot write the service: ${(error as Error).message}`)
  }
  return { file, envFile, commands }
}

function keepExisting(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EEXIST') throw error
}
