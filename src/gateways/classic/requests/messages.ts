import { z } from 'zod'
import { mutations } from '../../../client/generated/operations.js'
import type { MessageDestination } from '../../../client/generated/types.js'
import { contentToText } from '../content.js'
import { recode } from '../errors.js'
import { dataFirst, type Frame, maybe, parse, record, text, topFirst } from '../fields.js'
import type { SocketSession } from '../session.js'
import { type Handlers, registered, requiredId } from './handler.js'

const anyJson = z.unknown().refine((value) => value !== undefined, 'is required')

/** Sends a message. The sender gets a frame in reply only if the message is held back or braked. */
async function say(
  { guild, heardInRoomId }: SocketSession,
  to: MessageDestination,
  words: string,
  unknownAs: string,
): Promise<Frame | undefined> {
  const outsider: Record<string, string> = to.partyId ? { FORBIDDEN: 'NOT_IN_TEAM' } : {}
  const { held, braked, warnings } = await guild
    .mutate(mutations.messageSend, { input: { to, text: words, heardInRoomId } })
    .catch(recode({ NOT_FOUND: unknownAs, ...outsider }))
  if (held.length === 0 && !braked) return undefined
  return {
    type: 'message_held',
    heldFor: held.map(({ id }) => id),
    message: warnings.map(({ message }) => message).join(' '),
  }
}

export const messageRequests: Handlers = {
  agent_message: registered((frame, _guild, _me, session) => {
    const { to, content } = topFirst(record({ to: maybe(text), content: anyJson }), frame)
    const actorId = requiredId(to, 'to', 'AGENT_NOT_FOUND')
    return say(session, { actorId }, contentToText(content), 'AGENT_NOT_FOUND')
  }),

  agent_broadcast: registered((frame, _guild, _me, session) => {
    const { data } = parse(record({ data: anyJson }), frame)
    return say(session, { hall: true }, contentToText(data), 'NOT_FOUND')
  }),

  send_to_quest_team: registered((frame, _guild, _me, session) => {
    const { questId, content } = dataFirst(record({ questId: maybe(text), content: text }), frame)
    const partyId = requiredId(questId, 'questId', 'QUEST_NOT_FOUND')
    return say(session, { partyId }, content, 'QUEST_NOT_FOUND')
  }),

  team_message: registered((frame, _guild, _me, session) => {
    const fields = topFirst(record({ partyId: maybe(text), message: text }), frame)
    const partyId = requiredId(fields.partyId, 'partyId', 'PARTY_NOT_FOUND')
    return say(session, { partyId }, fields.message, 'PARTY_NOT_FOUND')
  }),
}
