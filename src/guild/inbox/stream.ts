import { listOf, readValue } from '../../platform/database/composed-reads.js'
import { type Event, type InboxItem, Prisma } from '../../platform/database/models.js'
import { objectOf, rowOf } from '../../platform/database/rows.js'
import { anyId, querySql } from '../../platform/database/statements.js'
import { follow } from '../../platform/events/follow.js'
import { wokenBy } from '../kernel/command-log.js'
import { builder } from '../kernel/graphql/builder.js'
import type { Context } from '../kernel/graphql/context.js'
import { LARGEST_PAGE } from '../kernel/graphql/paging.js'
import { listenToTopics } from '../kernel/streams/topics.js'
import { sqlDeliveredTo, sqlNotWithAnotherModel } from './page.js'
import { mayBringItems, ownerOfInbox } from './reading.js'
import { markSeen } from './seen.js'

const ITEM = rowOf('InboxItem', 'item')

/** The part of a viewer's rights that decides which items are in its sight. */
function sightOf(context: Context): string {
  const { actsFor, withheld } = ownerOfInbox(context)
  return JSON.stringify([actsFor, withheld.map(({ id }) => id)])
}

/**
 * One subscription to an inbox. It cannot resume from a position, because items do not arrive in that
 * order: a position is taken before the commit, and a held item is delivered long after. But an item
 * is delivered at the time of the command whose audit entry says that it woke the recipient. So the
 * stream reads what was delivered since that time, and remembers which items it has sent.
 */
class InboxReader {
  readonly #context: Context
  readonly #myId: string
  #sent = new Set<string>()
  /** Once it remembers more items than this, it reads the whole inbox, to forget those that have left. */
  #mostRemembered = 0
  /** The items that an integration delivers instead, or that a model's run has. They come back without a new delivery. */
  #diverted: string[] = []
  /** The sight for which it has read the whole inbox. */
  #sight: string | undefined
  /** The earliest time of the commands that have woken it since it last read. */
  #wokenAt: Date | undefined

  constructor(context: Context) {
    this.#context = context
    this.#myId = ownerOfInbox(context).id
  }

  listen(signal: () => void): () => void {
    return listenToTopics(this.#context.guild, mayBringItems(this.#myId), (events) => {
      for (const event of events) this.#note(event)
      signal()
    })
  }

  async *drain(): AsyncGenerator<InboxItem, 'wait'> {
    const context = this.#context
    let unsent = await this.#readUnsent()
    do {
      // Rights are checked after the items, so that none can be newer than a revocation.
      if (!(await context.stillSignedIn())) return this.#breakOff()
      if (this.#sight !== sightOf(context)) {
        this.#sight = sightOf(context)
        unsent = await this.#readAllUnsent()
        continue
      }
      const items = await this.#readInSight(unsent.splice(0, LARGEST_PAGE))
      for (const item of await markSeen(context.sql, items, context.guild.clock())) {
        if (!(await context.mayGoOn())) return this.#breakOff()
        this.#sent.add(item.id)
        yield item
      }
    } while (unsent.length > 0)
    return 'wait'
  }

  #note(event: Event): void {
    if (!wokenBy(event).includes(this.#myId)) return
    if (!this.#wokenAt || event.occurredAt < this.#wokenAt) this.#wokenAt = event.occurredAt
  }

  /** Some items are left unsent, so the next reading must be of the whole inbox. */
  #breakOff(): 'wait' {
    this.#sight = undefined
    return 'wait'
  }

  async #readUnsent(): Promise<string[]> {
    const since = this.#wokenAt
    this.#wokenAt = undefined
    if (this.#sight === undefined) return []
    if (this.#sent.size > this.#mostRemembered) return this.#readAllUnsent()
    if (!since) return []

    // Here and below, the inner query keeps the planner from the index of all that waits.
    const delivered = await querySql<{ id: string }[]>(this.#context.sql)`/* readDeliveredSince */
      SELECT id FROM (
        SELECT id, position, acknowledged_at FROM inbox_items
        WHERE recipient_id = ${this.#myId}::uuid AND delivered_at >= (SELECT ${since}::timestamptz)
        ORDER BY delivered_at OFFSET 0
      ) AS item
      WHERE acknowledged_at IS NULL ORDER BY position`
    const ids = new Set([...this.#diverted.splice(0), ...delivered.map((item) => item.id)])
    return [...ids].filter((id) => !this.#sent.has(id))
  }

  async #readAllUnsent(): Promise<string[]> {
    const waiting = await this.#context.sql.inboxItem.findMany({
      where: { recipientId: this.#myId, acknowledgedAt: null, deliveredAt: { not: null } },
      orderBy: { position: 'asc' },
      select: { id: true },
    })
    const ids = waiting.map((item) => item.id)
    this.#sent = new Set(ids.filter((id) => this.#sent.has(id)))
    // The whole inbox is read again only after as many new items as it holds now. So on average a
    // new item costs about two rows of such reads.
    this.#mostRemembered = 2 * ids.length + LARGEST_PAGE
    this.#diverted = []
    return ids.filter((id) => !this.#sent.has(id))
  }

  /** Reads those of the items that the viewer's inbox shows, and notes those that are diverted. */
  async #readInSight(ids: string[]): Promise<InboxItem[]> {
    if (ids.length === 0) return []
    const { sql, guild } = this.#context
    const me = ownerOfInbox(this.#context)
    const isShown = me.agent
      ? Prisma.sql`((${guild.hooks.sqlNotDeliveredElsewhere}) AND (${sqlNotWithAnotherModel(me, guild.clock())}))`
      : Prisma.sql`true`
    const found = objectOf({ item: ITEM, isShown: { json: isShown, read: Boolean } })
    const source = Prisma.sql`FROM (SELECT * FROM inbox_items WHERE id = ${anyId(ids)} OFFSET 0) AS item
      WHERE ${sqlDeliveredTo(me)} AND acknowledged_at IS NULL ORDER BY position`
    const rows = await readValue(sql, listOf(found, source), { prepare: 'always' })
    this.#diverted.push(...rows.filter((row) => !row.isShown).map((row) => row.item.id))
    return rows.filter((row) => row.isShown).map((row) => row.item)
  }
}

builder.subscriptionField('inbox', (t) =>
  t.field({
    type: 'InboxItem',
    description: 'Every unacknowledged item of yours, and then new ones as they come, each once.',
    subscribe(_root, _args, context) {
      const reader = new InboxReader(context)
      return follow(
        (signal) => reader.listen(signal),
        () => reader.drain(),
      )
    },
    resolve: (item) => item,
  }),
)
