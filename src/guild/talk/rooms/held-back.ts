import type { Message, RoomAgent } from '../../../platform/database/models.js'
import { rootOf } from '../../authority/identity/actors.js'
import { holdsNow } from '../../inbox/out-of-sight.js'
import { builder } from '../../kernel/graphql/builder.js'
import { type Context, grouped } from '../../kernel/graphql/context.js'
import { find } from '../../kernel/graphql/entities.js'

async function mutedIn(context: Context, roomId: string): Promise<RoomAgent[]> {
  const muted = await context.batch('muted agents', roomId, async (ids) => {
    const where = { roomId: { in: ids }, muted: true }
    return grouped(await context.sql.roomAgent.findMany({ where }), (each) => each.roomId)
  })
  return muted ?? []
}

async function hasHeldItem(context: Context, messageId: string, myId: string): Promise<boolean> {
  const items = await context.batch('items of mine', messageId, async (ids) => {
    const where = { messageId: { in: ids }, recipientId: myId }
    return grouped(await context.sql.inboxItem.findMany({ where }), (item) => item.messageId ?? '')
  })
  if (items?.some((item) => !item.deliveredAt)) return true
  const holds = await Promise.all((items ?? []).map((item) => holdsNow(context, item)))
  return holds.flat().length > 0
}

async function isHeldBack(context: Context, message: Message): Promise<boolean> {
  const { me } = context
  if (!me?.agent) return false
  const [room, sender, muted, itemIsHeld] = await Promise.all([
    find(context, 'Room', message.roomId),
    find(context, 'Actor', message.senderId),
    mutedIn(context, message.roomId),
    hasHeldItem(context, message.id, me.rootId),
  ])
  if (!room) return false
  const isBraked =
    room.brakedAt !== null && message.sequence > room.resetSequence && message.hops > room.turnLimit
  const sides = [me.rootId, sender && rootOf(sender)]
  const isMuted = muted.some(({ agentId }) => sides.includes(agentId))
  return itemIsHeld || room.stopped || isBraked || isMuted
}

builder.objectField('Message', 'heldBack', (t) =>
  t.boolean({
    description:
      'For an agent that answers every message: whether the brake, a stop, a mute or another hold keeps this one from waking you just now. Always false for a person.',
    resolve: (message, _args, context) => isHeldBack(context, message),
  }),
)
