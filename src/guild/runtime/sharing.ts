// Commands that share a transaction hold their locks together, so those do not keep them apart. Each
// therefore takes the name of every exclusive lock that it loads under. One that finds a name taken
// leaves before it has sent its writes, and runs by itself.

import type { Taken } from '../../platform/database/shared-transactions.js'
import { Loaded } from '../kernel/deciding/loaded.js'
import type { Slice, Source } from '../kernel/deciding/slices.js'

/** Ends a command's part in a shared transaction. */
export class CannotShare extends Error {}

/** Gives the name of a slice's exclusive lock, as far as that is known before it is loaded. */
function exclusiveLockOf({ reader: { locks }, key }: Slice<unknown>): string | null {
  switch (locks) {
    // The first two are shared locks, and a party's id is known only afterwards. Only a run's own agent
    // takes the lock of its own run, and one sender's commands never share.
    case 'authority':
    case 'inbox':
    case 'party':
    case 'own run':
    case undefined:
      return null
    case 'runs':
    case 'wake limit':
      return key
    default:
      // Different slices can take the same one of these locks, so a command takes the whole kind.
      return locks
  }
}

/** Loading a direct room creates it, which only a rollback would undo. */
export function canShare(slices: readonly Slice<unknown>[]): boolean {
  return slices.every(({ reader }) => reader.locks !== 'room')
}

/** What a command loads in a transaction that it shares with others. */
export class LoadedAmongOthers extends Loaded {
  readonly #taken: Taken
  readonly #own = new Set<string>()

  constructor(taken: Taken) {
    super()
    this.#taken = taken
  }

  override async load(
    slices: readonly Slice<unknown>[],
    from: Omit<Source, 'remember'>,
  ): Promise<void> {
    if (!canShare(slices)) throw new CannotShare()
    for (const slice of slices) this.#take(exclusiveLockOf(slice))
    await super.load(slices, from)
    for (const slice of slices) {
      const partyId = slice.reader.locks === 'party' && this.get(slice)
      if (typeof partyId === 'string') this.#take(partyId)
    }
  }

  #take(name: string | null): void {
    if (name === null || this.#own.has(name)) return
    if (this.#taken.has(name)) throw new CannotShare()
    this.#taken.add(name)
    this.#own.add(name)
  }
}
