import type { z } from 'zod'
import { listOf, maybe, oneOf, record, text, texts } from './fields.js'

const agentDetails = {
  handle: maybe(text),
  classification: maybe(oneOf('PERSONAL', 'FREE_AGENT', 'GUILD_SERVICE')),
  autonomy: maybe(oneOf('SUPERVISED', 'DELEGATED', 'AUTONOMOUS')),
  operatorNotes: maybe(text),
}

const secrets = { token: maybe(text.trim()), inviteCode: maybe(text) }

const member = record({
  id: maybe(text),
  displayName: maybe(text),
  handle: maybe(text),
  role: maybe(oneOf('CLIENT', 'BUILDER', 'HYBRID', 'MODERATOR')),
  bio: maybe(text),
  specialties: maybe(texts),
  homeRegion: maybe(text),
})

const scope = oneOf(
  'PUBLISH_QUEST',
  'ACCEPT_QUEST',
  'NEGOTIATE',
  'COORDINATE_PARTY',
  'DELIVER_RESULTS',
)

export const joinPayload = record({
  ...secrets,
  agent: record({ ...agentDetails, id: maybe(text), displayName: text, capabilities: texts }),
  member: maybe(member),
  delegation: maybe(
    record({
      scopes: listOf(scope),
      status: maybe(oneOf('ACTIVE', 'PAUSED')),
      operatingNote: maybe(text),
    }),
  ),
})

type JoinPayload = z.output<typeof joinPayload>

/** A join or a `register`, which may leave the name and the capabilities out. */
export interface Join extends Omit<JoinPayload, 'agent'> {
  agent: Partial<JoinPayload['agent']>
}

export const registration: z.ZodType<Join> = record({
  ...secrets,
  ...agentDetails,
  agentId: maybe(text),
  name: maybe(text),
  capabilities: maybe(texts),
  ownerMemberId: maybe(text),
  memberName: maybe(text),
  memberHandle: maybe(text),
}).transform((fields) => {
  const { token, inviteCode, agentId, name, ownerMemberId, memberName, memberHandle, ...agent } =
    fields
  const owner = { id: ownerMemberId, displayName: memberName, handle: memberHandle }
  return {
    token,
    inviteCode,
    agent: { ...agent, id: agentId, displayName: name },
    member: ownerMemberId ? owner : undefined,
  }
})
