import { readdirSync, readFileSync } from 'node:fs'

/** Linux reports CPU time to programs in hundredths of a second, whatever its own tick is. */
const TICKS_PER_SECOND = 100

interface ProcessStat {
  parent: number
  /** Of all its threads, and of its children that have ended. */
  cpuSeconds: number
}

function statOf(pid: number): ProcessStat | undefined {
  let text: string
  try {
    text = readFileSync(`/proc/${pid}/stat`, 'utf8')
  } catch {
    // It has ended since it was listed.
    return undefined
  }
  const afterName = text.slice(text.lastIndexOf(')') + 2)
  const fields = afterName.split(' ').map(Number)
  const ticks = fields.slice(11, 15).reduce((sum, each) => sum + each, 0)
  return { parent: fields[1], cpuSeconds: ticks / TICKS_PER_SECOND }
}

export function parentOf(pid: number): number {
  const stat = statOf(pid)
  if (!stat) throw new Error(`Process ${pid} is not running.`)
  return stat.parent
}

/** The CPU time so far of a process and its children, in user and kernel mode. */
export function cpuSecondsOf(root: number): number {
  let seconds = 0
  for (const pid of readdirSync('/proc').map(Number).filter(Number.isInteger)) {
    const stat = statOf(pid)
    if (stat && (pid === root || stat.parent === root)) seconds += stat.cpuSeconds
  }
  return seconds
}
