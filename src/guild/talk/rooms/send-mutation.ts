import { z } from 'zod'
import { refuseGuest } from '../../authority/guests/authority.js'
import { type CallerStep, command } from '../../kernel/command.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'
import { returns } from '../../kernel/graphql/payload.js'
import type { LockedRoom } from '../../work/parties/party-room.js'
import { TaskSignal } from '../task-lines/types.js'
import { asSpeakerIn } from './access.js'
import { HALL_ID, lockDirectRoom, lockPartyRoom, lockRoomById } from './rooms.js'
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

async function lockDestination(
  step: CallerStep,
  { partyId, actorId }: z.output<typeof newMessage>['to'],
): Promise<LockedRoom> {
  if (partyId) return lockPartyRoom(step, partyId, 'input.to.partyId')
  if (actorId) return lockDirectRoom(step, actorId, 'input.to.actorId')
  refuseGuest(step.caller, 'write in the hall')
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
  lock: (step, { input }) => lockDestination(step, input.to),
  right: asSpeakerIn,
  run: (act, { input }, room) => say(act, room, input),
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
