import type { Sql } from '../../../platform/database/client.js'
import type { Hooks } from '../../kernel/hooks.js'
import { reference } from '../../kernel/input.js'
import { notFound } from '../../kernel/refusal.js'
import { findActorOrChatGuest } from '../identity/actors.js'
import { isAcquainted, isPartyInSight } from './sight.js'

// A guest that names something out of its sight gets the same refusal as for something that does not
// exist. The check comes first, because the answer of any other rule would reveal that it exists.

interface Lookups {
  sql: Sql
  hooks: Hooks
}

type Check = (reader: Lookups, guestId: string, name: string) => Promise<boolean>

const IS_IN_SIGHT = {
  async 'member or agent'({ sql }, guestId, name) {
    const actor = await findActorOrChatGuest(sql, name)
    return actor !== null && isAcquainted(sql, guestId, actor)
  },
  async party({ sql, hooks }, guestId, name) {
    const party = await hooks.findParty(sql, name)
    return party !== null && isPartyInSight(sql, guestId, party.id)
  },
  async quest({ sql, hooks }, guestId, name) {
    const quest = await hooks.findQuest(sql, name)
    return quest !== null && isPartyInSight(sql, guestId, quest.partyId)
  },
  async room({ sql, hooks }, guestId, name) {
    const room = await hooks.findRoom(sql, guestId, name)
    if (room?.partyId) return isPartyInSight(sql, guestId, room.partyId)
    return room?.readerIds.includes(guestId) ?? false
  },
} satisfies Record<string, Check>

export type ReferenceKind = keyof typeof IS_IN_SIGHT

/** An argument with one of these names refers to the same kind of thing in every operation. */
export const NAMED_BY: Readonly<Record<string, ReferenceKind>> = {
  actorId: 'member or agent',
  assigneeId: 'member or agent',
  distillerId: 'member or agent',
  holderId: 'member or agent',
  ownerId: 'member or agent',
  plannerId: 'member or agent',
  publisherId: 'member or agent',
  reviewerId: 'member or agent',
  senderId: 'member or agent',
  partyId: 'party',
  questId: 'quest',
}

/** Checks each argument that names something, however deep it lies. */
export async function requireNamedInSight(
  reader: Lookups,
  guestId: string,
  args: unknown,
  namedBy: Readonly<Record<string, ReferenceKind | undefined>> = NAMED_BY,
  path = '',
): Promise<void> {
  if (typeof args !== 'object' || args === null) return
  for (const [key, value] of Object.entries(args)) {
    await requireNamedInSight(reader, guestId, value, NAMED_BY, `${path}${key}.`)
    const what = namedBy[key]
    // A malformed reference is skipped here, because the operation itself refuses it.
    const name = what && reference.safeParse(value).data
    if (what && name && !(await IS_IN_SIGHT[what](reader, guestId, name))) {
      throw notFound(what, `${path}${key}`)
    }
  }
}
