import type { Viewer } from '../caller.js'
import type { Guild } from '../guild.js'
import { NamedActors } from './named-actors.js'

/** A point in the log and in time. */
export interface Moment {
  namedActors: NamedActors
  batch: number
  time: Date
}

export function momentIn(guild: Guild): Moment {
  const namedActors = NamedActors.of(guild)
  return { namedActors, batch: namedActors.batch, time: guild.clock() }
}

/** Those whose standing a viewer's rights rest on. */
function actorsBehind({ credential, actor }: Viewer): string[] {
  const others = actor ? [actor.rootId, ...actor.delegations.map((each) => each.memberId)] : []
  return [...new Set([credential.actorId, ...others])].filter((id) => id !== null)
}

/** When the clock alone next changes a viewer's rights. */
function firstExpiry({ credential, actor }: Viewer, now: Date): number {
  // A viewer does not say when its inspections end, so an inspector's rights are never kept.
  if (actor?.inspecting.length) return 0
  const delegations =
    actor?.delegations.filter(({ expiresAt }) => expiresAt && expiresAt > now) ?? []
  const expiring = [credential, actor?.worker, ...delegations]
  return Math.min(...expiring.map((each) => each?.expiresAt?.getTime() ?? Infinity))
}

/**
 * Tells whether a viewer that was read earlier is still what the database would give. Every change
 * of rights is a command, and its entries name the actor concerned. Their kind is not looked at, so
 * a new kind of change cannot be forgotten here.
 */
export class KeptRights {
  readonly #namedActors: NamedActors
  readonly #actorIds: string[]
  readonly #until: number
  #checkedBatch: number

  /** `before` must be from before the viewer was read. */
  constructor(viewer: Viewer, before: Moment) {
    this.#namedActors = before.namedActors
    this.#actorIds = actorsBehind(viewer)
    this.#until = firstExpiry(viewer, before.time)
    this.#checkedBatch = before.batch
  }

  /** As far as this server knows: call `NamedActors.lookAhead` first. */
  holdAt(now: Date): boolean {
    if (now.getTime() >= this.#until) return false
    if (this.#namedActors.anyAfter(this.#checkedBatch, this.#actorIds)) return false
    this.#checkedBatch = this.#namedActors.batch
    return true
  }
}
