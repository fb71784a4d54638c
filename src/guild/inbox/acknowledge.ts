import { z } from 'zod'
import { at } from '../authority/identity/actors.js'
import { command } from '../kernel/command.js'
import { LARGEST_PAGE } from '../kernel/graphql/paging.js'
import { returns } from '../kernel/graphql/payload.js'
import { list, reference } from '../kernel/input.js'
import { notFound } from '../kernel/refusal.js'
import type { Act } from '../kernel/step.js'
import type { NamedItem } from './acknowledge-store.js'
import { markAcknowledged, namedItemsSlice } from './acknowledge-store.js'
import { isDeliveredTo } from './items.js'
import { lockItems, unpark } from './parked.js'

function tellSenders({ caller, commandLog }: Act, acknowledged: NamedItem[]): void {
  const byMessageId = new Map(
    acknowledged.flatMap(({ about }) => (about ? [[about.message.id, about] as const] : [])),
  )
  const inOrder = [...byMessageId].toSorted(([a], [b]) => (a < b ? -1 : 1))
  for (const [messageId, { message, roomKind }] of inOrder) {
    commandLog.emit({
      kind: 'MESSAGE_ACKNOWLEDGED',
      summary: `${at(caller)} acknowledged a message.`,
      to: [message.senderId, message.onBehalfOfId],
      targetId: message.senderId,
      // The event names a direct room, so that it is hidden from whoever is shut out of that room.
      data: roomKind === 'DIRECT' ? { messageId, roomId: message.roomId } : { messageId },
    })
  }
}

/** Returns how many of them had not been acknowledged before. */
export function acknowledge(act: Act, named: NamedItem[]): number {
  // A withdrawn item can be acknowledged too. Doing what an item asks withdraws it, and its
  // recipient has then still dealt with it.
  const acknowledged = named.filter(({ item }) => !item.acknowledgedAt || item.withdrawnAt)
  markAcknowledged(
    act,
    acknowledged.map(({ item }) => item.id),
  )
  const parkedIds = acknowledged.filter(({ item }) => item.isParked).map(({ item }) => item.id)
  unpark(act, lockItems(act, parkedIds))
  tellSenders(act, acknowledged)
  return acknowledged.length
}

command({
  name: 'inboxAcknowledge',
  description:
    "Takes items out of your inbox. Send it once you have dealt with them; doing so twice is harmless. In a run that drives a model it changes nothing: the run's end acknowledges its items.",
  by: 'actor',
  guests: true,
  changesRights: false,
  input: z.object({
    ids: list(reference, LARGEST_PAGE).describe(`Their ids, ${LARGEST_PAGE} at most.`),
  }),
  load: ({ ids }, sender) => [namedItemsSlice(sender.actorId, ids)],
  subject({ copy, caller }, { ids }) {
    const mine = copy
      .read(namedItemsSlice(caller.id, ids))
      .filter(({ item, room }) => isDeliveredTo(caller, item, room))
    const myIds = new Set(mine.map(({ item }) => item.id))
    const unknown = ids.findIndex((id) => !myIds.has(id))
    if (unknown >= 0) throw notFound('inbox item', `ids.${unknown}`)
    return mine
  },
  decide(act, _input, named) {
    // A model could otherwise lose work, by acknowledging it and then failing or doing nothing.
    return { count: act.caller.run?.drivesModel ? 0 : acknowledge(act, named) }
  },
  payload: { count: returns.int('How many of them had not been acknowledged before.') },
})
