import type { Viewer } from '../caller.js'
import type { Guild } from '../guild.js'
import { NamedActors } from './named-actors.js'

/** How far this server had read the log at some moment. */
export interface LogPoint {
  namedActors: NamedActors
  batch: number
}

export function logPointNow(guild: Guild): LogPoint {
  const namedActors = NamedActors.of(guild)
  return { namedActors, batch: namedActors.batch }
}

/** The actors on whose state a viewer's rights depend. */
function actorsBehind({ credential, actor }: Viewer): string[] {
  const others = actor ? [actor.rootId, ...actor.delegations.map((each) => each.memberId)] : []
  return [...new Set([credential.actorId, ...others])].filter((id) => id !== null)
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
  constructor(viewer: Viewer, before: LogPoint) {
    this.#namedActors = before.namedActors
    this.#actorIds = actorsBehind(viewer)
    // A viewer does not say when its inspections end, so an inspector's rights are never kept.
    this.#until = viewer.actor?.inspecting.length ? 0 : viewer.firstExpiry.getTime()
    this.#checkedBatch = before.batch
  }

  /**
   * Whether the rights still hold, as far as this server knows. Call `NamedActors.lookAhead` first.
   */
  holdAt(now: Date): boolean {
    if (now.getTime() >= this.#until) return false
    if (this.#namedActors.anyAfter(this.#checkedBatch, this.#actorIds)) return false
    this.#checkedBatch = this.#namedActors.batch
    return true
  }
}
