import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import type { HeardMessage } from '../../guild/integrations/chat/contract/messages.js'
import { HOUR, MINUTE, SECOND } from '../../platform/clock.js'
import { reasonOf } from '../../platform/errors.js'
import type { Logger } from '../../platform/logger.js'
import type { FeishuApp } from './app.js'

const MOST_KEPT = 10_000
const MOST_PAGES = 50
/**
 * A message waits only this long for its sender's name, so that a slow search does not hold up its
 * chat.
 */
const LONGEST_WAIT = SECOND

const membersAnswer = z.object({
  data: z.object({
    items: z.array(z.object({ member_id: z.string(), name: z.string().catch('') })).catch([]),
    has_more: z.boolean().catch(false),
    page_token: z.string().nullish(),
  }),
})
const messageAnswer = z.object({
  data: z.object({ items: z.array(z.object({ sender: z.object({ id: z.string() }) })).min(1) }),
})

/** Finds out what an event does not say about its sender. */
export class People {
  readonly #names = new LRUCache<string, string>({ max: MOST_KEPT, ttl: HOUR })
  /**
   * Searches are remembered for a while. Otherwise each message from someone who is in no list
   * would read the list again.
   */
  readonly #searches = new LRUCache<string, Promise<void>>({ max: MOST_KEPT, ttl: 5 * MINUTE })
  readonly #appsOfBots = new LRUCache<string, string>({ max: MOST_KEPT })

  constructor(
    private readonly app: FeishuApp,
    private readonly logger: Logger,
  ) {}

  async nameOf(chatId: string, openId: string): Promise<string | null> {
    const known = this.#names.get(openId)
    if (known) return known

    const key = `${chatId} ${openId}`
    const search =
      this.#searches.get(key) ??
      this.#search(chatId, openId).catch((error: unknown) =>
        this.logger.warn({ chatId, reason: reasonOf(error) }, 'cannot read names from Feishu'),
      )
    this.#searches.set(key, search, { noUpdateTTL: true })
    // A slow search goes on, and serves the next message.
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, LONGEST_WAIT)
      void search.then(resolve).finally(() => clearTimeout(timer))
    })
    return this.#names.get(openId) ?? null
  }

  /**
   * Returns the id of a bot's app. An event names a bot only by an open id, so the message is
   * fetched, which names its app.
   */
  async appOfBot({ sender, messageId }: HeardMessage): Promise<string | undefined> {
    if (!this.#appsOfBots.has(sender.openId)) {
      const { data } = await this.app.call({
        method: 'GET',
        url: `/open-apis/im/v1/messages/${encodeURIComponent(messageId)}`,
        answer: messageAnswer,
      })
      this.#appsOfBots.set(sender.openId, data.items[0]?.sender.id)
    }
    return this.#appsOfBots.get(sender.openId)
  }

  async #search(chatId: string, openId: string): Promise<void> {
    let pageToken: string | undefined
    for (let page = 0; page < MOST_PAGES; page++) {
      const { data } = await this.app.call({
        method: 'GET',
        url: `/open-apis/im/v1/chats/${encodeURIComponent(chatId)}/members`,
        params: { member_id_type: 'open_id', page_size: 100, page_token: pageToken },
        answer: membersAnswer,
      })
      for (const { member_id, name } of data.items) if (name) this.#names.set(member_id, name)
      if (this.#names.has(openId) || !data.has_more || !data.page_token) return
      pageToken = data.page_token
    }
  }
}
