import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { promisify } from 'node:util'

// A process can leave its group, as agents' shell tools and daemons do, and lose its parent. So a
// group is also marked in two ways that children inherit.

export interface RunningProcess {
  pid: number
  parent: number
  group: number
  /** When it started, which tells it from a later process with the same id. */
  started: string
  isMarked: boolean
}

/** The first mark. Each group has a variable of its own, so that groups can nest. */
export function markVariable(mark: number): string {
  return `GUILD_PROCESS_GROUP_${mark}`
}

/**
 * The second mark is a limit on resident memory of over a petabyte, which Linux shows but does not
 * enforce. It stays when a process clears, hides or overwrites its environment, as `env -i`,
 * ssh-agent and most servers do.
 */
export function markKilobytes(mark: number): number {
  return 2 ** 40 + mark
}

function fileOf(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1')
  } catch {
    // The process has ended, or is another user's.
    return ''
  }
}

/** Its place in /proc/PID/stat, counted from the state. */
const START_TIME_FIELD = 19

function fromProc(mark: number): RunningProcess[] {
  // In a sandbox that has kept its host's /proc, the same ids mean other processes.
  if (readlinkSync('/proc/self') !== String(process.pid)) throw new Error('/proc is not ours.')
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name))
  return pids.flatMap((pid) => {
    const stat = fileOf(pid, 'stat')
    // The program's name comes first, in brackets, and may hold any character.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    const [state, parent, group] = fields
    const started = fields[START_TIME_FIELD] ?? ''
    if (!state || state === 'Z') return []
    const isMarked =
      fileOf(pid, 'limits').includes(` ${markKilobytes(mark) * 1024} `) ||
      fileOf(pid, 'environ').includes(`${markVariable(mark)}=`)
    return { pid: Number(pid), parent: Number(parent), group: Number(group), started, isMarked }
  })
}

/** The start is written like "Fri Jan  1 02:34:18 2027". A zombie's line does not match. */
const PS_LINE = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+[^Z\s]\S*\s+(.{24})/

async function fromPs(mark: number): Promise<RunningProcess[]> {
  const withEnvironment = process.platform === 'darwin' ? '-E' : '-e'
  const args = ['-axww', withEnvironment, '-o', 'pid=,ppid=,pgid=,stat=,lstart=,command=']
  const options = { maxBuffer: 2 ** 28, env: { LC_ALL: 'C' } }
  const { stdout } = await promisify(execFile)('/bin/ps', args, options)
  return stdout.split('\n').flatMap((line) => {
    const [, pid, parent, group, started = ''] = PS_LINE.exec(line) ?? []
    if (!pid) return []
    const isMarked = line.includes(`${markVariable(mark)}=`)
    return { pid: Number(pid), parent: Number(parent), group: Number(group), started, isMarked }
  })
}

/** The machine's live processes. */
export async function processTable(mark: number): Promise<RunningProcess[]> {
  return process.platform === 'linux' ? fromProc(mark) : fromPs(mark)
}
