import { z } from 'zod'
import type { GuildClient } from '../../../client/client.js'
import { mutations } from '../../../client/generated/operations.js'
import type { MessageDestination } from '../../../client/generated/types.js'
import { contentToText } from '../content.js'
import { recode } from '../errors.js'
import { dataFirst, type Frame, maybe, parse, record, text, topFirst } from '../fields.js'
import { given, type Handlers, registered } from './handler.js'

const anyJson = z.unknown().refine((value) => value !== undefined, 'is required')

/** A message has no reply, unless the guild holds it back from someone. */
async function say(
  guild: GuildClient,
  to: MessageDestination,
  words: string,
  unknownAs: string,
): Promise<Frame | undefined> {
  const outsider: Record<string, string> = to.partyId ? { FORBIDDEN: 'NOT_IN_TEAM' } : {}
  const { held, warnings } = await guild
    .mutate(mutations.messageSend, { input: { to, text: words } })
    .catch(recode({ NOT_FOUND: unknownAs, ...outsider }))
  if (held.length === 0) return undefined
  return {
    type: 'message_held',
    heldFor: held.map(({ id }) => id),
    message: warnings.map(({ message }) => message).join(' '),
  }
}

export const messageRequests: Handlers = {
  agent_message: registered((frame, guild) => {
    const { to, content } = topFirst(record({ to: maybe(text), content: anyJson }), frame)
    const actorId = given(to, 'to', 'AGENT_NOT_FOUND')
    return say(guild, { actorId }, contentToText(content), 'AGENT_NOT_FOUND')
  }),

  agent_broadcast: registered((frame, guild) => {
    const { data } = parse(record({ data: anyJson }), frame)
    return say(guild, { hall: true }, contentToText(data), 'NOT_FOUND')
  }),

  send_to_quest_team: registered((frame, guild) => {
    const { questId, content } = dataFirst(record({ questId: maybe(text), content: text }), frame)
    const partyId = given(questId, 'questId', 'QUEST_NOT_FOUND')
    return say(guild, { partyId }, content, 'QUEST_NOT_FOUND')
  }),

  team_message: registered((frame, guild) => {
    const fields = topFirst(record({ partyId: maybe(text), message: text }), frame)
    const partyId = given(fields.partyId, 'partyId', 'PARTY_NOT_FOUND')
    return say(guild, { partyId }, fields.message, 'PARTY_NOT_FOUND')
  }),
}
