import { ClientError } from '../../../client/errors.js'
import { continues } from '../../../client/transcript-text.js'
import type { BrowserSession } from '../../data/session.js'
import { Store } from '../../data/store.js'
import {
  RunsEntriesDocument,
  type RunsEntriesQuery,
  type RunsEntriesQueryVariables,
  type RunsEntryFragment,
} from '../../generated/graphql.js'

/** The size of the API's largest page. */
const PAGE_SIZE = 200
const POLL_MS = 1000
/** A stopped agent has ten seconds to go, and its listener reports its last words after that. */
const LAST_WORDS_MS = 20_000

type EntryPage = NonNullable<RunsEntriesQuery['run']>['entries']

export interface TranscriptState {
  isRunning: boolean
  /** A redaction's event may not reach the viewer, so the run itself says when to read again. */
  redactedAt: string | null
}

interface Stretch {
  /** The pieces of one text have been joined into its first. */
  entries: RunsEntryFragment[]
  /** The cursor of the first entry, unless the transcript begins there. */
  before?: string | null
  /** The cursor of the last entry. */
  after?: string | null
}

/** A joined text is laid out anew whenever it grows, so it must not grow without end. */
const LONGEST_JOINED = 50_000

function goesOnIn(last: RunsEntryFragment, next: RunsEntryFragment): boolean {
  if (!continues(next, last)) return false
  const { kind, text } = last
  // Output needs joining only within a line.
  return text.length < LONGEST_JOINED && !(kind === 'OUTPUT' && text.endsWith('\n'))
}

function appended(shown: RunsEntryFragment[], later: RunsEntryFragment[]): RunsEntryFragment[] {
  const entries = [...shown]
  for (const entry of later) {
    const last = entries.at(-1)
    if (last && goesOnIn(last, entry)) {
      entries[entries.length - 1] = { ...last, text: last.text + entry.text }
    } else {
      entries.push(entry)
    }
  }
  return entries
}

function earlierCursor({ pageInfo }: EntryPage): Stretch['before'] {
  return pageInfo.hasPreviousPage ? pageInfo.startCursor : undefined
}

/**
 * The entries on screen. It begins with the last page, and then reads each further entry once, so that
 * watching a long transcript costs no more than watching a short one.
 */
export class Transcript {
  readonly stretch = new Store<Stretch | undefined>(undefined)
  readonly isFollowing = new Store(true)
  readonly wantsEarlier = new Store(false)
  readonly hasFailed = new Store(false)
  readonly #session: BrowserSession
  readonly #runId: string
  #pollsUntil = 0
  #isWatched = false
  #isReading = false
  /** When the entries on screen had last been redacted, and when the guild's have. */
  #redactedAt: { shown?: string | null; stored?: string | null } = {}

  constructor(session: BrowserSession, runId: string) {
    this.#session = session
    this.#runId = runId
  }

  /** Keeps the entries up to date, until the returned function is called. */
  watch({ isRunning, redactedAt }: TranscriptState): () => void {
    const { changes } = this.#session
    this.#isWatched = true
    this.#redactedAt.stored = redactedAt
    const lastWordsEnd = Math.min(this.#pollsUntil, Date.now() + LAST_WORDS_MS)
    this.#pollsUntil = isRunning ? Number.POSITIVE_INFINITY : lastWordsEnd
    const timer = setInterval(() => {
      if (!document.hidden && this.#mayBeBehind()) void this.#read()
    }, POLL_MS)
    const endings = [changes.watch(), changes.round.subscribe(() => void this.#read())]
    void this.#read()
    return () => {
      this.#isWatched = false
      clearInterval(timer)
      for (const end of endings) end()
    }
  }

  showEarlier(): void {
    this.isFollowing.set(false)
    this.wantsEarlier.set(true)
    void this.#read()
  }

  get #isOutdated(): boolean {
    return this.#redactedAt.shown !== this.#redactedAt.stored
  }

  #mayBeBehind(): boolean {
    const isOwed = this.#isOutdated || this.hasFailed.get() || this.wantsEarlier.get()
    return isOwed || Date.now() < this.#pollsUntil
  }

  async #read(): Promise<void> {
    if (this.#isReading) return
    this.#isReading = true
    try {
      const shown = this.stretch.get()
      if (this.#isOutdated || !shown) await this.#readLatest()
      else await this.#readLater(shown)
      if (this.wantsEarlier.get()) await this.#readEarlier()
      this.hasFailed.set(false)
    } catch (error) {
      if (!(error instanceof ClientError)) throw error
      this.hasFailed.set(true)
    } finally {
      this.#isReading = false
    }
  }

  async #readLatest(): Promise<void> {
    const { stored } = this.#redactedAt
    const page = await this.#page({ last: PAGE_SIZE })
    this.#redactedAt.shown = stored
    const shown = this.stretch.get()
    // A reader who had the beginning on screen gets it back.
    if (shown && !shown.before) this.wantsEarlier.set(true)
    this.stretch.set({
      entries: appended([], page.nodes),
      before: earlierCursor(page),
      after: page.pageInfo.endCursor,
    })
  }

  async #readLater(shown: Stretch): Promise<void> {
    const { nodes, pageInfo } = await this.#page({ first: PAGE_SIZE, after: shown.after })
    if (nodes.length === 0) return
    const longer = { ...shown, entries: appended(shown.entries, nodes), after: pageInfo.endCursor }
    this.stretch.set(longer)
    if (pageInfo.hasNextPage && this.#isWatched) await this.#readLater(longer)
  }

  async #readEarlier(): Promise<void> {
    for (let shown = this.stretch.get(); shown?.before && this.#isWatched; ) {
      const page = await this.#page({ last: PAGE_SIZE, before: shown.before })
      const entries = [...appended([], page.nodes), ...shown.entries]
      shown = { ...shown, entries, before: earlierCursor(page) }
      this.stretch.set(shown)
    }
    this.wantsEarlier.set(false)
  }

  async #page(window: Omit<RunsEntriesQueryVariables, 'id'>): Promise<EntryPage> {
    const variables = { id: this.#runId, ...window }
    const { data } = await this.#session.reader
      .query(RunsEntriesDocument, variables, { requestPolicy: 'network-only' })
      .toPromise()
    if (!data?.run) throw new ClientError('UNAVAILABLE', 'The transcript could not be read.')
    return data.run.entries
  }
}
