import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { builder } from '../../kernel/graphql/builder.js'
import { mutation } from '../../kernel/graphql/mutation.js'
import { integer, labels, list, omittable, optional, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import {
  REVISION_ARG,
  REVISION_FIELD,
  requireRevision,
  revisionRead,
} from '../../kernel/revisions.js'
import { MOST_SEATS } from '../../work/quests/seats.js'
import { asPersonIn } from './access.js'
import { returnsRoom, roomIdArg } from './control.js'
import { requireAgentIn, setForAgent } from './mute.js'
import { announceInRoom, lockRoom, refuseIfDisbanded, roomName } from './rooms.js'

const HIGHEST_TURN_LIMIT = 200
const MOST_RESPONDERS = 20

const changes = z.object({
  turnLimit: omittable(integer(1, HIGHEST_TURN_LIMIT)),
  maxResponders: omittable(integer(1, MOST_RESPONDERS)),
  defaultResponderId: optional(reference),
  keywords: omittable(list(z.object({ agentId: reference, keywords: labels }), MOST_SEATS + 1)),
})

// No agent may configure a room, not even its leader: it could then raise its own turn limit.
const roomConfigure = command({
  name: 'roomConfigure',
  by: 'member',
  input: z.object({ id: reference, input: changes, revision: revisionRead }),
  lock: lockRoom,
  right: asPersonIn,
  async run(act, { input, revision }, room) {
    const { turnLimit, maxResponders, defaultResponderId: responder, keywords = [] } = input
    refuseIfDisbanded(room)
    requireRevision(`the settings of ${roomName(room)}`, room.revision, revision)
    if (!room.party && (maxResponders || responder || keywords.length > 0)) {
      const message =
        "input may only set turnLimit: only a party's room chooses who answers. Leave the rest out."
      throw new Refusal('INVALID_INPUT', message, 'input')
    }

    const defaultResponderId =
      responder && (await requireAgentIn(act, room, responder, 'input.defaultResponderId')).id
    await act.tx.room.update({
      where: { id: room.id },
      data: { turnLimit, maxResponders, defaultResponderId, revision: { increment: 1 } },
    })
    for (const [index, each] of keywords.entries()) {
      const agent = await requireAgentIn(act, room, each.agentId, `input.keywords.${index}.agentId`)
      await setForAgent(act, room, agent.id, { keywords: each.keywords })
    }
    const summary = `${at(act.caller)} changed the settings of ${roomName(room)}.`
    announceInRoom(act, room, { kind: 'ROOM_CONFIGURED', summary })
    return { room: room.id }
  },
})

const AgentKeywordsInput = builder.inputType('AgentKeywordsInput', {
  description: "The words on which a person's message wakes one agent.",
  fields: (t) => ({
    agentId: t.id({ required: true, description: "The agent's id or handle." }),
    keywords: t.stringList({ required: true, description: 'They replace those that it had.' }),
  }),
})

const RoomConfigureInput = builder.inputType('RoomConfigureInput', {
  description: 'What to change. A field that is left out stays as it is.',
  fields: (t) => ({
    turnLimit: t.int({
      description: `How many agents' messages in a row may wake agents, from 1 to ${HIGHEST_TURN_LIMIT}.`,
    }),
    maxResponders: t.int({
      description: `How many agents one message may wake by keywords, from 1 to ${MOST_RESPONDERS}.`,
    }),
    defaultResponderId: t.id({
      description: 'The agent that answers greetings and requests. Null leaves it to the guild.',
    }),
    keywords: t.field({ type: [AgentKeywordsInput], description: 'For any of its agents.' }),
  }),
})

mutation(roomConfigure, {
  description: 'As a person in a room, or a moderator, sets its turn limit and who answers in it.',
  args: (arg) => ({
    ...roomIdArg(arg),
    input: arg({ type: RoomConfigureInput, required: true, description: 'What to change.' }),
    revision: arg.int(REVISION_ARG),
  }),
  payload: returnsRoom,
})

builder.objectField('Room', 'revision', (t) => t.exposeInt('revision', REVISION_FIELD))
