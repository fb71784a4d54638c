import { validate as isUuid } from 'uuid'
import { z } from 'zod'
import { querySql } from '../../platform/database/statements.js'
import { at } from '../authority/identity/actors.js'
import { type Act, command } from '../kernel/command.js'
import { LARGEST_PAGE } from '../kernel/graphql/paging.js'
import { returns } from '../kernel/graphql/payload.js'
import { list, reference } from '../kernel/input.js'
import { notFound } from '../kernel/refusal.js'
import { deliveredTo } from './items.js'

async function tellSenders({ tx, caller, commandLog }: Act, messageIds: string[]): Promise<void> {
  const messages = await tx.message.findMany({
    where: { id: { in: messageIds } },
    select: {
      id: true,
      senderId: true,
      onBehalfOfId: true,
      room: { select: { id: true, kind: true } },
    },
    orderBy: { id: 'asc' },
  })
  for (const { id, senderId, onBehalfOfId, room } of messages) {
    commandLog.emit({
      kind: 'MESSAGE_ACKNOWLEDGED',
      summary: `${at(caller)} acknowledged a message.`,
      to: [senderId, onBehalfOfId],
      targetId: senderId,
      // The event names a direct room, so that it is hidden from whoever is shut out of that room.
      data: room.kind === 'DIRECT' ? { messageId: id, roomId: room.id } : { messageId: id },
    })
  }
}

command({
  name: 'inboxAcknowledge',
  description:
    'Takes items out of your inbox. Send it once you have dealt with them; doing so twice is harmless.',
  by: 'actor',
  guests: true,
  input: z.object({
    ids: list(reference, LARGEST_PAGE).describe(`Their ids, ${LARGEST_PAGE} at most.`),
  }),
  async lock({ tx, caller }, { ids }) {
    const mine = await tx.inboxItem.findMany({
      where: { id: { in: ids.filter(isUuid) }, ...deliveredTo(caller) },
      select: { id: true },
    })
    const unknown = ids.findIndex((id) => !mine.some((item) => item.id === id))
    if (unknown >= 0) throw notFound('inbox item', `ids.${unknown}`)
  },
  async run(act, { ids }) {
    // A withdrawn item can be acknowledged too. Doing what an item asks withdraws it, and its
    // recipient has then still dealt with it.
    const acknowledged = await querySql<{ messageId: string | null }[]>(act.tx)`/* acknowledge */
      UPDATE inbox_items
      SET acknowledged_at = ${act.now}, withdrawn_at = NULL, seen_at = coalesce(seen_at, ${act.now})
      WHERE id = ANY (${ids}::uuid[]) AND (acknowledged_at IS NULL OR withdrawn_at IS NOT NULL)
      RETURNING message_id AS "messageId"`
    await tellSenders(
      act,
      acknowledged.flatMap((item) => item.messageId ?? []),
    )
    return { count: acknowledged.length }
  },
  payload: { count: returns.int('How many of them had not been acknowledged before.') },
})
