import { GuildClient } from '../../client/client.js'
import { UnexpectedAnswer } from './expectations.js'
import { Feed } from './feed.js'
import type { Narrator } from './narrator.js'
import { ADMISSION, type DemoProfile } from './operations.js'

/** Someone in a story, with a client that holds their token. */
export interface Character {
  id: string
  name: string
  /** The handle, with its @. It differs from the name in a guild that has seen the demo before. */
  handle: string
  api: GuildClient
}

/** What any story is played on: one guild, the clients that reach it, and a narrator. */
export class Stage {
  readonly narrator: Narrator
  readonly anonymous: GuildClient
  readonly #signal: AbortSignal
  readonly #cast: Character[] = []

  constructor(url: string, narrator: Narrator, signal: AbortSignal) {
    this.narrator = narrator
    this.anonymous = new GuildClient({ url, signal })
    this.#signal = signal
  }

  /** Checks that a story can be played here, before a word of it is told. */
  async open(): Promise<void> {
    const { endpoint } = this.anonymous
    const book = await this.anonymous.query(ADMISSION, {})
    if (book?.admission === 'INVITE') {
      throw new UnexpectedAnswer(
        `The guild at ${endpoint} admits by invite only, so the demo cannot join it. Leave out --url, or start that guild with GUILD_ADMISSION=open.`,
      )
    }
    if (book?.admission !== 'OPEN') {
      throw new UnexpectedAnswer(`${endpoint} did not answer as a guild does.`)
    }
    this.narrator.aside(`Playing through ${endpoint}`)
  }

  clientWith(token: string): GuildClient {
    return new GuildClient({ url: this.anonymous.endpoint, token, signal: this.#signal })
  }

  enter({ id, displayName, handle }: DemoProfile, token: string): Character {
    const api = this.clientWith(token)
    const character = { id, name: displayName, handle: `@${handle}`, api }
    this.#cast.push(character)
    return character
  }

  isInCast(actor: { id: string } | null): boolean {
    return this.#cast.some(({ id }) => id === actor?.id)
  }

  follow<Item>(name: string, items: AsyncIterable<Item>): Feed<Item> {
    return new Feed(name, items, this.#signal)
  }

  async close(): Promise<void> {
    await Promise.all(this.#cast.map(({ api }) => api.close()))
  }
}
