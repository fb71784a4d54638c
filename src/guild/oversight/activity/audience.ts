import { type Event, Prisma } from '../../../platform/database/models.js'
import { withheldMemberIds } from '../../authority/identity/viewer.js'
import type { Context } from '../../kernel/graphql/context.js'
import { isShutOutOfDirectRooms } from '../../talk/rooms/access.js'
import { insideMyParties, lastVisibleEpoch } from '../../work/parties/access.js'

// This file says who sees an event, in two forms: a filter for a page from the database, and a
// predicate for a live event in memory. The tests in test/guild/rules hold them equal.
//
// An event for named actors belongs to a direct room if it has a `roomId`. A token sees no such
// event that also names a member whose delegation it does not carry.

const OF_NO_ROOM = { data: { path: ['roomId'], equals: Prisma.AnyNull } }

export async function eventsVisibleTo(context: Context): Promise<Prisma.EventWhereInput> {
  const { me } = context
  if (!me) return { audience: 'GUILD' }
  const rooms = isShutOutOfDirectRooms(me) ? OF_NO_ROOM : {}
  const withheld = me.withheld.length > 0 ? { audienceIds: { hasSome: withheldMemberIds(me) } } : []
  return {
    OR: [
      { audience: 'GUILD' },
      { audience: 'ACTORS', audienceIds: { has: me.id }, ...rooms, NOT: withheld },
      { audience: 'PARTY', ...(await insideMyParties(context)) },
    ],
  }
}

/** A quick first test that needs no database. If it passes, `sees` decides. */
export function maySee({ me }: Context, event: Event): boolean {
  if (event.audience === 'GUILD') return true
  if (!me || event.audience === 'AUDIT') return false
  if (event.audience === 'PARTY') return true
  const isFor = (id: string): boolean => event.audienceIds.includes(id)
  return isFor(me.id) && !withheldMemberIds(me).some(isFor)
}

export async function sees(context: Context, event: Event): Promise<boolean> {
  if (!maySee(context, event)) return false
  if (event.audience === 'ACTORS' && (event.data as { roomId?: string }).roomId) {
    return context.me !== null && !isShutOutOfDirectRooms(context.me)
  }
  if (event.audience !== 'PARTY') return true
  const lastEpoch = await lastVisibleEpoch(context, event.partyId ?? '')
  return (event.partyEpoch ?? Infinity) <= lastEpoch
}
