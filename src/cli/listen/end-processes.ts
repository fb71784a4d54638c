import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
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

/** The ids to signal. `known` ones still count after their parent has died. */
async function membersOf({ mark, leader }: GroupIdentity, known: number[]): Promise<number[]> {
  const table = await processTable(mark).catch(() => undefined)
  if (!table) return leader && send(-leader, 0) ? [-leader] : []

  const members = new Set<number>()
  const childrenOf = new Map<number, number[]>()
  const earlier = new Set(known)
  for (const { pid, parent, group, isMarked } of table) {
    if (isMarked || group === leader || earlier.has(pid)) members.add(pid)
    if (!childrenOf.has(parent)) childrenOf.set(parent, [])
    childrenOf.get(parent)?.push(pid)
  }
  // The loop also visits the members that it adds, and so reaches every descendant.
  for (const pid of members) {
    for (const child of childrenOf.get(pid) ?? []) members.add(child)
  }
  return [...members]
}

/** Windows has neither groups nor signals, and finds only the children of a process that lives. */
function endTree(leader: number): Promise<void> {
  return new Promise((resolve) => {
    execFile('taskkill', ['/pid', String(leader), '/t', '/f'], { windowsHide: true }, () =>
      resolve(),
    )
  })
}

/** Ends every process of a group, and every one that they started: first SIGTERM, then SIGKILL. */
export async function endProcesses(identity: GroupIdentity): Promise<void> {
  const { leader } = identity
  if (process.platform === 'win32') return leader ? endTree(leader) : undefined

  let members = await membersOf(identity, [])
  for (const pid of members) send(pid, 'SIGTERM')
  const killAt = performance.now() + GRACE_MS
  while (members.length > 0 && performance.now() < killAt + KILLING_MS) {
    if (performance.now() >= killAt) {
      // The group is signalled as a whole too, since that cannot miss a child that is being forked.
      if (leader) send(-leader, 'SIGKILL')
      for (const pid of members) send(pid, 'SIGKILL')
    }
    await sleep(LOOK_AGAIN_MS)
    members = await membersOf(identity, members)
  }
}
