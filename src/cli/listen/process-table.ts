import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { promisify } from 'node:util'

// A process can leave its group, as agents' shell tools and daemons do, and lose its parent. So a
// group is also marked in two ways that children inherit.

export interface RunningProcess {
  pid: number
  parent: number
  group: number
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

function fromProc(mark: number): RunningProcess[] {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name))
  return pids.flatMap((pid) => {
    const stat = fileOf(pid, 'stat')
    // The program's name comes first, in brackets, and may hold any character.
    const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    if (!state || state === 'Z') return []
    const isMarked =
      fileOf(pid, 'limits').includes(` ${markKilobytes(mark) * 1024} `) ||
      fileOf(pid, 'environ').includes(`${markVariable(mark)}=`)
    return { pid: Number(pid), parent: Number(parent), group: Number(group), isMarked }
  })
}

async function fromPs(mark: number): Promise<RunningProcess[]> {
  const withEnvironment = process.platform === 'darwin' ? '-E' : '-e'
  const args = ['-axww', withEnvironment, '-o', 'pid=,ppid=,pgid=,stat=,command=']
  const { stdout } = await promisify(execFile)('/bin/ps', args, { maxBuffer: 2 ** 28 })
  return stdout.split('\n').flatMap((line) => {
    const [, pid, parent, group] = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+[^Z\s]/.exec(line) ?? []
    if (!pid) return []
    const isMarked = line.includes(`${markVariable(mark)}=`)
    return { pid: Number(pid), parent: Number(parent), group: Number(group), isMarked }
  })
}

/** The machine's live processes. */
export async function processTable(mark: number): Promise<RunningProcess[]> {
  return process.platform === 'linux' ? fromProc(mark) : fromPs(mark)
}
