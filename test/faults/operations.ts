import type { Payload } from '../../src/client/errors.js'
import { operation } from '../../src/client/operation.js'
import { FOLLOWED_KINDS } from './history.js'

type Identified = { id: string }

function mutation<Result>(parameters: string, call: string, selection = '') {
  return operation<Result & Payload, object>(`mutation ($idempotencyKey: String, ${parameters}) {
    ${call.replace('(', '(idempotencyKey: $idempotencyKey, ')} { userErrors { code message } ${selection} }
  }`)
}

type Profile = Identified & { handle: string }

export const JOIN = mutation<{ token: string; memberClaimCode: string; agent: Profile }>(
  '$input: GuildJoinInput!',
  'guildJoin(input: $input)',
  'token memberClaimCode agent { id handle }',
)

export const CLAIM = mutation<{ token: string; member: Profile }>(
  '$code: String!',
  'memberClaim(code: $code)',
  'token member { id handle }',
)

export const PUBLISH = mutation<{ quest: Identified & { party: Identified } }>(
  '$input: QuestPublishInput!',
  'questPublish(input: $input)',
  'quest { id party { id } }',
)

export const ACCEPT = mutation('$id: ID!, $role: String', 'questAccept(id: $id, role: $role)')

export const SEND = mutation<{ message: Identified; woke: Identified[] }>(
  '$input: MessageSendInput!',
  'messageSend(input: $input)',
  'message { id } woke { id }',
)

export const CREATE_TASK = mutation<{ task: Identified }>(
  '$input: TaskCreateInput!',
  'taskCreate(input: $input)',
  'task { id }',
)

export const START_TASK = mutation('$id: ID!', 'taskStart(id: $id)')

export const COMPLETE_TASK = mutation('$id: ID!', 'taskComplete(id: $id)')

/** An event, or a message. */
export type Item = Identified & { message?: Identified | null }

export const FOLLOW_EVENTS = operation<Item, object>(`subscription ($after: String) {
  activity(after: $after, kinds: [${FOLLOWED_KINDS.join(' ')}]) { id cursor message { id } }
}`)

/** Copies of the text make each item large, so that a few fill the network's buffers. */
export function followMessages(copies: number) {
  const texts = Array.from({ length: copies }, (_, index) => `copy${index}: text`)
  return operation<Item, object>(`subscription ($partyId: ID!, $after: String) {
    teamMessages(partyId: $partyId, after: $after) { id cursor ${texts.join(' ')} }
  }`)
}
