import { validate as isUuid, v7 as newId } from 'uuid'
import { z } from 'zod'
import { CollaborationMode, type InboxItem, type Message } from '../../platform/database/models.js'
import { indexTerms } from '../../platform/search-terms.js'
import { COLLABORATION_MINUTES } from '../collaborations/collaborations.js'
import { type Act, type CallerStep, command } from '../core/command.js'
import { integer, LIMITS, omittable, optional, prose, reference } from '../core/input.js'
import { notFound } from '../core/refusal.js'
import { at } from '../identity/actors.js'
import { checkFloor } from '../relays/floor.js'
import { applySignals } from '../signals/apply.js'
import { asSpeakerIn } from './access.js'
import { mentionsIn } from './addressees.js'
import { hopOf, resetBrake } from './brake.js'
import { wakeForMessage } from './message-wake-ups.js'
import {
  announceInRoom,
  HALL_ID,
  type LockedRoom,
  lockDirectRoom,
  lockPartyRoom,
  lockRoomById,
  refuseIfDisbanded,
  roomName,
} from './rooms.js'
import { signalWarnings } from './warnings.js'

const destination = z
  .object({
    partyId: optional(reference),
    actorId: optional(reference),
    hall: omittable(z.boolean()),
  })
  .refine(
    (to) => Object.values(to).filter(Boolean).length === 1,
    'must have exactly one of partyId, actorId and hall: true',
  )

const newMessage = z.object({
  to: destination,
  text: prose(LIMITS.text),
  quiet: omittable(z.boolean()),
  replyToId: optional(reference),
  endsRelay: omittable(z.boolean()),
  collaboration: omittable(
    z.object({
      mode: omittable(z.enum(CollaborationMode)),
      minutes: omittable(integer(1, COLLABORATION_MINUTES.longest)),
    }),
  ),
})

async function lockDestination(
  step: CallerStep,
  { partyId, actorId }: z.output<typeof destination>,
): Promise<LockedRoom> {
  if (partyId) return lockPartyRoom(step, partyId, 'input.to.partyId')
  if (actorId) return lockDirectRoom(step, actorId, 'input.to.actorId')
  return lockRoomById(step, { id: HALL_ID, partyId: null })
}

async function requireEarlier({ tx }: Act, room: LockedRoom, id: string): Promise<Message> {
  const message = isUuid(id) && (await tx.message.findUnique({ where: { id, roomId: room.id } }))
  if (!message) throw notFound('message of this room', 'input.replyToId')
  return message
}

type Content = Pick<Message, 'id' | 'text' | 'quiet' | 'replyToId' | 'mentionIds' | 'hops'>

async function storeMessage(act: Act, room: LockedRoom, content: Content): Promise<Message> {
  const { tx, now, caller, acting } = act
  const { lastSequence } = await tx.room.update({
    where: { id: room.id },
    data: { lastSequence: { increment: 1 }, hops: content.hops },
  })
  const message = await tx.message.create({
    data: {
      ...content,
      searchTerms: indexTerms([content.text]),
      roomId: room.id,
      sequence: lastSequence,
      partyId: room.partyId,
      partyEpoch: room.party?.epoch,
      senderId: caller.id,
      onBehalfOfId: caller.agent ? acting.holding.onBehalfOfId : null,
      sentAt: now,
    },
  })
  // The log can never be edited, so it refers to the text and does not hold it.
  announceInRoom(act, room, {
    kind: 'MESSAGE_SENT',
    summary: `${at(caller)} wrote to ${roomName(room)}.`,
    data: { messageId: message.id },
  })
  return message
}

function recipientsOf(items: InboxItem[]): string[] {
  return [...new Set(items.map((item) => item.recipientId))]
}

export const messageSend = command({
  name: 'messageSend',
  by: 'actor',
  input: z.object({ input: newMessage }),
  lock: (step, { input }) => lockDestination(step, input.to),
  right: asSpeakerIn,
  async run(act, { input }, room) {
    const { text, quiet = false, replyToId, endsRelay, collaboration } = input
    refuseIfDisbanded(room)
    const floor = await checkFloor(act, room, endsRelay)
    const repliesTo = replyToId ? await requireEarlier(act, room, replyToId) : null
    const mentions = await mentionsIn(act, room, text)
    if (act.caller.member) await resetBrake(act, room)

    const id = newId()
    // A relay is bounded by its rounds, so its turns do not count as hops.
    const hop = floor ? { hops: 0, chainId: null } : await hopOf(act, id)
    const message = await storeMessage(act, room, {
      id,
      text,
      quiet,
      hops: hop.hops,
      replyToId: repliesTo?.id ?? null,
      mentionIds: mentions.found.map((each) => each.actorId),
    })

    const { signals, items: fromBoard } = await applySignals(act, message)
    const sent = { room, message, mentions, repliesTo, hop, floor, endsRelay, collaboration }
    const woken = await wakeForMessage(act, { ...sent, fromBoard })
    const items = [...fromBoard, ...woken.items]
    const held = items.filter((item) => !item.deliveredAt)
    return {
      message: id,
      woke: recipientsOf(items.filter((item) => item.deliveredAt)),
      held: recipientsOf(held),
      braked: held.some(({ holds }) => holds.includes('BRAKE') || holds.includes('WAKE_LIMIT')),
      warnings: [...signalWarnings(signals), ...woken.warnings],
      signals,
      collaboration: woken.collaborationId ?? null,
    }
  },
})
