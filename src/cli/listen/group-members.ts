import type { RunningProcess } from './process-table.js'

function identityOf({ pid, started }: RunningProcess): string {
  return `${pid} ${started}`
}

/**
 * Follows a group's processes from one look at the process table to the next. The system gives an
 * id out again once it is free, so an id alone never makes a process a member.
 */
export class GroupMembers {
  #group: number | undefined
  /** These still count after their parent has died. */
  #known = new Set<string>()

  constructor(leader: number | undefined) {
    this.#group = leader
  }

  /** The id of the system's process group, until that has been seen empty. */
  get group(): number | undefined {
    return this.#group
  }

  /** The ids of the members in this table. */
  findIn(table: readonly RunningProcess[]): number[] {
    if (!table.some(({ group }) => group === this.#group)) this.#group = undefined
    const members = new Set<RunningProcess>()
    const childrenOf = new Map<number, RunningProcess[]>()
    for (const each of table) {
      const isKnown = this.#known.has(identityOf(each))
      if (each.isMarked || each.group === this.#group || isKnown) members.add(each)
      if (!childrenOf.has(each.parent)) childrenOf.set(each.parent, [])
      childrenOf.get(each.parent)?.push(each)
    }
    // The loop also visits the members that it adds, and so reaches every descendant.
    for (const { pid } of members) {
      for (const child of childrenOf.get(pid) ?? []) members.add(child)
    }
    this.#known = new Set(Array.from(members, identityOf))
    return Array.from(members, ({ pid }) => pid)
  }
}
