import { z } from 'zod'
import { refuseGuest } from '../../authority/guests/authority.js'
import { actorSlice } from '../../authority/identity/actor-store.js'
import type { Session } from '../../kernel/caller.js'
import { command } from '../../kernel/command.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { returns } from '../../kernel/graphql/payload.js'
import type { CallerStep } from '../../kernel/step.js'
import { namedParty } from '../../work/parties/parties.js'
import { DELEGATIONS } from '../../work/parties/party-people.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { TaskSignal } from '../task-lines/types.js'
import { asSpeakerIn } from './access.js'
import { candidateSlices } from './addressees.js'
import { hopSlices } from './hop-store.js'
import { answeredSlices } from './message-store.js'
import { HALL_ID, loneRoomSlice } from './room-store.js'
import { lockDirectRoom, lockPartyRoom, lockRoomById, ROOM_PARTS } from './rooms.js'
import { newMessage, say } from './send.js'
import { MESSAGE_WARNING_CODES, type MessageWarning } from './warnings.js'

const MessageWarningCode = enumType(
  'MessageWarningCode',
  'Why a message did not wake someone. Expect new values.',
  MESSAGE_WARNING_CODES,
)

const MessageWarningType = builder.objectRef<MessageWarning>('MessageWarning').implement({
  description: 'Something that the sender of a stored message should know.',
  fields: (t) => ({
    code: t.expose('code', { type: MessageWarningCode, description: 'Its kind.' }),
    message: t.exposeString('message', { description: 'What happened, and what to do.' }),
  }),
})

type NewMessage = z.output<typeof newMessage>

/** This only chooses what is loaded first, so it need not be exact. */
function mayMention(text: string): boolean {
  return /[@＠]/.test(text)
}

/** Hops are counted under the room's lock, so they are not loaded before it. */
function slicesForMessage(message: NewMessage, sender: Session): Slice<unknown>[] {
  const { to, text, replyToId, heardInRoomId } = message
  const answered = answeredSlices(replyToId)
  if (to.actorId) return [actorSlice(to.actorId), ...answered]
  // Everyone waits for the hall's lock, so it is taken only once the mentions have been parsed.
  if (to.hall && mayMention(text)) return answered

  // Whom a message without a mention wakes depends on whose delegations are in force.
  const parts = mayMention(text) ? ROOM_PARTS : [...ROOM_PARTS, DELEGATIONS]
  const lock = to.partyId ? namedParty(to.partyId, ...parts) : loneRoomSlice(HALL_ID)
  return [lock, ...hopSlices(sender, heardInRoomId), ...answered]
}

function lockDestination(step: CallerStep, { to, text }: NewMessage): LockedRoom {
  if (to.partyId) return lockPartyRoom(step, to.partyId, 'input.to.partyId')
  if (to.actorId) return lockDirectRoom(step, to.actorId, 'input.to.actorId')
  refuseGuest(step.caller, 'write in the hall')
  for (const candidates of candidateSlices(step, text)) step.copy.want(candidates)
  return lockRoomById(step, { id: HALL_ID, partyId: null })
}

export const messageSend = command({
  name: 'messageSend',
  description:
    'Says something in a party, to one actor, or in the hall. It needs no scope. The guild decides whom it wakes.',
  by: 'actor',
  guests: true,
  changesRights: false,
  input: z.object({ input: newMessage.describe('The message.') }),
  load: ({ input }, sender) => slicesForMessage(input, sender),
  subject: (step, { input }) => lockDestination(step, input),
  right: asSpeakerIn,
  decide: (act, { input }, room) => say(act, room, input),
  payload: {
    message: returns.entity('Message', 'The message.'),
    woke: returns.entities('Actor', 'Those in whose inbox it put an item that they can see now.'),
    held: returns.entities('Actor', 'Those whose item is held back for now. `warnings` says why.'),
    braked: returns.flag('Whether the brake or your hourly limit holds any of its wake-ups.'),
    warnings: (t, read) =>
      t.field({
        type: [MessageWarningType],
        description: 'Mentions that missed, and whatever else kept it from waking someone.',
        resolve: (payload) => read(payload) ?? [],
      }),
    signals: (t, read) =>
      t.field({
        type: [TaskSignal],
        description: 'What became of each of its `[task]` lines.',
        resolve: (payload) => read(payload) ?? [],
      }),
    collaboration: returns.entity('Collaboration', 'The collaboration that it opened.'),
  },
})
