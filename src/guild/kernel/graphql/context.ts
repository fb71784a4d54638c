import type { MaybePromise } from '@pothos/core'
import type { Sql } from '../../../platform/database/client.js'
import type { Caller, Session, Viewer } from '../caller.js'
import { isGuest } from '../caller.js'
import type { Guild } from '../guild.js'
import type { Admission } from '../request.js'
import { KeptRights, type LogPoint, logPointNow } from '../streams/kept-rights.js'
import { NamedActors } from '../streams/named-actors.js'
import { Batches, type Fetch, type FetchAll } from './batches.js'
import type { Budget } from './budget.js'

export type Lane = 'mutations' | 'reads'

/** Runs a root field, once few enough of the same caller's are running in its lane. */
export type InTurn = <T>(lane: Lane, work: () => Promise<T>) => Promise<T>

/** Reads the rights behind the request's token. It gives null if the token no longer works. */
export type ReadViewer = () => Promise<Viewer | null>

/**
 * Finds out whether the request's token works, and rejects if it does not. Only the first call reads,
 * with `read` if that is given. Later calls get the same answer.
 */
export type TokenCheck = (read?: ReadViewer) => Promise<Viewer>

export interface RequestFacts {
  /** Whose token came with the request. Commands run as this, whatever the viewer has become. */
  session: Session | null
  viewer: Viewer | null
  /** If this is given, the viewer is null until `checkCaller` has run it. */
  tokenCheck?: TokenCheck
  admission: Admission
  /** The guild's address as the caller reaches it. */
  url: string
  /** Aborted when nobody waits for the answer any longer, or the server is stopping. */
  hungUp: () => AbortSignal
  inTurn: InTurn
}

/** One operation's caller, and the loads that its resolvers share. */
export class Context {
  readonly guild: Guild
  readonly session: Session | null
  readonly admission: Admission
  readonly url: string
  readonly hungUp: () => AbortSignal
  readonly inTurn: InTurn
  viewer: Viewer | null
  /** Whether someone without a token reads as an observer does. */
  onlooker = false
  /** Whether a guest from a peer is reading. It stays so if the guest's token ends meanwhile. */
  forGuest: boolean
  /** The budget of the execution that is running, if one is. */
  budget: Budget | null = null
  /** How many milliseconds a mutation waits for a lock, if not the usual time. */
  patience: number | undefined
  // These are not # fields, because Apollo copies the context, and a copy would lack them.
  private batches = new Batches()
  private tokenCheck: TokenCheck | undefined
  private kept: KeptRights | null = null

  constructor(guild: Guild, visit: RequestFacts) {
    this.guild = guild
    this.session = visit.session
    this.admission = visit.admission
    this.url = visit.url
    this.hungUp = visit.hungUp
    this.inTurn = visit.inTurn
    this.viewer = visit.viewer
    this.tokenCheck = visit.tokenCheck
    this.forGuest = visit.session !== null && isGuest(visit.viewer?.actor)
  }

  get sql(): Sql {
    return this.guild.database.prisma
  }

  /** The actor who is reading. Null for an observer, who sees only what everyone does. */
  get me(): Caller | null {
    return this.viewer?.actor ?? null
  }

  /** Whether the request has a token whose rights are yet to be read. */
  get isUnchecked(): boolean {
    return this.tokenCheck !== undefined
  }

  /**
   * Sets the viewer, or rejects if the token no longer works. No answer leaves before this has
   * passed. Whoever can read the viewer along with something else passes `read`, to save a round
   * trip.
   */
  async checkCaller(read?: ReadViewer): Promise<void> {
    const viewer = await this.tokenCheck?.(read)
    if (!viewer || !this.tokenCheck) return
    this.tokenCheck = undefined
    this.viewer = viewer
    this.forGuest = isGuest(viewer.actor)
  }

  /**
   * Lets a caller without a token read as an observer, if admission is open. That gives nothing
   * away, since anyone could join and read the same.
   */
  allowOnlooker(): void {
    this.onlooker = this.session === null && this.admission === 'open'
  }

  /**
   * Gathers the calls with one name into one `fetch`, so that a list costs one statement. Each key is
   * fetched once. Only the first call's `fetch` is used, so it must depend on nothing but the name and its keys.
   * A value that has been primed comes at once, without a promise.
   */
  batch<Value>(name: string, key: string, fetch: FetchAll<Value>): MaybePromise<Value>
  batch<Value>(name: string, key: string, fetch: Fetch<Value>): MaybePromise<Value | undefined>
  batch<Value>(name: string, key: string, fetch: Fetch<Value>): MaybePromise<Value | undefined> {
    return this.batches.load(name, key, fetch, this)
  }

  /** Hands a batch a value that came along with another read, so that it need not be fetched. */
  prime(name: string, key: string, value: unknown): void {
    this.batches.prime(name, key, value)
  }

  forgetLoads(): void {
    this.batches = new Batches()
  }

  /** Forgets what was loaded and reads the viewer's rights again, after something has changed. */
  async refresh(session: Session | null = this.session): Promise<void> {
    this.forgetLoads()
    const { hooks, clock } = this.guild
    const viewer = session && (await hooks.readViewer(this.sql, session, clock()))
    this.viewer = viewer?.suspended ? null : viewer
    if (viewer) this.forGuest = isGuest(viewer.actor)
  }

  /**
   * Does what `refresh` does without a read, after a command that has read its caller and changed
   * no rights.
   */
  reuseCaller(actor: Caller): void {
    this.forgetLoads()
    this.viewer = this.viewer && { ...this.viewer, actor }
  }

  /** Lets a stream rely on the viewer, which was read after `before`, until something changes it. */
  keepRights(before: LogPoint): void {
    this.kept = this.viewer && !this.viewer.suspended ? new KeptRights(this.viewer, before) : null
  }

  /** Whether the viewer is signed in with unchanged rights, as far as this server knows. */
  keepsRightsAt(now: Date): boolean {
    return this.kept?.holdAt(now) ?? false
  }

  /**
   * Forgets what was loaded, and brings the viewer's rights up to date with all that had committed
   * before the call. A stream calls this after it has read a batch and before it sends it.
   */
  async stillSignedIn(): Promise<boolean> {
    const { clock } = this.guild
    if (this.keepsRightsAt(clock())) {
      await NamedActors.of(this.guild).lookAhead()
      this.forgetLoads()
      if (this.keepsRightsAt(clock())) return true
    }
    const before = logPointNow(this.guild)
    await this.refresh()
    this.keepRights(before)
    return this.viewer !== null
  }

  /**
   * Whether a stream may send its next item. A slow reader may ask for an item long after its batch
   * was checked, and its links are loaded only then.
   */
  mayGoOn(): boolean | Promise<boolean> {
    return this.keepsRightsAt(this.guild.clock()) || this.stillSignedIn()
  }
}

export function byId<Row extends { id: string }>(rows: readonly Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]))
}

export function grouped<Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => string,
): Map<string, Row[]> {
  const groups = new Map<string, Row[]>()
  for (const row of rows) {
    const group = groups.get(keyOf(row))
    if (group) group.push(row)
    else groups.set(keyOf(row), [row])
  }
  return groups
}
