import type { Payload } from '../../../client/errors.js'
import { operation } from '../../../client/operation.js'
import { USER_ERRORS } from '../operations.js'

interface Turn {
  round: number
  stance: string
  status: string
  closing: boolean
  speaker: { id: string; handle: string }
  message: { text: string } | null
}

export interface Relay {
  id: string
  topic: string
  status: string
  turns: Turn[]
  transcript: string
}

const RELAY = `
  id topic status transcript
  turns { round stance status closing speaker { id handle } message { text } }`

export const START_RELAY = operation<Payload & { relay: Relay }, { input: object }>(`
  mutation ($input: RelayStartInput!) {
    relayStart(input: $input) { relay { ${RELAY} } ${USER_ERRORS} }
  }`)

export const READ_RELAY = operation<Relay, { id: string }>(`
  query ($id: ID!) { relay(id: $id) { ${RELAY} } }`)

export interface InboxItem {
  id: string
  kind: string
  summary: string
  party: { id: string } | null
  relay: { id: string; currentTurn: { round: number } | null } | null
}

const INBOX_ITEM = 'id kind summary party { id } relay { id currentTurn { round } }'

export const FOLLOW_INBOX = operation<InboxItem>(`subscription { inbox { ${INBOX_ITEM} } }`)

export const READ_INBOX = operation<{ nodes: InboxItem[] }>(`{ inbox { nodes { ${INBOX_ITEM} } } }`)

export const ACKNOWLEDGE = operation<Payload & { count: number }, { ids: string[] }>(`
  mutation ($ids: [ID!]!) { inboxAcknowledge(ids: $ids) { count ${USER_ERRORS} } }`)

export const SPEAK = operation<Payload, { partyId: string; text: string; itemId: string }>(`
  mutation ($partyId: ID!, $text: String!, $itemId: String!) {
    messageSend(input: { to: { partyId: $partyId }, text: $text }, idempotencyKey: $itemId) {
      ${USER_ERRORS}
    }
  }`)

export const CONVENE = operation<
  Payload & { quest: { code: string; party: { id: string } } },
  { input: object }
>(`
  mutation ($input: QuestPublishInput!) {
    questPublish(input: $input) { quest { code party { id } } ${USER_ERRORS} }
  }`)

export const TAKE_SEAT = operation<Payload, { id: string; role: string }>(`
  mutation ($id: ID!, $role: String!) { questAccept(id: $id, role: $role) { ${USER_ERRORS} } }`)
