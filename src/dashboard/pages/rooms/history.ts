import type { AnyVariables, TypedDocumentNode } from 'urql'
import type { BrowserSession } from '../../data/session.js'
import { Store } from '../../data/store.js'
import {
  RoomsEarlierDocument,
  type RoomsMessageFragment,
  RoomsMessagesDocument,
} from '../../generated/graphql.js'

const STEP = 50
/** The size of the API's largest page. */
const MOST_SHOWN = 200
const RETRY_MS = 3000

export interface Stretch {
  messages: RoomsMessageFragment[]
  /** The cursor of the message before the first, unless the room begins here. */
  after?: string
  hasLater: boolean
}

/** What each room last showed, by its id, for a reader who comes back to it while reads fail. */
const lastShown = new WeakMap<BrowserSession, Map<string, Stretch>>()

/**
 * The messages on screen. They are always one page from the API, read whole, so that they can have no
 * gap or repeat, and a redaction reaches all of them. The page slides as the reader asks for more.
 */
export class History {
  readonly stretch = new Store<Stretch | undefined>(undefined)
  /** Whether the page keeps to the room's end. Otherwise it keeps its own beginning. */
  readonly isFollowing = new Store(true)
  readonly hasFailed = new Store(false)
  readonly #session: BrowserSession
  readonly #roomId: string
  readonly #lastShown: Map<string, Stretch>
  #move?: 'earlier' | 'later'
  #isReading = false
  #isBehind = false

  constructor(session: BrowserSession, roomId: string) {
    this.#session = session
    this.#roomId = roomId
    this.#lastShown = lastShown.get(session) ?? new Map()
    lastShown.set(session, this.#lastShown)
  }

  /** Keeps the messages up to date, until the returned function is called. */
  watch(): () => void {
    const { changes } = this.#session
    const endings = [changes.watch(), changes.round.subscribe(() => void this.#read())]
    void this.#read()
    return () => {
      for (const end of endings) end()
    }
  }

  hasLater(): boolean {
    return this.stretch.get()?.hasLater ?? false
  }

  show(which: 'earlier' | 'later' | 'latest'): void {
    this.#move = which === 'latest' ? undefined : which
    this.isFollowing.set(which === 'latest')
    void this.#read()
  }

  async #read(): Promise<void> {
    this.#isBehind = this.#isReading
    if (this.#isReading) return
    this.#isReading = true
    const move = this.#move
    const follows = this.isFollowing.get() && !move
    const stretch = await (follows ? this.#readLatest() : this.#readInPlace(move))
    this.#isReading = false
    this.hasFailed.set(!stretch)

    if (!stretch) {
      this.stretch.set(this.#lastShown.get(this.#roomId))
      setTimeout(() => this.#session.changes.note(), RETRY_MS)
    } else if (!move && follows !== this.isFollowing.get()) {
      // The reader left the end or reached it meanwhile, so this is not the page that they need.
      this.#isBehind = true
    } else {
      if (this.#move === move) this.#move = undefined
      this.stretch.set(stretch)
      this.#lastShown.set(this.#roomId, stretch)
    }
    if (this.#isBehind) await this.#read()
  }

  async #readLatest(): Promise<Stretch | undefined> {
    const size = Math.max(STEP, this.stretch.get()?.messages.length ?? 0)
    // Reading one more message than is shown gives the cursor from which the same messages can be
    // read again.
    const last = Math.min(size + 1, MOST_SHOWN)
    const data = await this.#query(RoomsMessagesDocument, { id: this.#roomId, last })
    if (!data?.room) return undefined
    const { nodes, pageInfo } = data.room.messages
    if (!pageInfo.hasPreviousPage) return { messages: nodes, hasLater: false }
    return { messages: nodes.slice(1), after: nodes[0]?.cursor, hasLater: false }
  }

  async #readInPlace(move?: 'earlier' | 'later'): Promise<Stretch | undefined> {
    const id = this.#roomId
    const shown = this.stretch.get()
    let after = shown?.after
    if (move === 'later') after = shown?.messages[STEP - 1]?.cursor ?? after
    if (move === 'earlier') {
      const before = shown?.messages[0]?.cursor
      const earlier = await this.#query(RoomsEarlierDocument, { id, before, last: STEP + 1 })
      if (!earlier?.room) return undefined
      const { hasPreviousPage, startCursor } = earlier.room.messages.pageInfo
      after = hasPreviousPage && startCursor ? startCursor : undefined
    }
    const data = await this.#query(RoomsMessagesDocument, { id, after, first: MOST_SHOWN })
    if (!data?.room) return undefined
    const { nodes, pageInfo } = data.room.messages
    return { messages: nodes, after, hasLater: pageInfo.hasNextPage }
  }

  async #query<Data, Variables extends AnyVariables>(
    query: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Data | undefined> {
    const reading = this.#session.reader.query(query, variables, { requestPolicy: 'network-only' })
    const { data, error } = await reading.toPromise()
    const code = error?.graphQLErrors[0]?.extensions.code
    const { first, last } = variables as { first?: number; last?: number }
    const half = Math.floor((first ?? last ?? 0) / 2)
    if (code === 'TOO_COSTLY' && half > 0) {
      return this.#query(query, { ...variables, [first ? 'first' : 'last']: half })
    }
    // A restore has undone the messages on screen, so the reader starts again at the room's end.
    if (code === 'UNKNOWN_CURSOR') this.show('latest')
    return error ? undefined : data
  }
}
