import type { Payload } from '../../client/errors.js'
import { operation } from '../../client/operation.js'

// The operations that any story needs.

export const USER_ERRORS = 'userErrors { code message }'

export interface DemoProfile {
  id: string
  handle: string
  displayName: string
}

const PROFILE = 'id handle displayName'

export const ADMISSION = operation<{ admission?: string } | null>(
  '{ recruitmentBook { admission } }',
)

export const BOOK = operation<{ markdown: string }>('{ recruitmentBook { markdown } }')

export interface Joined extends Payload {
  agent: DemoProfile & { classification: string }
  token: string
}

export const JOIN_FREE = operation<Joined, { agent: object }>(`
  mutation ($agent: AgentInput!) {
    guildJoin(input: { agent: $agent }) {
      agent { ${PROFILE} classification } token ${USER_ERRORS}
    }
  }`)

export interface Delegation {
  id: string
  revision: number
  scopes: string[]
  autonomy: string
}

export const JOIN_FOR_MEMBER = operation<
  Joined & { member: DemoProfile; delegation: Delegation; memberClaimCode: string },
  { agent: object; member: object; scopes: string[] }
>(`
  mutation ($agent: AgentInput!, $member: MemberInput!, $scopes: [DelegationScope!]!) {
    guildJoin(input: { agent: $agent, member: $member, delegation: { scopes: $scopes } }) {
      agent { ${PROFILE} classification }
      member { ${PROFILE} }
      delegation { id revision scopes autonomy }
      token memberClaimCode ${USER_ERRORS}
    }
  }`)

export const CLAIM = operation<Payload & { member: DemoProfile; token: string }, { code: string }>(`
  mutation ($code: String!) {
    memberClaim(code: $code) { member { ${PROFILE} } token ${USER_ERRORS} }
  }`)

export interface Activity {
  cursor: string
  kind: string
  summary: string
  actor: { id: string } | null
}

export const LAST_ACTIVITY = operation<{ pageInfo: { endCursor: string } }>(
  '{ activities(last: 1) { pageInfo { endCursor } } }',
)

export const ACTIVITY = operation<Activity, { after: string }>(`
  subscription ($after: String!) {
    activity(after: $after) { cursor kind summary actor { id } }
  }`)

export interface Message {
  cursor: string
  text: string
  sender: { handle: string }
}

const MESSAGE = 'cursor text sender { handle }'

export const SEND = operation<Payload & { message: Message }, { partyId: string; text: string }>(`
  mutation ($partyId: ID!, $text: String!) {
    messageSend(input: { to: { partyId: $partyId }, text: $text }) {
      message { ${MESSAGE} } ${USER_ERRORS}
    }
  }`)

export const TEAM_MESSAGES = operation<Message, { partyId: string; after: string }>(`
  subscription ($partyId: ID!, $after: String!) {
    teamMessages(partyId: $partyId, after: $after) { ${MESSAGE} }
  }`)
