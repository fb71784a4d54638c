import { z } from 'zod'
import { actorSlices } from '../../authority/identity/actor-store.js'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { builder } from '../../kernel/graphql/builder.js'
import {
  inputObject,
  integer,
  labels,
  list,
  omittable,
  optional,
  reference,
} from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { REVISION_FIELD, requireRevision, revisionRead } from '../../kernel/revisions.js'
import { MOST_SEATS } from '../../work/quests/seats.js'
import { asPersonIn } from './access.js'
import { returnsRoom, roomReference } from './control.js'
import { requireAgentIn, setForAgent } from './mute.js'
import { announceInRoom, lockRoom, refuseIfDisbanded, roomName, roomSlices } from './rooms.js'

const HIGHEST_TURN_LIMIT = 200
const MOST_RESPONDERS = 20

const agentKeywords = inputObject(
  'AgentKeywordsInput',
  "The words on which a person's message wakes one agent.",
  {
    agentId: reference.describe("The agent's id or handle."),
    keywords: labels.describe('They replace those that it had.'),
  },
)

const changes = inputObject(
  'RoomConfigureInput',
  'What to change. A field that is left out stays as it is.',
  {
    turnLimit: omittable(integer(1, HIGHEST_TURN_LIMIT)).describe(
      `How many agents' messages in a row may wake agents, from 1 to ${HIGHEST_TURN_LIMIT}.`,
    ),
    maxResponders: omittable(integer(1, MOST_RESPONDERS)).describe(
      `How many agents one message may wake by keywords, from 1 to ${MOST_RESPONDERS}.`,
    ),
    defaultResponderId: optional(reference).describe(
      'The agent that answers greetings and requests. Null leaves it to the guild.',
    ),
    keywords: omittable(list(agentKeywords, MOST_SEATS + 1)).describe('For any of its agents.'),
  },
)

// No agent may configure a room, not even its leader: it could then raise its own turn limit.
export const roomConfigure = command({
  name: 'roomConfigure',
  description: 'As a person in a room, or a moderator, sets its turn limit and who answers in it.',
  by: 'member',
  input: z.object({
    id: roomReference,
    input: changes.describe('What to change.'),
    revision: revisionRead,
  }),
  load({ id, input: { defaultResponderId, keywords = [] } }, sender) {
    const agentIds = keywords.map((each) => each.agentId)
    return [...roomSlices({ id }, sender), ...actorSlices(defaultResponderId, ...agentIds)]
  },
  subject: lockRoom,
  right: asPersonIn,
  decide(act, { input, revision }, room) {
    const { turnLimit, maxResponders, defaultResponderId: responder, keywords = [] } = input
    refuseIfDisbanded(room)
    requireRevision(`the settings of ${roomName(room)}`, room.revision, revision)
    if (!room.party && (maxResponders || responder || keywords.length > 0)) {
      const message =
        "input may only set turnLimit: only a party's room chooses who answers. Leave the rest out."
      throw new Refusal('INVALID_INPUT', message, 'input')
    }

    const defaultResponderId =
      responder && requireAgentIn(act, room, responder, 'input.defaultResponderId').id
    const settings = { turnLimit, maxResponders, defaultResponderId }
    act.copy.update('Room', room, { ...settings, revision: room.revision + 1 })
    for (const [index, each] of keywords.entries()) {
      const agent = requireAgentIn(act, room, each.agentId, `input.keywords.${index}.agentId`)
      setForAgent(act, room, agent.id, { keywords: each.keywords })
    }
    const summary = `${at(act.caller)} changed the settings of ${roomName(room)}.`
    announceInRoom(act, room, { kind: 'ROOM_CONFIGURED', summary })
    return { room: room.id }
  },
  payload: returnsRoom,
})

builder.objectField('Room', 'revision', (t) => t.exposeInt('revision', REVISION_FIELD))
