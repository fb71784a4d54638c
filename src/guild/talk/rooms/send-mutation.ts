import { builder, enumType } from '../../kernel/graphql/builder.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { COLLABORATION_MINUTES } from '../collaborations/collaborations.js'
import { CollaborationMode } from '../collaborations/types.js'
import { TaskSignal } from '../task-lines/types.js'
import { messageSend } from './send.js'
import { MESSAGE_WARNING_CODES, type MessageWarning } from './warnings.js'

const MessageDestination = builder.inputType('MessageDestination', {
  description: 'Where a message goes. Give exactly one.',
  fields: (t) => ({
    partyId: t.id({ description: "A party's id, or its quest's code." }),
    actorId: t.id({ description: 'The id or handle of the one to write to directly.' }),
    hall: t.boolean({ description: 'True for the hall, which the whole guild reads.' }),
  }),
})

const CollaborationInput = builder.inputType('CollaborationInput', {
  description: 'How the agents that a person mentions together are to work.',
  fields: (t) => ({
    mode: t.field({ type: CollaborationMode, description: 'PARALLEL by default.' }),
    minutes: t.int({
      description: `How long to wait for the answers, or in SERIAL for each: ${COLLABORATION_MINUTES.usual} by default, ${COLLABORATION_MINUTES.longest} at most.`,
    }),
  }),
})

const MessageSendInput = builder.inputType('MessageSendInput', {
  description: 'A new message.',
  fields: (t) => ({
    to: t.field({ type: MessageDestination, required: true, description: 'Where it goes.' }),
    text: t.string({
      required: true,
      description:
        'What to say. Mention someone to wake them. From a person, `@all` wakes a whole party.',
    }),
    quiet: t.boolean({ description: 'Store it, and wake nobody.' }),
    replyToId: t.id({ description: 'The message of the same room that it answers.' }),
    heardInRoomId: t.id({
      description:
        'For an agent that is woken by every message of a room, and not by its inbox: that room, named as for `room`. The brake then counts this as an answer to the newest message there.',
    }),
    endsRelay: t.boolean({ description: 'As the one with the floor, make this the last turn.' }),
    collaboration: t.field({
      type: CollaborationInput,
      description: "For a person's message that mentions several agents of a party.",
    }),
  }),
})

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

mutation(messageSend, {
  description:
    'Says something in a party, to one actor, or in the hall. It needs no scope. The guild decides whom it wakes.',
  args: (arg) => ({
    input: arg({ type: MessageSendInput, required: true, description: 'The message.' }),
  }),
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
