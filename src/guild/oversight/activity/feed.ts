import type { Guild } from '../../kernel/guild.js'
import type { Batch, Feed } from '../../kernel/streams/feed.js'
import { type ActivityFilter, matches } from './filter.js'
import { insidersOf } from './insiders.js'

async function readBatch(guild: Guild, filter: ActivityFilter, after: bigint): Promise<Batch> {
  const { log, database } = guild
  if (after >= log.head()) return { items: [], end: after, hasMore: false }
  const events = await log.read(after)
  const end = events.at(-1)?.position
  if (end === undefined) throw new Error(`The log has nothing after position ${after}`)

  const wanted = events.filter((event) => event.audience !== 'AUDIT' && matches(filter, event))
  const open = wanted.filter((event) => event.audience === 'GUILD')
  const restricted = wanted.filter((event) => event.audience !== 'GUILD')
  const insiders = await insidersOf(database.prisma, restricted)
  const items = open.map((event) => ({ position: event.position, value: event }))
  const batch = { items, end, hasMore: end < log.head() }
  if (insiders.size === 0) return batch
  return {
    ...batch,
    excludes: (me) => me !== null && (insiders.has(me.id) || insiders.has(me.rootId)),
  }
}

/** The events that the whole guild sees. Whoever might see one of the others reads for itself. */
export function activityFeed(guild: Guild, filter: ActivityFilter): Feed {
  return {
    key: `activity ${JSON.stringify(filter)}`,
    listen: (signal) => guild.log.onBatch(signal),
    read: (after) => readBatch(guild, filter, after),
  }
}
