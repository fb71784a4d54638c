import DataLoader from 'dataloader'
import type { Sql } from '../../platform/database/client.js'
import type { Admission, Guild } from '../core/guild.js'
import { type Caller, readViewer, type Session, type Viewer } from '../identity/viewer.js'

/** Runs a mutation, once few enough of the same caller's are running. */
export type InTurn = <T>(work: () => Promise<T>) => Promise<T>

export interface Visit {
  /** Whose token came with the request. Commands run as this, whatever the viewer has become. */
  session: Session | null
  viewer: Viewer | null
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
  // Not a # field: Apollo copies the context, and a copy would not have one.
  private memos = new Map<string, unknown>()

  constructor(guild: Guild, visit: Visit) {
    this.guild = guild
    this.session = visit.session
    this.admission = visit.admission
    this.url = visit.url
    this.hungUp = visit.hungUp
    this.inTurn = visit.inTurn
    this.viewer = visit.viewer
  }

  get sql(): Sql {
    return this.guild.database.prisma
  }

  /** The actor who is reading. Null for an observer, who sees only what everyone does. */
  get me(): Caller | null {
    return this.viewer?.actor ?? null
  }

  /** Where anyone may join, reading what the whole guild sees gives nothing more away. */
  letLookOn(): void {
    this.onlooker = this.session === null && this.admission === 'open'
  }

  once<Value>(name: string, make: () => Value): Value {
    if (!this.memos.has(name)) this.memos.set(name, make())
    return this.memos.get(name) as Value
  }

  /** Gathers the calls with one name into one `fetch`, so that a list costs one statement. */
  batch<Value>(
    name: string,
    key: string,
    fetch: (keys: string[]) => Promise<Map<string, Value>>,
  ): Promise<Value | undefined> {
    const makeLoader = (): DataLoader<string, Value | undefined> =>
      new DataLoader(async (keys) => {
        const found = await fetch([...keys])
        return keys.map((each) => found.get(each))
      })
    return this.once(name, makeLoader).load(key)
  }

  /** Forgets what was loaded and reads the viewer's rights again, after something has changed. */
  async refresh(session: Session | null = this.session): Promise<void> {
    this.memos = new Map()
    const viewer = session && (await readViewer(this.sql, session, this.guild.clock()))
    this.viewer = viewer?.suspended ? null : viewer
  }

  /** For a subscription, before each batch: its loads and its rights must not outlive one. */
  async stillSignedIn(): Promise<boolean> {
    await this.refresh()
    return this.viewer !== null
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
