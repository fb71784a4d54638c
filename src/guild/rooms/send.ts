import { z } from 'zod'
import { command } from '../core/command.js'
import { LIMITS, prose, reference } from '../core/input.js'
import { Refusal } from '../core/refusal.js'
import { builder } from '../graphql/builder.js'
import { mutation, returns } from '../graphql/mutation.js'
import { at } from '../identity/actors.js'
import { asParticipant, lockParty, partyName } from '../parties/parties.js'

const messageSend = command({
  name: 'messageSend',
  by: 'actor',
  input: z.object({
    input: z.object({ to: z.object({ partyId: reference }), text: prose(LIMITS.text) }),
  }),
  lock: (step, { input }) => lockParty(step, input.to.partyId, 'input.to.partyId'),
  right: asParticipant,
  async run({ tx, now, caller, acting, trail }, { input }, party) {
    if (party.status === 'DISBANDED') {
      throw new Refusal(
        'INVALID_TRANSITION',
        'The party has disbanded, so its room can only be read.',
      )
    }
    const room = await tx.room.update({
      where: { partyId: party.id },
      data: { lastSequence: { increment: 1 } },
    })
    const message = await tx.message.create({
      data: {
        roomId: room.id,
        sequence: room.lastSequence,
        partyId: party.id,
        partyEpoch: party.epoch,
        senderId: caller.id,
        onBehalfOfId: acting.holding.onBehalfOfId,
        text: input.text,
        sentAt: now,
      },
    })
    // The log can never be edited, so it refers to the text and does not hold it.
    trail.emit({
      kind: 'MESSAGE_SENT',
      summary: `${at(caller)} wrote to ${partyName(party)}.`,
      to: 'party',
      data: { messageId: message.id },
    })
    return { message: message.id }
  },
})

const MessageDestination = builder.inputType('MessageDestination', {
  description: 'Where a message goes.',
  fields: (t) => ({ partyId: t.id({ description: "A party's id, or its quest's code." }) }),
})

const MessageSendInput = builder.inputType('MessageSendInput', {
  description: 'A new message.',
  fields: (t) => ({
    to: t.field({ type: MessageDestination, required: true, description: 'Where it goes.' }),
    text: t.string({ required: true, description: 'What to say.' }),
  }),
})

mutation(messageSend, {
  description: "Says something in a party's room. It needs no scope.",
  args: (arg) => ({
    input: arg({ type: MessageSendInput, required: true, description: 'The message.' }),
  }),
  payload: { message: returns.entity('Message', 'The message.') },
})
