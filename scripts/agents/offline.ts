import { spawnSync } from 'node:child_process'
import { networkInterfaces } from 'node:os'

/** Whether this process has only loopback, so that nothing that it starts can reach a network. */
export function isOffline(): boolean {
  return Object.keys(networkInterfaces()).join() === 'lo'
}

/** Root needs no user namespace, and in one could not start PostgreSQL as another user. */
function unshareArguments(): string[] {
  const inside = (start: string): string[] => [
    'sh',
    '-c',
    `ip link set lo up && ${start} "$@"`,
    'sh',
  ]
  if (process.getuid?.() === 0) return ['--net', ...inside('exec')]
  const withoutPowers = 'exec setpriv --inh-caps=-all --ambient-caps=-all'
  return ['--net', '--map-current-user', '--keep-caps', ...inside(withoutPowers)]
}

/** Says why this machine gives no network namespace, if it does not. */
export function namespaceRefusal(): string | undefined {
  const tried = spawnSync('unshare', [...unshareArguments(), 'true'], { encoding: 'utf8' })
  if (tried.status === 0) return undefined
  return tried.error?.message ?? tried.stderr.trim()
}

/** Runs a script in a new network namespace, and returns its exit code. */
export function runOffline(script: string, args: string[]): number {
  const command = [process.execPath, ...process.execArgv, script, ...args]
  return spawnSync('unshare', [...unshareArguments(), ...command], { stdio: 'inherit' }).status ?? 1
}
