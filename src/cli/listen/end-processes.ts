import { type ChildProcess, execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { GroupMembers } from './group-members.js'
import { processTable } from './process-table.js'

export interface GroupIdentity {
  /** A random number that the group's processes carry. */
  mark: number
  /** The id of its first process, once that has started. */
  leader?: number
}

/** How long a process has to tidy up after SIGTERM. */
const GRACE_MS = 3000
/** A process that is stuck in the kernel outlasts even SIGKILL, and must not hold the listener up. */
const KILLING_MS = 2000
const LOOK_AGAIN_MS = 100

/** Whether the signal reached a process. A negative id names a whole group. */
function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal)
  } catch {
    return false
  }
}

/** Ends every process of a group, and every one that they started: first SIGTERM, then SIGKILL. */
export async function endProcesses({ mark, leader }: GroupIdentity): Promise<void> {
  const members = new GroupMembers(leader)

  async function look(): Promise<number[]> {
    const table = await processTable(mark).catch(() => undefined)
    if (table) return members.findIn(table)
    return members.group && send(-members.group, 0) ? [-members.group] : []
  }

  /** One look can miss a daemon, whose parent forks it and exits while the table is being read. */
  async function remaining(): Promise<number[]> {
    const found = await look()
    return found.length > 0 ? found : look()
  }

  let pids = await remaining()
  for (const pid of pids) send(pid, 'SIGTERM')
  const killAt = performance.now() + GRACE_MS
  while (pids.length > 0 && performance.now() < killAt + KILLING_MS) {
    await sleep(LOOK_AGAIN_MS)
    pids = await remaining()
    if (performance.now() < killAt) continue
    // The group is signalled as a whole too, since that cannot miss a child that is being forked.
    if (members.group) send(-members.group, 'SIGKILL')
    for (const pid of pids) send(pid, 'SIGKILL')
  }
}

/**
 * Windows has neither groups nor signals, and finds only the children of a process that lives. The
 * id of one that has exited is soon another program's.
 */
export async function endTree({ pid, exitCode, signalCode }: ChildProcess): Promise<void> {
  if (exitCode !== null || signalCode !== null) return
  await new Promise((resolve) => {
    execFile('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true }, resolve)
  })
}
